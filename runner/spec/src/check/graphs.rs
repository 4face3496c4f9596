//! What holds of edges and of adjacency lists.

use std::collections::HashMap;

use crate::data::Data;

/// Whether adjacency lists have each edge once in both directions, and none from a node to itself.
pub fn is_undirected(lists: &[Data]) -> bool {
    let arcs = arcs(lists);
    arcs.is_sorted_by(|a, b| a < b)
        && arcs.iter().all(|[from, to]| from != to)
        && is_symmetric(&arcs)
}

/// The arcs of adjacency lists, in ascending order.
pub fn arcs(lists: &[Data]) -> Vec<[i64; 2]> {
    let mut arcs = Vec::new();
    for (node, list) in (0..).zip(lists) {
        arcs.extend(list.items().iter().filter_map(|next| Some([node, next.number()?])));
    }
    arcs.sort_unstable();
    arcs
}

pub fn is_symmetric(sorted_arcs: &[[i64; 2]]) -> bool {
    sorted_arcs.iter().all(|&[from, to]| sorted_arcs.binary_search(&[to, from]).is_ok())
}

pub fn edges(rows: &[Data]) -> Vec<[i64; 2]> {
    let end = |row: &Data, side: usize| row.items().get(side).and_then(Data::number).unwrap_or(0);
    rows.iter().map(|row| [end(row, 0), end(row, 1)]).collect()
}

/// How many nodes the edges touch, and how many of them close a cycle.
pub fn join(edges: &[[i64; 2]]) -> (usize, usize) {
    let mut numbers = HashMap::new();
    let mut leaders = Vec::new();
    let mut cycles = 0;
    for edge in edges {
        let [one, other] = edge.map(|node| {
            let mut at = *numbers.entry(node).or_insert_with(|| {
                leaders.push(leaders.len());
                leaders.len() - 1
            });
            while leaders[at] != at {
                leaders[at] = leaders[leaders[at]];
                at = leaders[at];
            }
            at
        });
        cycles += usize::from(one == other);
        leaders[other] = one;
    }
    (leaders.len(), cycles)
}

pub fn has_topological_order(edges: &[[i64; 2]]) -> bool {
    let mut nodes: HashMap<i64, (usize, Vec<i64>)> = HashMap::new();
    for &[from, to] in edges {
        nodes.entry(from).or_default().1.push(to);
        nodes.entry(to).or_default().0 += 1;
    }
    let sources = nodes.iter().filter(|(_, (entering, _))| *entering == 0);
    let mut free = Vec::from_iter(sources.map(|(node, _)| *node));
    while let Some((_, targets)) = free.pop().and_then(|node| nodes.remove(&node)) {
        for target in targets {
            let Some((entering, _)) = nodes.get_mut(&target) else { continue };
            *entering -= 1;
            free.extend((*entering == 0).then_some(target));
        }
    }
    nodes.is_empty()
}
