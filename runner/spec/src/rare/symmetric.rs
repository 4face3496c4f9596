//! A table that is its own transpose. A comparison says that, so it needs no check of its own.

use messages::say;

use super::idiom::{Idiom, Line, is_table};
use super::names::Names;
use crate::fact::{Expr, Fact, Path, Relation};

pub(super) const IDIOMS: &[Idiom] =
    &[Idiom { needs: &["symmetric|对称"], allows: None, meaning }];

fn meaning(line: &Line<'_>) -> Option<Vec<Fact>> {
    let table = line.bare()?.subject(is_table)?;
    let width = Expr::Length(line.format.items(&table)?);
    Some(vec![Fact::compare(Expr::Length(table.clone()), Relation::Equal, width), fact(&table)?])
}

/// `None` unless the table is a whole argument.
pub fn fact(table: &Path) -> Option<Fact> {
    let [argument] = &table[..] else { return None };
    let cell =
        |row, column| Expr::Value(vec![argument.clone(), Expr::Index(row), Expr::Index(column)]);
    Some(Fact::compare(cell(0, 1), Relation::Equal, cell(1, 0)))
}

pub(super) fn print(fact: &Fact, names: &Names<'_>) -> Option<String> {
    let Fact::Compare(comparison, _) = fact else { return None };
    let table = vec![comparison.sides[0].path()?.first()?.clone()];
    let name = names.of(&table)?;
    (*fact == self::fact(&table)?).then(|| say!(facts.symmetric, name))
}
