//! How often the values of a list occur.

use super::idiom::{Idiom, Line, is_integers};
use crate::data::Data;
use crate::fact::{Expr, Fact, Frequencies, Op, Path, Property};

pub(super) const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &["appear|occur|出现", "once|一次", "twice|(two|three) times|两次|三次"],
        allows: Some(
            "{Numbers}|{Except}|but|other|exactly|one|数字|除|除了|外|之外|其余|其他|其它|某个|恰|恰好|唯有",
        ),
        meaning: all_but,
    },
    Idiom {
        needs: &["(majority|dominant) element|(多数|支配|主要)元素"],
        allows: Some("{ExactlyOne}|exist|one|有且只有|有且仅有|恰好|非空"),
        meaning: |line| line.each_has(is_integers, Property::Frequencies(Frequencies::Majority)),
    },
    Idiom {
        needs: &["repeated|appear|occur|重复|出现", "one|一个"],
        allows: Some("{Numbers}|{Distinct}|exactly|them|恰|恰好"),
        meaning: half,
    },
    Idiom {
        needs: &["only once|一次", "two or more times|more than once|出现多次"],
        allows: Some("{Numbers}|{Except}|appear|exactly one|one|出现|除|外|其余"),
        meaning: |line| line.each_has(is_integers, Property::Frequencies(Frequencies::OneRepeated)),
    },
];

/// "Each value appears twice, except for two that appear once."
fn all_but(line: &Line<'_>) -> Option<Vec<Fact>> {
    let singles = match line.numbers()?[..] {
        [] if line.has("one|某个|一个") => 1,
        [singles @ 1..=9] => singles as usize,
        _ => return None,
    };
    let times = if line.has("three times|三次") { 3 } else { 2 };
    Some(facts(&line.subject(is_integers)?, Frequencies::AllBut { times, singles }))
}

/// "One value is repeated n times", in a list of 2n. It may add that there are n + 1 values.
fn half(line: &Line<'_>) -> Option<Vec<Fact>> {
    let list = line.subject(is_integers)?;
    let values = half_of(&list).plus(1);
    let (times, before) = line.amounts.split_last()?;
    let is_half = *times == half_of(&list) && (before.is_empty() || before == [values]);
    is_half.then(|| facts(&list, Frequencies::Half))
}

pub(crate) fn half_of(list: &Path) -> Expr {
    Expr::binary(Op::Divide, Expr::Length(list.clone()), Expr::at(2))
}

pub(super) fn facts(list: &Path, wanted: Frequencies) -> Vec<Fact> {
    let length = Expr::Length(list.clone());
    let leaves = |divisor: usize, rest: usize| {
        let remainder = Expr::binary(Op::Remainder, length.clone(), Expr::at(divisor));
        Fact::equal(remainder, Expr::at(rest))
    };
    let mut facts = match wanted {
        Frequencies::AllBut { times, singles } => {
            vec![Fact::at_most(Expr::at(singles), length.clone()), leaves(times, singles % times)]
        }
        Frequencies::Half => vec![leaves(2, 0)],
        Frequencies::Majority | Frequencies::OneRepeated => Vec::new(),
    };
    facts.push(Fact::Has(list.clone(), Property::Frequencies(wanted)));
    facts
}

/// How often each different item occurs, the rarest first.
pub(super) fn tally(items: &[Data]) -> Vec<usize> {
    let mut sorted = Vec::from_iter(items);
    sorted.sort_unstable();
    let mut counts = Vec::from_iter(sorted.chunk_by(|a, b| a == b).map(<[_]>::len));
    counts.sort_unstable();
    counts
}

pub(crate) fn holds(items: &[Data], wanted: Frequencies) -> bool {
    let counts = tally(items);
    let (&most, others) = counts.split_last().unwrap_or((&0, &[]));
    let are_single = |counts: &[usize]| counts.iter().all(|&count| count == 1);
    match wanted {
        Frequencies::AllBut { times, singles } => counts
            .split_at_checked(singles)
            .is_some_and(|(few, rest)| are_single(few) && rest.iter().all(|&it| it == times)),
        Frequencies::Majority => 2 * most > items.len(),
        Frequencies::Half => 2 * most == items.len() && are_single(others),
        Frequencies::OneRepeated => most > 1 && are_single(others),
    }
}
