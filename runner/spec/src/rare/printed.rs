//! What a rare property needs to write its line, and what it gives.

use crate::fact::{Expr, Fact, Path};
use crate::format::Format;

pub struct Names<'a> {
    pub format: &'a Format,
    /// An expression as a line has it.
    pub formula: &'a dyn Fn(&Expr) -> Option<String>,
}

pub struct Printed {
    pub line: String,
    /// All that the line says. A mountain, for one, also has three items or more.
    pub facts: Vec<Fact>,
}

impl Names<'_> {
    pub fn of(&self, path: &Path) -> Option<String> {
        (self.formula)(&Expr::Value(path.clone()))
    }

    /// The line that says `claim` of a list.
    pub fn says(&self, list: &Path, claim: &str, facts: Vec<Fact>) -> Option<Printed> {
        Some(Printed { line: format!("{} {claim}", self.of(list)?), facts })
    }
}
