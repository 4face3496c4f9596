//! What a rare property needs to write its line.

use crate::fact::{Expr, Path};
use crate::format::Format;

pub struct Names<'a> {
    pub format: &'a Format,
    /// An expression as a line has it.
    pub formula: &'a dyn Fn(&Expr) -> Option<String>,
}

impl Names<'_> {
    pub fn of(&self, path: &Path) -> Option<String> {
        (self.formula)(&Expr::Value(path.clone()))
    }
}
