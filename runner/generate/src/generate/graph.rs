//! Trees and graphs.

use std::collections::HashSet;

use notation::random::Random;

use super::proportions::TreeShape;
use spec::data::{Data, Tree};

pub fn binary_tree(values: Vec<Data>, growth: TreeShape, random: &mut Random) -> Tree {
    let mut children = vec![[0; 2]; values.len()];
    // A chain leans to the left, to the right, or to either side at random.
    let lean = random.pick(&[0.0, 0.5, 1.0]);
    let mut free = Vec::with_capacity(2 * values.len() + 2);
    free.extend([(0, 0), (0, 1)]);
    for node in 1..values.len() {
        let last = free.len() - 1;
        let (parent, side) = match growth {
            TreeShape::Flat => ((node - 1) / 2, (node - 1) % 2),
            TreeShape::Chain => (node - 1, usize::from(random.chance(lean))),
            TreeShape::Stringy if random.chance(0.8) => {
                free.swap_remove(last - random.number(0..=1))
            }
            TreeShape::Bushy | TreeShape::Stringy => free.swap_remove(random.number(0..=last)),
        };
        children[parent][side] = node;
        free.extend([(node, 0), (node, 1)]);
    }
    Tree { values, children }
}

/// The parent of each node from 1 on. It is an earlier node.
pub fn parents(nodes: usize, growth: TreeShape, random: &mut Random) -> Vec<usize> {
    let parent = |node: usize| match growth {
        TreeShape::Chain => node - 1,
        TreeShape::Flat => 0,
        TreeShape::Stringy if random.chance(0.8) => node - 1,
        TreeShape::Bushy | TreeShape::Stringy => random.number(0..=node - 1),
    };
    (1..nodes).map(parent).collect()
}

/// Other numbers for the nodes, half of the time. Node 0 stays, since it is the root.
pub fn labels(nodes: usize, random: &mut Random) -> Vec<usize> {
    let rest =
        if random.chance(0.5) { random.shuffled(1..nodes) } else { Vec::from_iter(1..nodes) };
    [vec![0], rest].concat()
}

/// `count` edges, each from an earlier node to a later one, with a tree first if `is_connected`.
/// None comes twice for as long as others are left.
pub fn edges(
    nodes: usize,
    count: usize,
    is_connected: bool,
    growth: TreeShape,
    random: &mut Random,
) -> Vec<[usize; 2]> {
    let has_tree = is_connected || growth != TreeShape::Bushy;
    let tree = parents(if has_tree { nodes.min(count + 1) } else { 0 }, growth, random);
    let mut edges: Vec<[usize; 2]> = tree.into_iter().zip(1..).map(Into::into).collect();
    let mut seen: HashSet<[usize; 2]> =
        if edges.len() < count { edges.iter().copied().collect() } else { HashSet::new() };
    if nodes * (nodes - 1) / 2 <= 2 * count && edges.len() < count {
        let all = (0..nodes).flat_map(|to| (0..to).map(move |from| [from, to]));
        let rest = random.shuffled(all.clone().filter(|edge| !seen.contains(edge)));
        edges.extend(rest.into_iter().chain(all.cycle()).take(count - edges.len()));
    }
    while edges.len() < count && nodes > 1 {
        let one = random.number(0..=nodes - 1);
        let other = random.number(0..=nodes - 1);
        let edge = [one.min(other), one.max(other)];
        if one != other && seen.insert(edge) {
            edges.push(edge);
        }
    }
    if random.chance(0.7) { random.shuffled(edges) } else { edges }
}

/// Adds copies of edges, and with `has_loops` also loops at their ends, until there are `count`.
pub fn add_repeats(
    edges: &mut Vec<[usize; 2]>,
    count: usize,
    has_loops: bool,
    random: &mut Random,
) {
    while edges.len() < count {
        let edge = if edges.is_empty() { [0, 0] } else { random.pick(edges) };
        let is_loop = has_loops && random.chance(0.6);
        let new = if is_loop { [random.pick(&edge); 2] } else { edge };
        edges.insert(random.number(0..=edges.len()), new);
    }
}
