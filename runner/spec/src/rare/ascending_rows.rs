//! A table in which each row starts above the end of the row before it.

use messages::say;

use super::idiom::{Idiom, is_table};
use super::names::Names;
use crate::data::Data;
use crate::fact::{Fact, Property};

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &[
        "(first|第一个) {Numbers}",
        "{Above} (the last|前一行的最后一个)",
        "previous row|{Above} 前一行",
    ],
    allows: Some("{Numbers}|row|行"),
    meaning: |line| line.each_has(is_table, Property::RowsAscend),
}];

pub(super) fn print(fact: &Fact, names: &Names<'_>) -> Option<String> {
    let Fact::Has(table, Property::RowsAscend) = fact else { return None };
    Some(say!(facts.rows_ascend, name = names.of(table)?))
}

pub(crate) fn holds(rows: &[Data]) -> bool {
    rows.is_sorted_by(|a, b| a.items().last() < b.items().first())
}
