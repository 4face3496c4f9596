//! Puts a finished list or tree into a promised form, such as a mountain. It keeps the values that
//! were drawn where it can, so the inputs stay as varied as their shapes.

use super::fill::Filler;
use super::graph;
use spec::data::{Data, Tree};
use spec::fact::Property;

impl Filler<'_> {
    /// `cell` is the slot of the list's numbers.
    pub fn arrange(&mut self, list: &mut Data, property: &Property, cell: usize) {
        let length = list.items().len();
        if length == 0 {
            return;
        }
        match property {
            Property::Palindrome => {
                let items = list.items_mut();
                (0..length / 2).for_each(|at| items[length - 1 - at] = items[at].clone());
            }
            Property::Mountain if length >= 3 => *list = self.mountain(list.numbers(), cell),
            Property::RotatedSorted => {
                list.items_mut().sort_unstable();
                list.items_mut().rotate_left(self.place_within(0, length - 1));
            }
            Property::RowsAscend => self.make_rows_ascend(list, cell),
            Property::Disjoint { .. } => self.make_disjoint(list.items_mut(), cell),
            Property::EndIsReachable => self.bridge_gaps(list.numbers_mut(), cell),
            Property::Preorder => {
                let values = self.ascending(list.numbers(), cell);
                *list = Data::list(self.walk_of_a_tree(length, true).iter().map(|&at| values[at]));
            }
            Property::PerfectTree => {
                let Data::Tree(tree) = list else { return };
                let values = tree.values.iter().take((1 << (length + 1).ilog2()) - 1);
                **tree = Tree::from_level_order(values.map(Data::number));
            }
            Property::FullTree => {
                let Data::Tree(tree) = list else { return };
                **tree = self.full_tree(&tree.values);
            }
            _ => {}
        }
    }

    /// Mistakes are likeliest at the ends, so those are often taken.
    pub fn place_within(&mut self, first: usize, last: usize) -> usize {
        let any = self.random.number(first..=last);
        self.random.pick(&[first, last, any, any, any])
    }

    /// The numbers in strictly ascending order, with repeated ones changed.
    fn ascending(&mut self, mut numbers: Vec<i64>, slot: usize) -> Vec<i64> {
        self.make_distinct(numbers.iter_mut().collect(), slot);
        numbers.sort_unstable();
        numbers
    }

    fn mountain(&mut self, numbers: Vec<i64>, slot: usize) -> Data {
        // A slope cannot be longer than the range of the values.
        let last = numbers.len() - 1;
        let slope =
            (self.ranges[slot][0].width() - 1).clamp(last.div_ceil(2) as i128, last as i128 - 1);
        let peak = self.place_within(last - slope as usize, slope as usize);
        let mut up = self.ascending(numbers[..=peak].to_vec(), slot);
        let mut down = self.ascending(numbers[peak..].to_vec(), slot);
        let top = up.pop().max(down.pop());
        Data::list(up.into_iter().chain(top).chain(down.into_iter().rev()))
    }

    fn make_rows_ascend(&mut self, table: &mut Data, slot: usize) {
        let numbers = self.ascending(table.numbers(), slot);
        table.numbers_mut().into_iter().zip(numbers).for_each(|(cell, number)| *cell = number);
    }

    fn make_disjoint(&mut self, rows: &mut [Data], slot: usize) {
        let ends = rows.iter().flat_map(|row| row.numbers().into_iter().take(2));
        let ends = self.ascending(ends.collect(), slot);
        let mut intervals = Vec::from_iter(ends.chunks_exact(2));
        if self.random.chance(0.7) {
            intervals = self.random.shuffled(intervals);
        }
        for (row, interval) in rows.iter_mut().zip(intervals) {
            row.numbers_mut().into_iter().zip(interval).for_each(|(cell, end)| *cell = *end);
        }
    }

    /// Lengthens each jump at which all ways would end.
    fn bridge_gaps(&mut self, mut jumps: Vec<&mut i64>, slot: usize) {
        jumps.pop();
        let (mut farthest, is_tight) = (0, self.random.chance(0.5));
        for (place, jump) in (0i64..).zip(jumps) {
            if farthest <= place && *jump < 1 {
                *jump = if is_tight { 1 } else { self.any_value(slot).max(1) };
            }
            farthest = farthest.max(place.saturating_add(*jump));
        }
    }

    /// For a new binary tree, each node's place in inorder, listed in preorder or in postorder.
    pub fn walk_of_a_tree(&mut self, nodes: usize, is_preorder: bool) -> Vec<usize> {
        let tree = graph::binary_tree(vec![Data::Pending; nodes], self.style.growth, self.random);
        let mut places = vec![0; nodes];
        tree.in_order().into_iter().enumerate().for_each(|(place, node)| places[node] = place);
        let (mut walk, mut open) = (Vec::new(), Vec::from_iter((nodes > 0).then_some(0)));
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

    /// Grows the inner nodes as any tree, and gives each free place a leaf.
    fn full_tree(&mut self, values: &[Data]) -> Tree {
        let (inner, leaves) = values.split_at((values.len() - 1) / 2);
        let mut tree = graph::binary_tree(inner.to_vec(), self.style.growth, self.random);
        let free = tree.children.as_flattened_mut().iter_mut().filter(|child| **child == 0);
        free.zip(inner.len()..).for_each(|(child, leaf)| *child = leaf);
        tree.values.extend_from_slice(&leaves[..=inner.len()]);
        tree.children.resize(tree.values.len(), [0; 2]);
        Tree::from_level_order(tree.level_order(0, |_| true).into_iter())
    }
}
