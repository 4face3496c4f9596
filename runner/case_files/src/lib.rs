//! Finds the cases in a folder, and opens their files.

#![forbid(unsafe_code)]

mod list;
mod open;

pub use list::{Case, ROLES, UNANSWERED, find, is_backup, natural_key, skipped};
pub use open::{CaseFile, Cleaning};
