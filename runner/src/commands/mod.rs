//! The commands. Each only composes the modules beside this folder.

pub mod add;
pub mod bench;
pub mod new;
pub mod paste;
mod pasted_text;
pub mod show;
pub mod stress;
pub mod test;
pub mod watch;

use crate::terminal::{BAD, tell};

/// The exit code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    AsExpected = 0,
    Failed = 1,
    /// The call, the settings or the data are wrong, or there was nothing to judge.
    Unusable = 2,
}

pub fn report_error(error: &anyhow::Error) -> Status {
    tell(BAD, "error:", &format!("{error:#}"));
    Status::Unusable
}
