//! What the user asks of a search.

use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    pub approach: Option<&'a str>,
    /// A program to test in place of the approaches.
    pub command: Option<&'a str>,
    pub generator: Option<&'a str>,
    pub oracle: Option<&'a str>,
    pub runs: Option<usize>,
    /// About how long to search, in place of a number of runs.
    pub time: Option<Duration>,
    /// The size of the largest input.
    pub size: Option<usize>,
    pub seed: u64,
    pub depth: Depth,
    /// Findings in doubt are stored as cases too.
    pub saves_doubts: bool,
    /// It is one of two searches, which share the default budget.
    pub is_half: bool,
}

impl Request<'_> {
    /// For two searches that share the runs, the time or the default budget.
    pub(super) fn halves(self) -> (Self, Self) {
        let time = self.time.map(|time| time / 2);
        let first =
            Self { runs: self.runs.map(|runs| runs.div_ceil(2)), time, is_half: true, ..self };
        let second =
            Self { runs: self.runs.map(|runs| (runs / 2).max(1)), time, is_half: true, ..self };
        (first, second)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Depth {
    #[default]
    Full,
    /// The short check of `paste` and `watch`.
    Quick,
}
