//! A list that rises strictly to a peak, and then falls strictly. The peak is at neither end.

use messages::say;

use super::idiom::{Idiom, Line, is_integers};
use super::names::Names;
use crate::data::Data;
use crate::fact::{Expr, Fact, Property, Relation};

pub(super) const IDIOMS: &[Idiom] =
    &[Idiom { needs: &["mountain|山脉|山形"], allows: Some("integer|整数"), meaning }];

fn meaning(line: &Line<'_>) -> Option<Vec<Fact>> {
    let list = line.bare()?.subject(is_integers)?;
    let length = Fact::compare(Expr::at(3), Relation::AtMost, Expr::Length(list.clone()));
    Some(vec![length, Fact::Has(list, Property::Mountain)])
}

pub(super) fn print(fact: &Fact, names: &Names<'_>) -> Option<String> {
    let Fact::Has(list, Property::Mountain) = fact else { return None };
    Some(say!(facts.mountain, name = names.of(list)?))
}

pub(crate) fn holds(items: &[Data]) -> bool {
    let peak = items.windows(2).take_while(|pair| pair[0] < pair[1]).count();
    peak > 0 && peak + 1 < items.len() && items[peak..].is_sorted_by(|a, b| a > b)
}
