//! What the prose may mean by one line, before its names are checked against those of a plan.

use messages::Message;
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

impl Item {
    pub fn word(name: String, kind: Kind) -> Self {
        Self { name, kind, ..Self::default() }
    }

    pub fn list(name: &str, repeat: Repeat) -> Self {
        Self { name: name.into(), repeat, ..Self::default() }
    }

    pub fn string(name: &str, width: Expr) -> Self {
        Self { width: Some(width), ..Self::word(name.into(), Kind::Text) }
    }
}

/// A line, or several that are alike. It has either items or kinds of query.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub items: Vec<Item>,
    pub queries: Vec<Alternative>,
    pub repeat: Repeat,
}

impl Row {
    pub fn of(items: &[Item], repeat: &Repeat) -> Self {
        Self { items: items.to_vec(), queries: Vec::new(), repeat: repeat.clone() }
    }

    pub fn of_queries(queries: &[Alternative], repeat: &Repeat) -> Self {
        Self { items: Vec::new(), queries: queries.to_vec(), repeat: repeat.clone() }
    }
}

/// One way to read some of the prose.
#[derive(Clone)]
pub struct Reading<T> {
    pub meaning: T,
    /// How far it strays from the plainest way.
    pub cost: u32,
    pub doubt: Option<String>,
}

impl<T> Reading<T> {
    pub fn new(meaning: T, cost: u32) -> Self {
        Self { meaning, cost, doubt: None }
    }

    pub fn doubted_if(self, is_doubted: bool, doubt: Message) -> Self {
        Self { doubt: is_doubted.then(|| doubt.to_string()), ..self }
    }
}
