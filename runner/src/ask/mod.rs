//! Has a chat assistant write a problem's validator, generator, oracle and checker.
//!
//! `request` writes what the user hands to the assistant. Nothing here opens a connection.

mod class;
mod request;

pub use request::request;
