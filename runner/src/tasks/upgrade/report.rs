//! What an upgrade did, as data for the command to print.

use std::path::PathBuf;

/// What a run did.
#[derive(Default)]
pub struct Upgrade {
    pub steps: Vec<Step>,
    /// Files that the user should look at.
    pub left: Vec<(PathBuf, Doubt)>,
    /// An error stops the upgrade of its own problem only.
    pub errors: Vec<anyhow::Error>,
    /// The folder that has what was replaced.
    pub originals: PathBuf,
}

pub enum Step {
    Harness,
    Manifest,
    /// In a clone of release 1, whose own judge needs the harness that was replaced.
    Makefile,
    Case(PathBuf),
    /// This problem.toml now says that the cases are exact.
    Format(PathBuf),
    /// This new file gives a stdin problem its `cargo test`.
    Test(PathBuf),
}

/// Why a file was not converted.
pub enum Doubt {
    UnknownEncoding,
    /// An answer has what looks like a heading or pasted punctuation, and may be right as it is.
    MayBeData,
    /// It looks like pasted text, in a folder that has no problem.toml and so is exact.
    NoConfig,
}
