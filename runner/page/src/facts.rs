//! Facts that several readers state.

use itertools::Itertools;
use spec::fact::{Path, Property};
use spec::{Data, Expr, Fact, Relation};

pub fn at_most(low: Expr, high: Expr) -> Fact {
    Fact::compare(low, Relation::AtMost, high)
}

pub fn one_of(path: Path, numbers: impl IntoIterator<Item = i64>) -> Fact {
    let choices = numbers.into_iter().sorted().dedup().map(Data::Number);
    Fact::Has(path, Property::OneOf(choices.collect()))
}

/// The item is one of the `size` numbers from `first` on, which is 0 or 1.
pub fn numbered(item: Expr, size: Expr, first: usize) -> Vec<Fact> {
    let below = if first == 0 { Relation::Less } else { Relation::AtMost };
    vec![at_most(Expr::at(first), item.clone()), Fact::compare(item, below, size)]
}
