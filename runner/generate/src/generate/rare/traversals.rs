//! Lists the nodes of a new binary tree.

use crate::generate::across::argument;
use crate::generate::fill::Filler;
use crate::generate::graph;
use spec::data::Data;
use spec::fact::Expr;

impl Filler<'_> {
    pub fn make_preorder(&mut self, list: &mut Data, slot: usize) {
        let values = self.ascending(list.numbers(), slot);
        let walk = self.walk_of_a_tree(values.len(), true);
        *list = Data::list(walk.iter().map(|&at| values[at]));
    }

    pub fn traverse(&mut self, inorder: &[Expr], other: &[Expr], is_preorder: bool) -> Option<()> {
        let item = *self.plan.slots[self.plan.slot_at(inorder)?].children.first()?;
        let mut values = self.input.items()[argument(inorder)?].numbers();
        self.make_distinct(values.iter_mut().collect(), item);
        let walk = self.walk_of_a_tree(values.len(), is_preorder);
        self.input.items_mut()[argument(other)?] = Data::list(walk.iter().map(|&at| values[at]));
        self.input.items_mut()[argument(inorder)?] = Data::list(values);
        Some(())
    }

    /// For a new binary tree, each node's place in inorder, listed in preorder or in postorder.
    fn walk_of_a_tree(&mut self, nodes: usize, is_preorder: bool) -> Vec<usize> {
        let tree = graph::binary_tree(vec![Data::Pending; nodes], self.style.growth, self.random);
        let mut places = vec![0; nodes];
        tree.in_order().into_iter().enumerate().for_each(|(place, node)| places[node] = place);
        let mut walk = Vec::new();
        let mut open = Vec::from_iter((nodes > 0).then_some(0));
        while let Some(node) = open.pop() {
            walk.push(places[node]);
            let [left, right] = tree.children[node];
            let children = if is_preorder { [right, left] } else { [left, right] };
            open.extend(children.into_iter().filter(|&child| child > 0));
        }
        if !is_preorder {
            walk.reverse();
        }
        walk
    }
}
