//! The shapes that have a structure, and what each means for every kind of value.

use super::grids::Grid;
use super::networks::Network;
use super::sequences::Sequence;
use super::targets::Target;
use super::words::Words;
use crate::generate::proportions::{Tests, TreeShape};

pub struct Structure {
    pub name: &'static str,
    /// For a list of numbers, a string, the values of a tree, or a column.
    pub sequence: Sequence,
    /// For edges, adjacency lists and adjacency matrices.
    pub network: Network,
    pub grid: Grid,
    /// In a grid of two values, the constraints do not say which is the wall. So shapes differ in it.
    pub is_zero_open: bool,
    pub words: Words,
    /// For a lone number.
    pub target: Target,
    pub growth: TreeShape,
    pub tests: Tests,
    /// A second list nearly equals the first.
    pub has_copies: bool,
}

const USUAL: Structure = Structure {
    name: "",
    sequence: Sequence::Drawn,
    network: Network::Path,
    grid: Grid::Open,
    is_zero_open: true,
    words: Words::Cut,
    target: Target::Sum,
    growth: TreeShape::Chain,
    tests: Tests::Large,
    has_copies: false,
};

pub const STRUCTURES: [Structure; 13] = [
    Structure {
        name: "dead end",
        sequence: Sequence::LastChanged,
        network: Network::LadderToNowhere,
        grid: Grid::WalledCorner,
        words: Words::Prefixes,
        target: Target::Middle,
        ..USUAL
    },
    Structure {
        name: "consecutive",
        sequence: Sequence::Consecutive,
        grid: Grid::Slope,
        words: Words::OneLetterApart { is_goal_near: false },
        target: Target::BeyondAllSums,
        ..USUAL
    },
    Structure {
        name: "ladder",
        sequence: Sequence::Even,
        network: Network::Ladder,
        grid: Grid::WalledCorner,
        is_zero_open: false,
        words: Words::OneLetterApart { is_goal_near: true },
        target: Target::Odd,
        growth: TreeShape::Stringy,
        ..USUAL
    },
    Structure {
        name: "detours",
        sequence: Sequence::AgainstLowerMedian,
        network: Network::Fan,
        growth: TreeShape::Stringy,
        ..USUAL
    },
    Structure {
        name: "countdown",
        sequence: Sequence::Countdown,
        network: Network::PathBackwards,
        grid: Grid::Snake,
        words: Words::Joined,
        target: Target::Middle,
        ..USUAL
    },
    Structure {
        name: "near palindrome",
        sequence: Sequence::NearPalindrome,
        network: Network::Star,
        grid: Grid::EqualRows,
        growth: TreeShape::Flat,
        ..USUAL
    },
    Structure {
        name: "near copies",
        network: Network::Clique,
        growth: TreeShape::Bushy,
        tests: Tests::LastLarge,
        has_copies: true,
        ..USUAL
    },
    Structure {
        name: "one cycle",
        sequence: Sequence::Cycle,
        network: Network::Cycle,
        grid: Grid::Spiral,
        is_zero_open: false,
        words: Words::LongPrefix,
        ..USUAL
    },
    Structure {
        name: "joined digits",
        sequence: Sequence::JoinedDigits,
        network: Network::Layers,
        is_zero_open: false,
        words: Words::Joined,
        growth: TreeShape::Bushy,
        ..USUAL
    },
    Structure {
        name: "mountain",
        sequence: Sequence::Mountain,
        network: Network::Broom,
        grid: Grid::Snake,
        is_zero_open: false,
        words: Words::Prefixes,
        target: Target::Middle,
        growth: TreeShape::Stringy,
        ..USUAL
    },
    Structure {
        name: "shuffled",
        sequence: Sequence::Shuffled,
        network: Network::ShuffledPath,
        grid: Grid::Maze,
        tests: Tests::LastLarge,
        ..USUAL
    },
    Structure {
        name: "repeated pattern",
        sequence: Sequence::Pattern,
        network: Network::LadderBackwards,
        grid: Grid::Spiral,
        words: Words::Prefixes,
        growth: TreeShape::Flat,
        has_copies: true,
        ..USUAL
    },
    Structure {
        name: "lattice",
        sequence: Sequence::AgainstMedianOrHash,
        network: Network::Lattice,
        grid: Grid::Maze,
        is_zero_open: false,
        growth: TreeShape::Bushy,
        ..USUAL
    },
];
