//! A table that is its own transpose. A comparison says that, so it needs no check of its own.

use super::idiom::{Idiom, Line, is_table};
use crate::fact::{Expr, Fact, Path};

pub(super) const IDIOMS: &[Idiom] =
    &[Idiom { needs: &["symmetric|对称"], allows: None, meaning }];

fn meaning(line: &Line<'_>) -> Option<Vec<Fact>> {
    let table = line.bare()?.subject(is_table)?;
    let width = Expr::Length(line.format.items(&table)?);
    Some(vec![Fact::equal(Expr::Length(table.clone()), width), fact(&table)?])
}

/// `None` unless the table is a whole argument.
pub fn fact(table: &Path) -> Option<Fact> {
    let [argument] = &table[..] else { return None };
    let cell =
        |row, column| Expr::Value(vec![argument.clone(), Expr::Index(row), Expr::Index(column)]);
    Some(Fact::equal(cell(0, 1), cell(1, 0)))
}
