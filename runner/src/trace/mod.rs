//! Records the order in which a solution's own search visits a grid, a tree or a graph.
//!
//! `sites` finds the searches in the paste's text, and `instrument` puts probes into a copy of it.
//! The probes know no types, so `runtime` logs every integer and tree node that a visit carries.
//! Afterwards `reading` decides which of them are the place, and `tally` counts the places.
//! The first visits are also logged with all of their values as text, which `visits` names.

mod calls;
mod hook;
mod input;
mod instrument;
mod log;
mod names;
mod queues;
mod reading;
mod run;
mod sites;
mod starts;
mod syntax;
mod tally;
mod visits;

use exec::Fault;

pub use calls::{Call, calls};
pub use run::{MANY_REPEATS, Request, Traced, run};

/// A cell, as `row * width + column`, or a node, by its index in the figure.
pub type Place = usize;

/// The places of one start of a search by their first visits, each with the place that led to it.
pub type Pass = Vec<(Place, Option<Place>)>;

/// All that is known of a traced run.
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

/// What the search walks on.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// The cells of the input, row by row. They are empty if the input has no grid.
    Grid { width: usize, cells: Vec<String> },
    /// In LeetCode's notation. The nodes are counted in that order, without the nulls.
    Tree { level_order: String },
    /// The numbers of the nodes as the page has them, ascending.
    Graph { nodes: Vec<i64> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Recursion,
    /// Also a stack or a heap.
    Queue,
    /// A loop over one level, which makes the next.
    Levels,
    /// Lines that the solution printed on stderr.
    Printed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    /// Of the function, or of the queue. No two searches have the same.
    pub name: String,
    pub kind: Kind,
    /// An index into [`Trace::lines`].
    pub line: usize,
    pub visits: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SourceLine {
    /// `path:line`, or nothing if the line is in none of the user's files.
    pub location: String,
    pub text: String,
}

/// One visit.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The [`Visit::id`] of the visit that has its values.
    pub visit: usize,
    pub place: Place,
    /// An index into [`Trace::lines`].
    pub line: usize,
    /// In a recursion, the present path is the first `depth` places of the path of the step
    /// before, and then `place`. Otherwise it is 0.
    pub depth: usize,
    /// What still waits in the queue or the level. Of a long queue, only a part.
    pub waiting: Vec<Place>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Visits {
    pub first: Vec<Visit>,
    /// The search has more visits than `first`.
    pub has_more: bool,
    /// The search walks on no grid, tree or graph.
    pub is_placeless: bool,
    /// Arguments that may differ between calls, and are left out all the same.
    pub left_out: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Visit {
    /// Its number among the recorded visits of all searches.
    pub id: usize,
    /// Of the function, or of the queue.
    pub name: String,
    pub place: Option<Place>,
    /// The number of calls of the search that are open round it.
    pub depth: usize,
    pub values: Vec<(String, String)>,
    /// Missing if the call returns nothing, or did not return.
    pub result: Option<String>,
    /// Equal for calls of one function with equal values. Missing if a value was not read whole.
    pub key: Option<u64>,
    /// Equal for equal results, also where their text was cut.
    pub result_key: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Count {
    pub visits: usize,
    /// The calls among them that returned at a check at the top of the function.
    pub turned_back: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum End {
    Finished,
    /// After so many calls and items taken, of all searches and with or without a place.
    CutOff {
        steps: usize,
    },
    Fault(Fault),
}
