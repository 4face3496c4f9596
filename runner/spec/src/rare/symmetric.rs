//! A table that is its own transpose. Two comparisons say that, so it needs no check of its own.

use super::idiom::{Idiom, is_table};
use super::printed::{Names, Printed};
use crate::fact::{Expr, Fact, Path, Relation};

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["symmetric|对称"],
    allows: None,
    meaning: |line| facts(&line.bare()?.subject(is_table)?),
}];

/// `None` unless the table is a whole argument.
pub fn facts(table: &Path) -> Option<Vec<Fact>> {
    let [argument] = &table[..] else { return None };
    let cell =
        |row, column| Expr::Value(vec![argument.clone(), Expr::Index(row), Expr::Index(column)]);
    let width = Expr::Length(vec![argument.clone(), Expr::Index(0)]);
    Some(vec![
        Fact::compare(Expr::Length(table.clone()), Relation::Equal, width),
        Fact::compare(cell(0, 1), Relation::Equal, cell(1, 0)),
    ])
}

pub(super) fn print(fact: &Fact, names: &Names<'_>) -> Option<Printed> {
    let Fact::Compare(comparison, _) = fact else { return None };
    let table = vec![comparison.sides[0].path()?.first()?.clone()];
    let facts = facts(&table).filter(|facts| facts.last() == Some(fact))?;
    names.says(&table, "is symmetric", facts)
}
