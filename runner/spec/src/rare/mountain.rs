//! A list that rises strictly to a peak, and then falls strictly. The peak is at neither end.

use super::idiom::{Idiom, is_integers};
use super::printed::{Names, Printed};
use crate::data::Data;
use crate::fact::{Expr, Fact, Path, Property, Relation};

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["mountain|山脉|山形"],
    allows: Some("integer|整数"),
    meaning: |line| Some(facts(&line.bare()?.subject(is_integers)?)),
}];

pub fn facts(list: &Path) -> Vec<Fact> {
    let length = Fact::compare(Expr::at(3), Relation::AtMost, Expr::Length(list.clone()));
    vec![length, Fact::Has(list.clone(), Property::Mountain)]
}

pub(super) fn print(fact: &Fact, names: &Names<'_>) -> Option<Printed> {
    let Fact::Has(list, Property::Mountain) = fact else { return None };
    names.says(list, "is a mountain", facts(list))
}

pub(crate) fn holds(items: &[Data]) -> bool {
    let peak = items.windows(2).take_while(|pair| pair[0] < pair[1]).count();
    peak > 0 && peak + 1 < items.len() && items[peak..].is_sorted_by(|a, b| a > b)
}
