//! What the user asks of a search.

use std::time::Duration;

#[derive(Default)]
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
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Depth {
    #[default]
    Full,
    /// The short check of `paste` and `watch`.
    Quick,
}
