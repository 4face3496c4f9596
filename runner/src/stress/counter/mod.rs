//! A copy of each approach that counts its steps, and says which code ran.

mod instrument;
mod library;
mod runs;

pub use runs::Counter;
