//! The places in a solution at which a visit is recorded.

use std::ops::Range;

use super::Kind;
use super::names::{Names, Uses};

pub struct Site {
    /// The index of the first site of the same search.
    pub search: usize,
    pub name: String,
    pub kind: Kind,
    /// In the text, from 1.
    pub line: usize,
    pub hook: Hook,
    pub names: Names,
    pub work: Option<Work>,
    /// In the function that has the site.
    pub uses: Uses,
}

impl Site {
    pub fn new(name: &str, line: usize, hook: Hook, names: Names) -> Self {
        let kind = match hook {
            Hook::Call { .. } => Kind::Recursion,
            Hook::Pop { .. } | Hook::Index { .. } => Kind::Queue,
            Hook::Level(_) => Kind::Levels,
            Hook::Printed => Kind::Printed,
        };
        let name = name.into();
        Self { search: 0, name, kind, line, hook, names, work: None, uses: Uses::default() }
    }
}

/// Where a probe goes.
pub enum Hook {
    /// `past_checks` is the offset after the early returns at the top of the body, if it has some.
    Call {
        body: Body,
        arguments: Vec<String>,
        past_checks: Option<usize>,
        returns: Returns,
        /// The arguments that every recursive call hands on by their names.
        passed_on: Vec<String>,
        /// The lists in which it takes a step back, as in `path.pop()`.
        undone: Vec<String>,
    },
    /// `queue.pop()`. The queue is missing if reading it again could have an effect.
    Pop {
        call: Range<usize>,
        queue: Option<Range<usize>>,
    },
    /// `queue[index]`, or with `is_optional`, `queue.get(index)`.
    Index {
        queue: Range<usize>,
        index: Range<usize>,
        is_optional: bool,
        ends_at_tail: bool,
    },
    /// What a loop or a chain of iterators goes through.
    Level(Range<usize>),
    Printed,
}

/// The loop that works through a queue. Each time that it is entered, the search starts anew.
pub struct Work {
    pub whole: Range<usize>,
    /// `None` if the queue may get items that do not come from the item being handled.
    pub equals: Option<Equals>,
}

/// Which of two equal items a queue gives first.
#[derive(Clone, Copy, PartialEq)]
pub enum Equals {
    OldestFirst,
    NewestFirst,
    Unknown,
}

pub enum Body {
    /// What is between its braces.
    Block(Range<usize>),
    Expression(Range<usize>),
}

pub enum Returns {
    Nothing,
    /// A function's result, with the text of its type.
    Type(Range<usize>),
    /// A closure's result, with the text of its type if it has one.
    OfClosure(Option<Range<usize>>),
}
