//! A text for the judge.

use super::own_lines::with_own_lines;
use crate::problem::Problem;

pub const FILE: &str = "paste.rs";

pub struct Paste {
    pub text: String,
    /// The judge's packages that its libraries use.
    pub packages: Vec<String>,
    /// What may be the cause if it does not compile.
    pub hints: Vec<String>,
    /// What was changed in order to make it.
    pub notes: Vec<String>,
}

impl Paste {
    /// A compiler's or a panic's `message`, with places in the user's own files.
    pub fn with_own_lines(&self, problem: &Problem, message: &str) -> String {
        with_own_lines(problem, message, FILE, &self.text)
    }

    /// `path:line` in the user's own files, for a line of the text.
    pub fn own_place(&self, problem: &Problem, line: usize) -> Option<String> {
        let pasted = format!("{FILE}:{line}");
        Some(self.with_own_lines(problem, &pasted)).filter(|place| *place != pasted)
    }
}
