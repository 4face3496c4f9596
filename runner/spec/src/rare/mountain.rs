//! A list that rises strictly to a peak, and then falls strictly. The peak is at neither end.

use super::idiom::{Idiom, Line, is_integers};
use crate::data::Data;
use crate::fact::{Expr, Fact, Property};

pub(super) const IDIOMS: &[Idiom] =
    &[Idiom { needs: &["mountain|山脉|山形"], allows: Some("integer|整数"), meaning }];

fn meaning(line: &Line<'_>) -> Option<Vec<Fact>> {
    let list = line.bare()?.subject(is_integers)?;
    let length = Fact::at_most(Expr::at(3), Expr::Length(list.clone()));
    Some(vec![length, Fact::Has(list, Property::Mountain)])
}

pub(crate) fn holds(items: &[Data]) -> bool {
    let peak = items.windows(2).take_while(|pair| pair[0] < pair[1]).count();
    peak > 0 && peak + 1 < items.len() && items[peak..].is_sorted_by(|a, b| a > b)
}
