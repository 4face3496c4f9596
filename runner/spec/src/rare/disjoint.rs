//! Rows that do not overlap, as intervals from their first column to their second.

use super::idiom::{Idiom, Line, is_table};
use super::printed::{Names, Printed};
use crate::check::graphs::edges;
use crate::data::Data;
use crate::fact::{Expr, Fact, Path, Property, Relation};
use crate::format::Format;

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
        all.extend(facts(line.format, &list, !(line.fits_examples)(&apart))?);
    }
    Some(all)
}

pub fn facts(format: &Format, list: &Path, may_touch: bool) -> Option<Vec<Fact>> {
    // Wider rows may be rectangles.
    let width = Fact::compare(Expr::Length(format.items(list)?), Relation::Equal, Expr::at(2));
    Some(vec![width, Fact::Has(list.clone(), Property::Disjoint { may_touch })])
}

pub(super) fn print(fact: &Fact, names: &Names<'_>) -> Option<Printed> {
    let Fact::Has(list, Property::Disjoint { may_touch }) = fact else { return None };
    let line = format!("the intervals of {} are disjoint", names.of(list)?);
    Some(Printed { line, facts: facts(names.format, list, *may_touch)? })
}

pub(crate) fn holds(rows: &[Data], may_touch: bool) -> bool {
    let mut intervals = edges(rows);
    intervals.sort_unstable();
    intervals.is_sorted_by(|a, b| a[1] < b[0] || (may_touch && a[1] == b[0]))
}
