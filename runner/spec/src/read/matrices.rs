//! The widths of rows, where only the examples show them.

use notation::Type;

use super::scope::Scope;
use crate::fact::{Expr, Fact, Path};
use crate::format::item_of;

impl Scope<'_> {
    /// Statements seldom say that all rows are equally long, but examples show it.
    pub fn matrices(&self, stated: &[Fact]) -> Vec<Fact> {
        let mut tables = self.parameters(|kind| kind.item().and_then(item_of).is_some());
        tables.retain(|table| Some(table) != self.defined.adjacency_lists.as_ref());
        let rows = tables.iter().filter_map(|table| self.items(table));
        rows.filter(|row| row.len() == 2).filter_map(|row| self.width(row, stated)).collect()
    }

    fn width(&self, row: Path, stated: &[Fact]) -> Option<Fact> {
        let is_text = *self.kind(&row) == Type::Text;
        let length = Expr::Length(row);
        // A few words may well be equally long by chance.
        if self.shown(&length).len() <= self.examples.len() + if is_text { 4 } else { 0 } {
            return None;
        }
        let first = length.of_first_items();
        let is_stated = stated.iter().any(|fact| match fact {
            Fact::Compare(link, _) => link.leaves().iter().any(|it| it.of_first_items() == first),
            _ => false,
        });
        // Narrow rows whose width no line mentions are pairs or triples.
        let fixed: &[usize] = if is_text || is_stated { &[] } else { &[2, 3, 4] };
        let widths = fixed.iter().copied().map(Expr::at).chain([first]);
        widths.map(|width| Fact::equal(width, length.clone())).find(|it| self.fits_examples(it))
    }
}
