//! Finds the cases in a folder, and opens their files.

#![forbid(unsafe_code)]

mod list;
mod listing;
mod open;

pub use list::{ROLES, UNANSWERED, find, is_backup, is_set_aside, list, natural_key, skipped};
pub use listing::{Case, ILLEGAL, Listing, Source, name_text};
pub use open::CaseFile;
