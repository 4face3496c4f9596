//! One list is what is left of another when some items are taken out.

use messages::say;

use super::idiom::Idiom;
use super::names::Names;
use crate::data::Data;
use crate::fact::{Expr, Fact, Path, Relation};

pub(super) const IDIOMS: &[Idiom] = &[Idiom {
    needs: &["subsequence|子序列"],
    allows: Some("{Strings}|appear|occur"),
    meaning: |line| line.two_lists().map(|[part, whole]| facts(&part, &whole)),
}];

fn facts(part: &Path, whole: &Path) -> Vec<Fact> {
    vec![
        Fact::compare(Expr::Length(part.clone()), Relation::AtMost, Expr::Length(whole.clone())),
        Fact::Subsequence { part: part.clone(), whole: whole.clone() },
    ]
}

pub(super) fn print(fact: &Fact, names: &Names<'_>) -> Option<String> {
    let Fact::Subsequence { part, whole } = fact else { return None };
    Some(say!(facts.subsequence, name = names.of(part)?, other = names.of(whole)?))
}

pub(crate) fn holds(part: &[Data], whole: &[Data]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|item| rest.any(|other| other == item))
}
