//! Results and values as lines for a terminal, as JSON, or as JUnit. Nothing here runs or prints.

pub mod ask;
pub mod bench;
mod calls;
mod extremes;
pub mod json;
pub mod junit;
pub mod oracle;
pub mod paste;
mod places;
pub mod player;
pub mod settle;
pub mod standing;
pub mod stress;
pub mod trace;
pub mod validator;

pub use judge_core::view::{cause, evidence, failure, layout, picture, table};
