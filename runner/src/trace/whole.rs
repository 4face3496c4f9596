//! All that is known of a traced run.

use super::visits::Visits;
use super::{Count, End, Figure, Pass, Place, Search, SourceLine, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    pub figure: Figure,
    pub searches: Vec<Search>,
    /// The index of the search that the fields below describe.
    pub chosen: usize,
    pub lines: Vec<SourceLine>,
    /// The first visits. A long search has more than these.
    pub steps: Vec<Step>,
    /// Each visited place once, by its first visit.
    pub order: Vec<Place>,
    /// For each place of the figure.
    pub counts: Vec<Count>,
    /// The cells in which the answer differs from the expected board.
    pub wrong: Vec<Place>,
    pub end: End,
    /// Each time that the search was started, within `steps`.
    pub passes: Vec<Pass>,
    /// Two passes searched the same place.
    pub passes_overlap: bool,
    /// The page's number for the first row and column, or what it adds to the code's node numbers.
    pub offset: usize,
    /// The input as text, if the figure does not show it.
    pub input: Vec<String>,
    pub visits: Visits,
}

impl Trace {
    pub fn search(&self) -> &Search {
        &self.searches[self.chosen]
    }
}
