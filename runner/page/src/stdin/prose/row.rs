//! What the prose may mean by one line, before its names are checked against those of a plan.

use spec::{Alternative, Expr, Length};

use super::roles::Kind;

/// `None` is once.
pub type Repeat = Option<Length>;

pub fn times(count: Expr) -> Repeat {
    Some(Length::Formula(count))
}

/// A word of a line, or a list of them.
#[derive(Clone, Debug, Default)]
pub struct Item {
    /// Empty if the prose has none.
    pub name: String,
    pub kind: Kind,
    pub repeat: Repeat,
    /// The length of a string.
    pub width: Option<Expr>,
}

/// A line, or several that are alike. It has either items or kinds of query.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub items: Vec<Item>,
    pub queries: Vec<Alternative>,
    pub repeat: Repeat,
}
