//! What a program left behind on one input.

use exec::Outcome;
use tempfile::TempPath;

/// A program's run, before anything is compared.
pub struct Run {
    pub outcome: Outcome,
    /// Without this file, the launcher's stdout is the answer.
    pub answers: Option<TempPath>,
    pub printed: String,
    /// The name of the output file, if it was not created.
    pub missing_file: Option<String>,
}

impl Run {
    pub fn new(outcome: Outcome, answers: Option<TempPath>) -> Self {
        Self { outcome, answers, printed: String::new(), missing_file: None }
    }
}
