//! Reads the forms in which Luogu hands out its test data: a zip, with a `config.yml`.

mod terms;
mod yaml;
mod zip;

pub use terms::read_terms;
pub use zip::{is_zip, unpack, zip_holds_cases};
