//! The names in a formula, and what is put in their place.

use crate::fact::Expr;

impl Expr {
    pub fn named(name: &str) -> Self {
        Self::Name(name.into())
    }

    /// From left to right, each as often as it stands there.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Name(name) => vec![name],
            Self::Binary(_, sides) => sides.iter().flat_map(Self::names).collect(),
            _ => Vec::new(),
        }
    }

    /// `None` if `meaning` does not know one of the names.
    pub fn with_names(&self, meaning: &dyn Fn(&str) -> Option<Self>) -> Option<Self> {
        match self {
            Self::Name(name) => meaning(name),
            Self::Binary(op, sides) => {
                let left = sides[0].with_names(meaning)?;
                let right = sides[1].with_names(meaning)?;
                Some(Self::binary(*op, left, right))
            }
            other => Some(other.clone()),
        }
    }

    /// Its value as a number of items. `None` if that is unknown or impossible.
    pub fn count(&self, value_of: &dyn Fn(&str) -> Option<i64>) -> Option<usize> {
        let value = self.with_names(&|name| Some(Self::Number(value_of(name)?.into())))?;
        value.constant()?.try_into().ok()
    }
}
