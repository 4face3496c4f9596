//! What a constraint means, apart from how it was put.

use crate::data::Data;
pub use crate::expr::{Expr, Op, Path, last_index, within};

/// A fact has at most this many index variables. The last ones count calls and test cases.
pub const INDICES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub sides: [Expr; 2],
    pub relation: Relation,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    /// It holds wherever all of the conditions do.
    Compare(Comparison, Vec<Comparison>),
    /// Everything at the path has the property.
    Has(Path, Property),
    /// Every number at `part` is in the list, or none is.
    Among { part: Path, list: Path, is_member: bool },
    /// The two lists have the same items, in any order.
    Rearranges(Path, Path),
    /// Two strings or lists are not the same.
    Differs(Path, Path),
    /// Every call in the list `later` comes after some call in the list `earlier`.
    CalledAfter { earlier: Path, later: Path },
    /// The list has at least and at most so many of the unit.
    Counts { list: Path, unit: Unit, least: Expr, most: Expr },
    /// `part` is what is left of `whole` when some items are taken out.
    Subsequence { part: Path, whole: Path },
    /// Two items at different places add up to the target.
    PairSum { list: Path, target: Path, is_unique: bool },
    /// `other` lists the nodes of the same binary tree, in preorder or else in postorder.
    Traversals { inorder: Path, other: Path, is_preorder: bool },
    /// The edges, taken without their direction, lead from one node to the other.
    Joined { edges: Path, ends: [Expr; 2] },
    /// Each call in `adds` stores an item, and each in `takes` removes one. Those in `takes` and
    /// `looks` come only while an item is stored.
    NeverEmpty { adds: Path, takes: Vec<Path>, looks: Vec<Path> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    /// Runs of characters between spaces.
    Words,
    DifferentItems,
}

/// How often the values of a list occur.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frequencies {
    /// `singles` values occur once, and all others `times` times.
    AllBut { times: usize, singles: usize },
    /// One value fills more than half of the list.
    Majority,
    /// One value fills half of the list, and the others occur once.
    Half,
    /// One value occurs several times, and the others once.
    OneRepeated,
}

/// What a string stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    /// `HH:MM` or `HH:MM:SS`, on a clock of 24 hours.
    Time {
        has_seconds: bool,
    },
    /// `YYYY-MM-DD`, from the first of the years to the last.
    Date {
        years: [i64; 2],
    },
    Ipv4,
    /// A decimal number without leading zeros.
    Numeral {
        low: i128,
        high: i128,
    },
}

/// How a list with one row for each node gives a rooted tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TreeTable {
    pub links: Links,
    /// The number of the first row's node.
    pub first: i64,
    /// What stands for no node. It is below `first`.
    pub none: i64,
    pub is_root_first: bool,
}

/// The columns of a [`TreeTable`] that hold nodes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Links {
    /// With no column, a row is just the parent.
    Parent(Option<usize>),
    /// The left child and the right one.
    Children([usize; 2]),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Property {
    /// In ascending order.
    OneOf(Vec<Data>),
    /// No two items agree in all of these columns. With no columns, no two are equal.
    Distinct(Vec<usize>),
    /// No number comes twice, at any depth.
    DistinctNumbers,
    Sorted {
        column: Option<usize>,
        descending: bool,
        strict: bool,
    },
    /// The number occurs at least and at most so often, at any depth.
    Occurs {
        number: i64,
        least: usize,
        most: usize,
    },
    /// It starts with this number only if that is all of it.
    NoLeading(i64),
    NoOuterSpaces,
    SingleSpaces,
    /// Its brackets match, of all three kinds.
    Balanced,
    Palindrome,
    /// It rises strictly to a peak, and then falls strictly. The peak is at neither end.
    Mountain,
    /// It is in ascending order, once some items are moved from its start to its end.
    RotatedSorted,
    /// Each row starts above the end of the row before it.
    RowsAscend,
    /// No two rows overlap, as intervals from their first column to their second.
    Disjoint {
        may_touch: bool,
    },
    /// Jumps lead from the first item to the last. An item is the longest jump from its place.
    EndIsReachable,
    Frequencies(Frequencies),
    Written(Notation),
    /// No word has more characters.
    LongestWord(usize),
    /// It lists the values of a search tree in preorder.
    Preorder,
    SearchTree,
    CompleteTree,
    /// All of its levels are full.
    PerfectTree,
    /// No node has just one child.
    FullTree,
    /// Item i is the parent of node i, and the one root has none.
    Parents,
    TreeTable(TreeTable),
    /// Item u lists the neighbours of node u, and each of them lists u.
    SymmetricLists,
    /// Such lists join all nodes.
    ConnectedLists,
    /// The rest are about a list of edges, whose first two columns are nodes.
    NoRepeatedEdges,
    /// The edges join all nodes, of which there are so many if that is known.
    Connected(Option<Expr>),
    /// Taken without their direction, the edges have no cycle.
    Forest,
    /// Taken with their direction, the edges have no cycle.
    Acyclic,
}

impl Property {
    pub fn is_of_a_graph(&self) -> bool {
        matches!(self, Self::NoRepeatedEdges | Self::Connected(_) | Self::Forest | Self::Acyclic)
    }
}

impl Relation {
    pub fn is_order(self) -> bool {
        matches!(self, Self::Less | Self::AtMost)
    }

    /// How far the right side of an order must lie above the left one.
    pub fn gap(self) -> i128 {
        i128::from(self == Self::Less)
    }
}

impl Comparison {
    pub fn leaves(&self) -> Vec<&Expr> {
        self.sides.iter().flat_map(Expr::leaves).collect()
    }

    pub fn map(&self, replace: &dyn Fn(&Expr) -> Option<Expr>) -> Self {
        Self { sides: self.sides.each_ref().map(|side| side.map(replace)), relation: self.relation }
    }
}

impl Fact {
    /// Whether it says how the string at `path` is written, or each string in the list there.
    pub fn states_syntax_of(&self, path: &[Expr]) -> bool {
        matches!(self, Self::Has(string, Property::Written(_)) if string.starts_with(path))
    }

    pub fn compare(left: Expr, relation: Relation, right: Expr) -> Self {
        Self::Compare(Comparison { sides: [left, right], relation }, Vec::new())
    }

    pub fn at_most(low: Expr, high: Expr) -> Self {
        Self::compare(low, Relation::AtMost, high)
    }

    pub fn equal(left: Expr, right: Expr) -> Self {
        Self::compare(left, Relation::Equal, right)
    }

    /// Its comparison, if that holds everywhere.
    pub fn unconditional(&self) -> Option<&Comparison> {
        let Self::Compare(comparison, conditions) = self else { return None };
        conditions.is_empty().then_some(comparison)
    }
}

/// Those of all the parts, unless one has none to give.
pub fn all_facts<T>(parts: impl IntoIterator<Item = Option<Vec<T>>>) -> Option<Vec<T>> {
    let mut all = Vec::new();
    for part in parts {
        all.extend(part?);
    }
    Some(all)
}
