//! The edges, taken without their direction, lead from one node to another.

use super::idiom::{Idiom, Line, is_table};
use crate::check::graphs::{edges, join};
use crate::data::Data;
use crate::fact::{Expr, Fact};

/// A path that leads "from" a node may have a direction.
pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["path|route|路径", "between|之间"],
    allows: Some("{Nodes}|{AtLeast}|at least one|exist|一条"),
    meaning,
}];

fn meaning(line: &Line<'_>) -> Option<Vec<Fact>> {
    let ends: [Expr; 2] = line.amounts.clone().try_into().ok()?;
    let edges = line.subject(is_table).filter(|edges| edges.len() == 1)?;
    let are_single = ends.iter().all(|end| end.indices().is_empty());
    // "One path" alone may be the only one.
    let is_any = !line.has("only|single|只|仅") && (line.has("{AtLeast}") || !line.has("一条"));
    (are_single && is_any).then(|| vec![Fact::Joined { edges, ends }])
}

pub(crate) fn holds(rows: &[Data], ends: [i64; 2]) -> bool {
    let mut all = edges(rows);
    let cycles = join(&all).1;
    // One more edge between them closes a cycle only if they were joined.
    all.push(ends);
    join(&all).1 > cycles
}
