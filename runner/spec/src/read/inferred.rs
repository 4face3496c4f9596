//! The grammar's meanings, for a reader of pages that has found a claim by itself.

use super::formula::Parser;
use super::scope::Scope;
use super::topic::Topic;
use crate::fact::{Expr, Fact, Path, Relation};
use crate::words::Notion;

impl Scope<'_> {
    pub fn comparison(&self, left: &Expr, relation: Relation, right: &Expr) -> Option<Vec<Fact>> {
        let parser = Parser::new(self, &[]);
        let mut facts = Vec::new();
        for link in parser.compare(&vec![left.clone()], relation, &vec![right.clone()])? {
            facts.extend(self.settle(Fact::Compare(link, Vec::new()))?);
        }
        Some(facts)
    }

    pub fn total(&self, each: Expr) -> Option<Expr> {
        Parser::new(self, &[]).apply("sum", vec![each])?.pop()
    }

    pub fn distinct_values(&self, list: &Path) -> Option<Vec<Fact>> {
        Parser::new(self, &[]).distinct(&Topic::default(), list.clone())
    }

    pub fn graph_facts(&self, shape: Notion) -> Option<Vec<Fact>> {
        Parser::new(self, &[]).graph(&Topic::default(), shape)
    }
}
