//! One list is what is left of another when some items are taken out.

use super::idiom::Idiom;
use crate::data::Data;
use crate::fact::{Expr, Fact};

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["subsequence|子序列"],
    allows: Some("{Strings}|appear|occur"),
    meaning: |line| {
        let [part, whole] = line.two_lists()?;
        let is_shorter = Fact::at_most(Expr::Length(part.clone()), Expr::Length(whole.clone()));
        Some(vec![is_shorter, Fact::Subsequence { part, whole }])
    },
}];

pub(crate) fn holds(part: &[Data], whole: &[Data]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|item| rest.any(|other| other == item))
}
