//! Has a chat assistant write a problem's validator, generator, oracle and checker.
//!
//! `request` writes what the user hands to the assistant, and `reply` finds the files in its
//! answer. `adopt` keeps those that pass their `trial`. Nothing here opens a connection.

mod adopt;
mod broken;
mod class;
mod reply;
mod request;
mod trial;

pub use adopt::{Adoption, Flaws, Saved, adopt};
pub use reply::{Files, file_name, files};
pub use request::{fenced, request, second_request};
pub use trial::Flaw;
