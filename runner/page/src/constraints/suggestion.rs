//! The facts that a word such as "sorted" may stand for, when it is said of a list.

use itertools::Itertools;
use notation::Type;
use spec::fact::{Notation, Path, Property};
use spec::rare::{symmetric, traversals};
use spec::{Data, Expr, Fact, Op, Relation, Spec};

const DISTINCT: Property = Property::Distinct(Vec::new());

#[derive(Clone, Copy, PartialEq)]
pub enum Suggestion {
    Sorted {
        descending: bool,
    },
    /// Along each row and down each column.
    SortedBothWays {
        descending: bool,
    },
    Strictly {
        descending: bool,
    },
    Distinct,
    Permutation,
    Disjoint,
    Binary,
    NonZero,
    /// The length leaves this rest, when divided by 2.
    Parity(usize),
    Square,
    SameLength,
    /// Each item is the one node to which an edge leads from its place.
    Successors,
    Rotated,
    Palindrome,
    Mountain,
    PerfectTree,
    FullTree,
    Symmetric,
    Time,
    Preorder,
    Traversal,
    Balanced,
    SearchTree,
    CompleteTree,
    Tree,
    Connected,
    Acyclic,
    NoRepeatedEdges,
}

/// What a list holds, as far as the suggestions differ by it.
#[derive(Clone, Copy, PartialEq)]
enum Form {
    Integers,
    Text,
    Table,
    Tree,
    Other,
}

impl Form {
    fn of(kind: &Type) -> Self {
        match (kind, kind.item()) {
            (Type::Tree, _) => Self::Tree,
            (Type::Text, _) | (_, Some(Type::Char)) => Self::Text,
            (_, Some(Type::Integer(_))) => Self::Integers,
            (_, Some(row)) if Self::of(row) == Self::Integers => Self::Table,
            _ => Self::Other,
        }
    }
}

impl Suggestion {
    /// The ways to read it, the strictest first. `first` is the first list that is named with this
    /// one. There are none if the list's type does not fit.
    pub fn readings(self, list: &Path, first: &Path, spec: &Spec) -> Vec<Vec<Fact>> {
        let format = &spec.format;
        let Some(item) = format.items(list) else { return Vec::new() };
        let has = |property: Property| vec![Fact::Has(list.clone(), property)];
        let length = Expr::Length(list.clone());
        let has_rows = format.items(&item).is_some();
        // What is said of a table may be meant of each of its rows.
        let parts = Vec::from_iter([list].into_iter().chain(has_rows.then_some(&item)));
        match (self, Form::of(format.kind_of(list))) {
            (Self::Distinct, Form::Table) => {
                vec![has(Property::DistinctNumbers), has(DISTINCT), vec![Fact::Has(item, DISTINCT)]]
            }
            (Self::Distinct, _) => vec![has(DISTINCT)],
            (Self::Sorted { descending }, form) if form != Form::Tree => {
                let sorted = |part: &Path| vec![Fact::Has(part.clone(), order(descending, false))];
                parts.into_iter().map(sorted).collect()
            }
            (Self::SortedBothWays { descending }, Form::Table) => {
                let name = spec.print(&Expr::Value(list.clone())).unwrap_or_default();
                let direction = if descending { "descending" } else { "ascending" };
                let line = format!("{name} is sorted in {direction} order by rows and columns");
                Vec::from_iter(spec.meaning(&line))
            }
            (Self::Strictly { descending }, form) if form != Form::Tree => {
                vec![has(order(descending, true))]
            }
            (Self::Permutation, Form::Integers) => {
                vec![permutation(list, &item, 1), permutation(list, &item, 0)]
            }
            (Self::Permutation, Form::Text) => {
                let alphabet = Fact::compare(length, Relation::Equal, Expr::at(26));
                vec![[vec![alphabet], has(DISTINCT)].concat()]
            }
            (Self::Disjoint, Form::Table) => {
                let in_order =
                    [Relation::Less, Relation::AtMost].map(|it| ends_before_next(list, it));
                let any_order =
                    [false, true].map(|may_touch| has(Property::Disjoint { may_touch }));
                in_order.into_iter().chain(any_order).collect()
            }
            (Self::Binary, _) => {
                vec![spec.cells(list).into_iter().map(|cell| bit(cell, spec)).collect()]
            }
            (Self::NonZero, Form::Integers) => {
                vec![vec![Fact::compare(Expr::Value(item), Relation::Unequal, Expr::at(0))]]
            }
            (Self::Parity(rest), _) => {
                let remainder = Expr::binary(Op::Remainder, length, Expr::at(2));
                vec![vec![Fact::compare(remainder, Relation::Equal, Expr::at(rest))]]
            }
            (Self::Square, _) if has_rows => {
                vec![vec![Fact::compare(length, Relation::Equal, Expr::Length(item))]]
            }
            (Self::SameLength, _) => {
                let row = Expr::Length(item.clone());
                let rows = vec![Fact::compare(row.clone(), Relation::Equal, row.of_first_items())];
                let as_first = Fact::compare(length, Relation::Equal, Expr::Length(first.clone()));
                let as_first = Vec::from_iter((list != first).then_some(as_first));
                has_rows.then_some(rows).into_iter().chain([as_first]).collect()
            }
            (Self::Successors, Form::Integers) => vec![vec![
                Fact::compare(Expr::Value(item.clone()), Relation::Less, length),
                Fact::compare(Expr::Value(item), Relation::Unequal, Expr::Index(0)),
            ]],
            (Self::Rotated, Form::Integers) => vec![has(Property::RotatedSorted)],
            (Self::Palindrome, Form::Integers | Form::Text) => vec![has(Property::Palindrome)],
            (Self::Mountain, Form::Integers) => vec![has(Property::Mountain)],
            (Self::PerfectTree, Form::Tree) => vec![has(Property::PerfectTree)],
            (Self::FullTree, Form::Tree) => vec![has(Property::FullTree)],
            (Self::Symmetric, Form::Table) => {
                Vec::from_iter(symmetric::fact(list).map(|it| vec![it]))
            }
            (Self::Time, _) => {
                let strings = parts.into_iter().filter(|part| *format.kind_of(part) == Type::Text);
                let time = |(string, has_seconds): (&Path, bool)| {
                    vec![Fact::Has(
                        string.clone(),
                        Property::Written(Notation::Time { has_seconds }),
                    )]
                };
                strings.cartesian_product([false, true]).map(time).collect()
            }
            (Self::Preorder, Form::Integers) => vec![has(Property::Preorder)],
            (Self::Traversal, _) => {
                Vec::from_iter(traversals::facts(format, std::slice::from_ref(list)))
            }
            (Self::Balanced, Form::Text) => vec![has(Property::Balanced)],
            (Self::SearchTree, Form::Tree) => vec![has(Property::SearchTree)],
            (Self::CompleteTree, Form::Tree) => vec![has(Property::CompleteTree)],
            (Self::Tree, Form::Integers) => vec![has(Property::Parents)],
            (Self::Tree, Form::Table) => vec![has(Property::Forest)],
            (Self::Connected, Form::Table) => {
                vec![has(Property::Connected(None)), has(Property::ConnectedLists)]
            }
            (Self::Acyclic, Form::Table) => vec![has(Property::Acyclic)],
            // A directed graph may have an edge each way.
            (Self::NoRepeatedEdges, Form::Table) => {
                vec![has(Property::NoRepeatedEdges), has(Property::Distinct(vec![0, 1]))]
            }
            _ => Vec::new(),
        }
    }

    /// Whether it speaks of what the input was made from: the list before it was rotated, or the
    /// tree that a list traverses or has the parents of. A binary tree is a tree anyway.
    pub fn is_of_the_origin(self, spec: &Spec) -> bool {
        let is_known = |test: fn(&Fact) -> bool| spec.stated().any(test);
        let is_traversed = || {
            is_known(|it| matches!(it, Fact::Has(_, Property::Preorder) | Fact::Traversals { .. }))
        };
        let has_binary_tree = || {
            !spec.format.parameters(|kind| *kind.item().unwrap_or(kind) == Type::Tree).is_empty()
        };
        match self {
            Self::Sorted { .. } => {
                is_known(|it| matches!(it, Fact::Has(_, Property::RotatedSorted)))
            }
            Self::SearchTree => is_traversed(),
            Self::Tree => is_traversed() || has_binary_tree(),
            Self::Connected | Self::Acyclic => {
                is_known(|it| matches!(it, Fact::Has(_, Property::Parents)))
            }
            _ => false,
        }
    }
}

fn order(descending: bool, strict: bool) -> Property {
    Property::Sorted { column: None, descending, strict }
}

fn permutation(list: &Path, item: &Path, first: usize) -> Vec<Fact> {
    let relation = if first == 0 { Relation::Less } else { Relation::AtMost };
    vec![
        Fact::compare(Expr::at(first), Relation::AtMost, Expr::Value(item.clone())),
        Fact::compare(Expr::Value(item.clone()), relation, Expr::Length(list.clone())),
        Fact::Has(list.clone(), DISTINCT),
    ]
}

/// `spans[i][1] < spans[i + 1][0]`.
fn ends_before_next(spans: &Path, relation: Relation) -> Vec<Fact> {
    let cell =
        |row: Expr, column: usize| Expr::Value([&spans[..], &[row, Expr::at(column)]].concat());
    let next = Expr::binary(Op::Add, Expr::Index(0), Expr::at(1));
    vec![Fact::compare(cell(Expr::Index(0), 1), relation, cell(next, 0))]
}

fn bit(cell: Path, spec: &Spec) -> Fact {
    let zero = if *spec.format.kind_of(&cell) == Type::Char { '0' as i64 } else { 0 };
    Fact::Has(cell, Property::OneOf(vec![Data::Number(zero), Data::Number(zero + 1)]))
}
