//! Binary trees to generate and to shrink.

use notation::{Write, write_level_order};

use super::Random;
use super::shrink::{Candidates, Shrink};

/// A binary tree. It shrinks by losing nodes, and keeps their values and their order from left to
/// right, so a search tree stays one.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub struct Tree {
    /// The root first, and each node after its parent.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
struct Node {
    value: i32,
    children: [Option<usize>; 2],
}

/// A node's index, and 0 for its left or 1 for its right.
type Place = (usize, usize);

impl Tree {
    /// Every level full but the last.
    pub fn complete(values: &[i32]) -> Self {
        Self::grow(values, |nodes, _| ((nodes.len() - 1) / 2, (nodes.len() - 1) % 2))
    }

    /// One node a level: all to the left, all to the right, or turning at random.
    pub fn chain(random: &mut Random, values: &[i32]) -> Self {
        let to_the_right = random.pick(&[0.0, 0.5, 0.5, 1.0]);
        Self::grow(values, |nodes, _| (nodes.len() - 1, random.chance(to_the_right).into()))
    }

    /// Each node at any free place.
    pub fn random(random: &mut Random, values: &[i32]) -> Self {
        let mut free = Vec::new();
        Self::grow(values, |nodes, _| {
            free.extend([(nodes.len() - 1, 0), (nodes.len() - 1, 1)]);
            free.swap_remove(random.number(0..=free.len() - 1))
        })
    }

    /// The binary search tree that inserting `values` in turn gives.
    pub fn search(values: &[i32]) -> Self {
        Self::grow(values, |nodes, value| {
            let mut parent = 0;
            loop {
                let side = usize::from(value >= nodes[parent].value);
                let Some(child) = nodes[parent].children[side] else { return (parent, side) };
                parent = child;
            }
        })
    }

    pub fn values(&self) -> Vec<i32> {
        self.nodes.iter().map(|node| node.value).collect()
    }

    fn grow(values: &[i32], mut place_of: impl FnMut(&[Node], i32) -> Place) -> Self {
        let mut nodes: Vec<Node> = Vec::new();
        for &value in values {
            if !nodes.is_empty() {
                let (parent, side) = place_of(&nodes, value);
                nodes[parent].children[side] = Some(nodes.len());
            }
            nodes.push(Node { value, children: [None; 2] });
        }
        Self { nodes }
    }

    /// The nodes under `root` in level order, with `change` made to one link.
    fn rebuilt(&self, root: usize, change: Option<(Place, Option<usize>)>) -> Self {
        let mut order = vec![root];
        let mut nodes = Vec::new();
        while let Some(&old) = order.get(nodes.len()) {
            let children = [0, 1].map(|side| {
                let changed = change.filter(|(place, _)| *place == (old, side));
                order.push(changed.map_or(self.nodes[old].children[side], |(_, link)| link)?);
                Some(order.len() - 1)
            });
            nodes.push(Node { children, ..self.nodes[old] });
        }
        Self { nodes }
    }
}

impl Shrink for Tree {
    fn smaller(&self) -> Candidates<'_, Self> {
        let children = |node: usize| self.nodes[node].children.into_iter().flatten();
        let links = || {
            let places = (0..self.nodes.len()).flat_map(|node| [(node, 0), (node, 1)]);
            places.filter_map(|(node, side)| Some(((node, side), self.nodes[node].children[side]?)))
        };
        let halves =
            (0..self.nodes.len().min(1)).flat_map(children).map(|child| self.rebuilt(child, None));
        let pruned = links().map(|(place, _)| self.rebuilt(0, Some((place, None))));
        let spliced = links().flat_map(move |(place, child)| {
            children(child).map(move |grandchild| self.rebuilt(0, Some((place, Some(grandchild)))))
        });
        Box::new(halves.chain(pruned).chain(spliced))
    }
}

impl Write for Tree {
    fn write(&self, out: &mut String) {
        let nodes = if self.nodes.is_empty() { Vec::new() } else { self.rebuilt(0, None).nodes };
        let links = nodes.iter().flat_map(|node| node.children);
        let order = [(!nodes.is_empty()).then_some(0)].into_iter().chain(links);
        write_level_order(order.map(|index| Some(nodes[index?].value)).collect(), out);
    }
}
