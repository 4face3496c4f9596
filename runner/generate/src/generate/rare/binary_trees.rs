//! Makes a binary tree perfect, or full.

use crate::generate::fill::Filler;
use crate::generate::graph;
use spec::data::{Data, Tree};

impl Filler<'_> {
    /// Grows the inner nodes as any tree, and gives each free place a leaf.
    pub fn full_tree(&mut self, values: &[Data]) -> Tree {
        let (inner, leaves) = values.split_at((values.len() - 1) / 2);
        let mut tree = graph::binary_tree(inner.to_vec(), self.style.growth, self.random);
        let free = tree.children.as_flattened_mut().iter_mut().filter(|child| **child == 0);
        free.zip(inner.len()..).for_each(|(child, leaf)| *child = leaf);
        tree.values.extend_from_slice(&leaves[..=inner.len()]);
        tree.children.resize(tree.values.len(), [0; 2]);
        tree.in_level_order()
    }
}

/// Keeps as many of the values as fill whole levels.
pub fn perfect_tree(values: &[Data]) -> Tree {
    let levels = (values.len() + 1).ilog2();
    Tree::from_level_order(values.iter().take((1 << levels) - 1).map(Data::number))
}
