//! The rare properties. Each has one file, with its wordings, its facts and its check.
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

use idiom::Idiom;

const ALL: &[&[Idiom]] = &[
    palindrome::IDIOMS,
    mountain::IDIOMS,
    rotated::IDIOMS,
    ascending_rows::IDIOMS,
    disjoint::IDIOMS,
    symmetric::IDIOMS,
    jumps::IDIOMS,
    pair_sum::IDIOMS,
    subsequence::IDIOMS,
    frequencies::IDIOMS,
    counts::IDIOMS,
    notation::IDIOMS,
    longest_word::IDIOMS,
    binary_trees::IDIOMS,
    traversals::IDIOMS,
    tree_table::IDIOMS,
    joined::IDIOMS,
    never_empty::IDIOMS,
];

pub(crate) fn idioms() -> impl Iterator<Item = &'static Idiom> {
    ALL.iter().copied().flatten()
}
