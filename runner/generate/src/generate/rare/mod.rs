//! Makes the rare properties. The file of the same name in `spec::rare` has a property's wording
//! and its check, and shares no logic with the one here.
//!
//! The values that were drawn are kept where they can be, so inputs stay as varied as their shapes.

mod ascending_rows;
mod binary_trees;
mod counts;
mod disjoint;
mod frequencies;
mod joined;
mod jumps;
mod longest_word;
mod mountain;
mod never_empty;
mod notation;
mod pair_sum;
mod palindrome;
mod rotated;
mod subsequence;
mod traversals;
mod tree_table;

use super::fill::Filler;
use binary_trees::perfect_tree;
use longest_word::break_long_words;
pub use palindrome::mirror;
use spec::data::Data;
use spec::fact::{Fact, Property};

impl Filler<'_> {
    /// Gives a finished list the property, which is one of `all`. `cell` is the slot of its numbers.
    pub fn make_rare(
        &mut self,
        list: &mut Data,
        property: &Property,
        all: &[Property],
        cell: usize,
    ) {
        match (property, list) {
            (Property::Written(notation), list) => *list = self.written(list, *notation, all),
            (_, list) if list.items().is_empty() => {}
            (Property::Disjoint { .. }, list) => self.make_disjoint(list.items_mut(), cell),
            (Property::EndIsReachable, list) => self.bridge_gaps(list.numbers_mut(), cell),
            (Property::Frequencies(wanted), list) => self.make_frequencies(list, *wanted, cell),
            (Property::FullTree, Data::Tree(tree)) => **tree = self.full_tree(&tree.values),
            (Property::LongestWord(most), list) => break_long_words(list.items_mut(), *most),
            (Property::Mountain, list) => self.make_mountain(list, cell),
            (Property::Palindrome, list) => mirror(list.items_mut()),
            (Property::PerfectTree, Data::Tree(tree)) => **tree = perfect_tree(&tree.values),
            (Property::Preorder, list) => self.make_preorder(list, cell),
            (Property::RotatedSorted, list) => self.sort_and_rotate(list.items_mut()),
            (Property::RowsAscend, list) => self.make_rows_ascend(list, cell),
            (Property::TreeTable(table), list) => self.make_tree_table(list.items_mut(), table),
            _ => {}
        }
    }

    /// Makes a finished input keep a fact about several of its arguments.
    pub fn plant_rare(&mut self, fact: &Fact) -> Option<()> {
        match fact {
            Fact::Counts { list, unit, least, most } => self.make_count(list, *unit, least, most),
            Fact::Joined { edges, ends } => self.join(edges, ends),
            Fact::NeverEmpty { adds, takes, looks } => self.delay_calls(adds, takes, looks),
            Fact::PairSum { list, target, is_unique } => self.plant_pair(list, target, *is_unique),
            Fact::Subsequence { part, whole } => self.plant_subsequence(part, whole),
            Fact::Traversals { inorder, other, is_preorder } => {
                self.traverse(inorder, other, *is_preorder)
            }
            _ => None,
        }
    }
}
