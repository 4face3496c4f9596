//! The facts that a word such as "sorted" may stand for, when it is said of a list.

use itertools::Itertools;
use notation::Type;
use spec::fact::{Notation, Path, Property};
use spec::rare::{symmetric, traversals};
use spec::{Expr, Fact, Op, Relation, Spec};

use crate::facts::{numbered, one_of};

const DISTINCT: Property = Property::Distinct(Vec::new());

#[derive(PartialEq)]
pub enum Suggestion {
    /// A list of one of these forms has the property.
    Has(&'static [Form], Property),
    Sorted,
    /// Along each row and down each column.
    SortedBothWays,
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
    Symmetric,
    Time,
    Traversal,
    Tree,
    Connected,
    NoRepeatedEdges,
}

/// What a list holds, as far as the suggestions differ by it.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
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
    pub fn readings(
        &self,
        list: &Path,
        first: &Path,
        descending: bool,
        spec: &Spec,
    ) -> Vec<Vec<Fact>> {
        let format = &spec.format;
        let Some(item) = format.items(list) else { return Vec::new() };
        let has = |property: Property| vec![Fact::Has(list.clone(), property)];
        let length = Expr::Length(list.clone());
        let has_rows = format.items(&item).is_some();
        // What is said of a table may be meant of each of its rows.
        let parts = Vec::from_iter([list].into_iter().chain(has_rows.then_some(&item)));
        match (self, Form::of(format.kind_of(list))) {
            (Self::Has(forms, property), form) if forms.contains(&form) => {
                vec![has(property.clone())]
            }
            (Self::Distinct, Form::Table) => {
                vec![has(Property::DistinctNumbers), has(DISTINCT), vec![Fact::Has(item, DISTINCT)]]
            }
            (Self::Distinct, _) => vec![has(DISTINCT)],
            (Self::Sorted, form) if form != Form::Tree => {
                let sorted = |part: &Path| vec![Fact::Has(part.clone(), order(descending, false))];
                parts.into_iter().map(sorted).collect()
            }
            (Self::SortedBothWays, Form::Table) => {
                let name = spec.print(&Expr::Value(list.clone())).unwrap_or_default();
                let direction = if descending { "descending" } else { "ascending" };
                let line = format!("{name} is sorted in {direction} order by rows and columns");
                Vec::from_iter(spec.meaning(&line))
            }
            (Self::Permutation, Form::Integers) => {
                let from = |first| numbered(Expr::Value(item.clone()), length.clone(), first);
                [1, 0].map(|first| [from(first), has(DISTINCT)].concat()).into()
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
                vec![vec![Fact::compare(remainder, Relation::Equal, Expr::at(*rest))]]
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
            (Self::Symmetric, Form::Table) => {
                Vec::from_iter(symmetric::fact(list).map(|it| vec![it]))
            }
            (Self::Time, _) => {
                let strings = parts.into_iter().filter(|part| *format.kind_of(part) == Type::Text);
                let times = [false, true].map(|has_seconds| Notation::Time { has_seconds });
                let written =
                    |(string, time): (&Path, _)| Fact::Has(string.clone(), Property::Written(time));
                strings.cartesian_product(times).map(|it| vec![written(it)]).collect()
            }
            (Self::Traversal, _) => {
                Vec::from_iter(traversals::facts(format, std::slice::from_ref(list)))
            }
            (Self::Tree, Form::Integers) => vec![has(Property::Parents)],
            (Self::Tree, Form::Table) => vec![has(Property::Forest)],
            (Self::Connected, Form::Table) => {
                vec![has(Property::Connected(None)), has(Property::ConnectedLists)]
            }
            // A directed graph may have an edge each way.
            (Self::NoRepeatedEdges, Form::Table) => {
                vec![has(Property::NoRepeatedEdges), has(Property::Distinct(vec![0, 1]))]
            }
            _ => Vec::new(),
        }
    }

    /// Whether it speaks of what the input was made from: the list before it was rotated, or the
    /// tree that a list traverses or has the parents of. A binary tree is a tree anyway.
    pub fn is_of_the_origin(&self, spec: &Spec) -> bool {
        let has = |property| spec.properties().any(|it| *it == property);
        let has_traversals = spec.stated().any(|it| matches!(it, Fact::Traversals { .. }));
        let is_traversed = has_traversals || has(Property::Preorder);
        let is_binary_tree = |kind: &Type| *kind.item().unwrap_or(kind) == Type::Tree;
        match self {
            Self::Sorted => has(Property::RotatedSorted),
            Self::Has(_, Property::SearchTree) => is_traversed,
            Self::Tree => is_traversed || !spec.format.parameters(is_binary_tree).is_empty(),
            Self::Connected | Self::Has(_, Property::Acyclic) => has(Property::Parents),
            _ => false,
        }
    }
}

pub const fn order(descending: bool, strict: bool) -> Property {
    Property::Sorted { column: None, descending, strict }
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
    one_of(cell, [zero, zero + 1])
}
