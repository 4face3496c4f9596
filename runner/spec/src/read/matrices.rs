//! The widths of rows, where only the examples show them.

use notation::Type;

use super::scope::Scope;
use crate::check;
use crate::fact::{Expr, Fact, Path, Relation};
use crate::format::item_of;

impl Scope<'_> {
    /// Statements seldom say that all rows are equally long, but examples show it.
    pub fn matrices(&self, stated: &[Fact]) -> Vec<Fact> {
        let rows = self
            .parameters(|kind| kind.item().and_then(item_of).is_some())
            .into_iter()
            .filter(|table| Some(table) != self.adjacency_lists.as_ref())
            .filter_map(|table| self.items(&table));
        let is_shown = |row: &Path| {
            let count: usize = self
                .examples
                .iter()
                .map(|example| check::values(&Expr::Length(row.clone()), example).len())
                .sum();
            // A few words may well be equally long by chance.
            count > self.examples.len() + if *self.kind(row) == Type::Text { 4 } else { 0 }
        };
        let width = |row: Path| {
            let length = Expr::Length(row.clone());
            let is_table = *self.kind(&row) != Type::Text;
            let is_stated = stated.iter().any(|fact| matches!(fact, Fact::Compare(link, _) if link.leaves().iter().any(|leaf| leaf.of_first_items() == length.of_first_items())));
            // Narrow rows whose width no line mentions are pairs or triples.
            let fixed: &[usize] = if is_table && !is_stated { &[2, 3, 4] } else { &[] };
            let widths = fixed.iter().copied().map(Expr::at).chain([length.of_first_items()]);
            widths
                .map(|width| Fact::compare(width, Relation::Equal, length.clone()))
                .find(|fact| self.fits_examples(fact))
        };
        rows.filter(|row| row.len() == 2 && is_shown(row)).filter_map(width).collect()
    }
}
