//! Rows that do not overlap, as intervals from their first column to their second.

use super::idiom::{Idiom, Line, is_table};
use crate::check::graphs::edges;
use crate::data::Data;
use crate::fact::{Expr, Fact, Property};

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["(do not|don't) overlap|non-overlapping|disjoint|(不|不会|没有|无)重叠|不相交"],
    allows: Some("interval|range|segment|each other|区间|线段|互|彼此|相互"),
    meaning,
}];

/// Intervals touch only if an example shows that they may.
fn meaning(line: &Line<'_>) -> Option<Vec<Fact>> {
    let mut all = Vec::new();
    for list in line.bare()?.subjects(is_table)? {
        let apart = Fact::Has(list.clone(), Property::Disjoint { may_touch: false });
        let may_touch = !(line.fits_examples)(&apart);
        // Wider rows may be rectangles.
        let width = Expr::Length(line.format.items(&list)?);
        all.push(Fact::equal(width, Expr::at(2)));
        all.push(Fact::Has(list, Property::Disjoint { may_touch }));
    }
    Some(all)
}

pub(crate) fn holds(rows: &[Data], may_touch: bool) -> bool {
    let mut intervals = edges(rows);
    intervals.sort_unstable();
    intervals.is_sorted_by(|a, b| a[1] < b[0] || (may_touch && a[1] == b[0]))
}
