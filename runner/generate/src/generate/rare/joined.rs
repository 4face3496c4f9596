//! Makes a path lead between two nodes.

use std::collections::{HashMap, HashSet};

use crate::generate::across::argument;
use crate::generate::fill::Filler;
use spec::check;
use spec::data::Data;
use spec::fact::Expr;

impl Filler<'_> {
    /// Renames nodes until both ends are in one component. The graph keeps its form.
    pub fn join(&mut self, edges: &[Expr], ends: &[Expr; 2]) -> Option<()> {
        let [from, to] = ends.each_ref().map(|end| check::values(end, &self.input).pop());
        let from = from? as i64;
        let to = to? as i64;
        let rows = self.input.items_mut()[argument(edges)?].items_mut();
        let pair =
            |row: &Data| Some([row.items().first()?.number()?, row.items().get(1)?.number()?]);
        let mut pairs: Vec<[i64; 2]> = rows.iter().map(pair).collect::<Option<_>>()?;
        let is_ordered = pairs.iter().all(|[a, b]| a <= b);
        if !pairs.as_flattened().contains(&from) {
            let used = pairs.first()?[0];
            swap_nodes(&mut pairs, from, used);
        }
        let reached = component(&pairs, from);
        if !reached.contains(&to) {
            swap_nodes(&mut pairs, to, *reached.last()?);
        }
        for (row, mut pair) in rows.iter_mut().zip(pairs) {
            if is_ordered {
                pair.sort_unstable();
            }
            row.items_mut()[..2].clone_from_slice(&pair.map(Data::Number));
        }
        Some(())
    }
}

fn swap_nodes(edges: &mut [[i64; 2]], one: i64, other: i64) {
    for node in edges.as_flattened_mut().iter_mut().filter(|node| [one, other].contains(node)) {
        *node = if *node == one { other } else { one };
    }
}

/// The nodes that can be reached from `start`, the farthest last.
fn component(edges: &[[i64; 2]], start: i64) -> Vec<i64> {
    let mut neighbours: HashMap<i64, Vec<i64>> = HashMap::new();
    for &[one, other] in edges {
        neighbours.entry(one).or_default().push(other);
        neighbours.entry(other).or_default().push(one);
    }
    let mut order = vec![start];
    let mut seen = HashSet::from([start]);
    let mut done = 0;
    while let Some(node) = order.get(done) {
        let next = neighbours.remove(node).unwrap_or_default();
        order.extend(next.into_iter().filter(|next| seen.insert(*next)));
        done += 1;
    }
    order
}
