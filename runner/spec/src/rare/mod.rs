//! The rare properties. Each has one file, with its wordings, its facts, its line and its check.
//!
//! The generator makes a property in a file of the same name, by logic of its own. This list is not
//! meant to grow.

pub mod ascending_rows;
pub mod binary_trees;
pub mod counts;
pub mod disjoint;
pub mod frequencies;
pub(crate) mod idiom;
pub mod joined;
pub mod jumps;
pub mod longest_word;
pub mod mountain;
pub(crate) mod names;
pub mod never_empty;
pub mod notation;
pub mod pair_sum;
pub mod palindrome;
pub mod rotated;
pub mod subsequence;
pub mod symmetric;
#[cfg(test)]
mod tests;
pub mod traversals;
pub mod tree_table;

use crate::fact::Fact;
use idiom::Idiom;
use names::Names;

type Print = fn(&Fact, &Names<'_>) -> Option<String>;

const ALL: &[(&[Idiom], Print)] = &[
    (palindrome::IDIOMS, palindrome::print),
    (mountain::IDIOMS, mountain::print),
    (rotated::IDIOMS, rotated::print),
    (ascending_rows::IDIOMS, ascending_rows::print),
    (disjoint::IDIOMS, disjoint::print),
    (symmetric::IDIOMS, symmetric::print),
    (jumps::IDIOMS, jumps::print),
    (pair_sum::IDIOMS, pair_sum::print),
    (subsequence::IDIOMS, subsequence::print),
    (frequencies::IDIOMS, frequencies::print),
    (counts::IDIOMS, counts::print),
    (notation::IDIOMS, notation::print),
    (longest_word::IDIOMS, longest_word::print),
    (binary_trees::IDIOMS, binary_trees::print),
    (traversals::IDIOMS, traversals::print),
    (tree_table::IDIOMS, tree_table::print),
    (joined::IDIOMS, joined::print),
    (never_empty::IDIOMS, never_empty::print),
];

pub(crate) fn idioms() -> impl Iterator<Item = &'static Idiom> {
    ALL.iter().flat_map(|(idioms, _)| *idioms)
}

/// `None` if the fact is no rare one.
pub(crate) fn print(fact: &Fact, names: &Names<'_>) -> Option<String> {
    ALL.iter().find_map(|(_, print)| print(fact, names))
}
