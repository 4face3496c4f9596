//! Two items at different places add up to a target.

use std::collections::HashMap;

use super::idiom::{Idiom, Line, is_integers};
use crate::data::Data;
use crate::fact::{Expr, Fact};

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &[
        "(exactly|at least) one pair|(恰好?|至少)有一对",
        "adds up to|sums to|(的|之)和(为|是|等于)",
    ],
    allows: Some("{Numbers}"),
    meaning,
}];

fn meaning(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [Expr::Value(target)] = &line.amounts[..] else { return None };
    let list = line.subject(is_integers)?;
    if list.len() > 1 || target.len() > 1 {
        return None;
    }
    let length = Fact::at_most(Expr::at(2), Expr::Length(list.clone()));
    let is_unique = line.has("exactly|恰");
    Some(vec![length, Fact::PairSum { list, target: target.clone(), is_unique }])
}

pub(crate) fn holds(items: &[Data], target: i64, is_unique: bool) -> bool {
    let mut earlier = HashMap::new();
    let mut pairs = 0_usize;
    for number in items.iter().filter_map(Data::number).map(i128::from) {
        pairs += earlier.get(&(i128::from(target) - number)).unwrap_or(&0);
        *earlier.entry(number).or_insert(0) += 1;
    }
    pairs == 1 || (pairs > 1 && !is_unique)
}
