//! A table in which each row starts above the end of the row before it.

use super::idiom::{Idiom, is_table};
use crate::data::Data;
use crate::fact::Property;

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &[
        "(first|第一个) {Numbers}",
        "{Above} (the last|前一行的最后一个)",
        "previous row|{Above} 前一行",
    ],
    allows: Some("{Numbers}|row|行"),
    meaning: |line| line.each_has(is_table, Property::RowsAscend),
}];

pub(crate) fn holds(rows: &[Data]) -> bool {
    rows.is_sorted_by(|a, b| a.items().last() < b.items().first())
}
