//! What a clause is about.

use super::formula::Meanings;
use crate::fact::Expr;
use crate::words::Notion::{self, *};

#[derive(Clone, Default)]
pub struct Topic {
    pub nouns: Vec<Notion>,
    pub terms: Meanings,
    /// The terms are the columns of one row, as in "the pairs (a, b)".
    pub is_tuple: bool,
    /// The lists of calls of the methods that are named.
    pub methods: Meanings,
}

pub const NOUNS: [Notion; 16] = [
    Numbers, Characters, Strings, Rows, Columns, Words, Nodes, Edges, Tree, LinkedList, Graph,
    Calls, Count, Sum, AnyTwo, Valid,
];

impl Topic {
    pub fn has(&self, noun: Notion) -> bool {
        self.nouns.contains(&noun)
    }

    pub fn has_any(&self, nouns: &[Notion]) -> bool {
        nouns.iter().any(|noun| self.has(*noun))
    }

    /// In "the keys of put", `key` is not the argument that other methods have of that name.
    pub fn keep_to_its_methods(&mut self) {
        let argument = |expr: &Expr| expr.path().and_then(|path| path.first().cloned());
        let is_own =
            |term: &Expr| self.methods.iter().any(|calls| argument(calls) == argument(term));
        if self.terms.iter().any(is_own) {
            self.terms.retain(is_own);
        }
    }

    pub fn is_measured(&self) -> bool {
        self.has_any(&[Count, Sum, Calls])
    }
}
