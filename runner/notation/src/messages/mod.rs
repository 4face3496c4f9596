//! What a problem's own program says. It stands apart from the judge's catalogues, since it goes
//! into every workspace with the harness.

pub mod en;
pub mod zh;
