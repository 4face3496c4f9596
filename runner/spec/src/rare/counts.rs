//! How many different items a list has, or how many words a string.

use notation::Type;

use super::frequencies::{self, half_of, tally};
use super::idiom::{Idiom, Line, is_sequence, is_text};
use crate::data::Data;
use crate::fact::{Expr, Fact, Frequencies, Path, Unit};

pub(crate) const NO_LIMIT: Expr = Expr::Number(i128::MAX);

pub(super) const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &["{Distinct}"],
        allows: Some("{AtLeast}|{AtMost}|{Numbers}|{Characters}|exactly|letter|恰好|数字|字母"),
        meaning: different_items,
    },
    Idiom {
        needs: &["number of {Distinct}|不同|不相同", "range|范围"],
        allows: Some("{Numbers}|{Characters}|{Words}|string|数量|个数|数目"),
        meaning: |line| {
            // "The number of unique words[i]" counts the items of `words`.
            let mut list = line.subject(|kind| kind.item().is_some() || *kind == Type::Text)?;
            list.pop_if(|step| step.is_index());
            up_to_count(line, Unit::DifferentItems, &list)
        },
    },
    Idiom {
        needs: &["number of words|单词的?(数目|数量|总量)|单词数", "range|范围"],
        allows: Some("{Strings}"),
        meaning: |line| {
            let text = line.subject(is_text)?;
            match &line.amounts[..] {
                [least @ Expr::Number(_), most @ Expr::Number(_)] if line.has("]") => {
                    Some(facts(&text, Unit::Words, least, most))
                }
                _ => up_to_count(line, Unit::Words, &text),
            }
        },
    },
    Idiom {
        needs: &["word|单词", "{AtLeast}|{AtMost}"],
        allows: Some("{Strings}"),
        meaning: words_at_one_end,
    },
];

fn different_items(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [count] = &line.amounts[..] else { return None };
    let list = line.subject(is_sequence)?;
    // A bare number before "distinct integers" may be the list's length, or "两个不同的" name two things.
    if !line.has("{AtLeast}|{AtMost}|exactly|contain~|恰好|包含") || !line.quoted.is_empty() {
        return None;
    }
    let least = if line.has("{AtMost}") { Expr::at(0) } else { count.clone() };
    let most = if line.has("{AtLeast}") { NO_LIMIT } else { count.clone() };
    if least == most && least == half_of(&list).plus(1) {
        // Only this way to have so many values can be made, and it is the one that pages mean.
        return Some(frequencies::facts(&list, Frequencies::Half));
    }
    let is_argument = matches!(&least, Expr::Value(path) if path.len() == 1 && list.len() == 1);
    let can_be_made = most.constant().is_some() && (least.constant().is_some() || is_argument);
    can_be_made.then(|| facts(&list, Unit::DifferentItems, &least, &most))
}

/// "s has at least 2 words."
fn words_at_one_end(line: &Line<'_>) -> Option<Vec<Fact>> {
    let count = match line.numbers()?[..] {
        [] if line.has("一个") => Expr::at(1),
        [count @ (1..)] => Expr::Number(count),
        _ => return None,
    };
    let [least, most] =
        if line.has("{AtLeast}") { [count, NO_LIMIT] } else { [Expr::at(0), count] };
    Some(facts(&line.subject(is_text)?, Unit::Words, &least, &most))
}

/// "k is in the range [1, the number of …]", where `list` is what is counted in.
fn up_to_count(line: &Line<'_>, unit: Unit, list: &Path) -> Option<Vec<Fact>> {
    let [number @ Expr::Value(path), Expr::Number(1)] = &line.amounts[..] else { return None };
    if path.len() > 1 || list.len() > 1 || !line.has("[1,") {
        return None;
    }
    let positive = Fact::at_most(Expr::at(1), number.clone());
    Some([vec![positive], facts(list, unit, number, &NO_LIMIT)].concat())
}

fn facts(list: &Path, unit: Unit, least: &Expr, most: &Expr) -> Vec<Fact> {
    // Words need spaces between them.
    let shortest = match (unit, least.constant()) {
        (Unit::Words, Some(words)) => Expr::Number(words.saturating_mul(2) - 1),
        _ => least.clone(),
    };
    let count = Fact::Counts { list: list.clone(), unit, least: least.clone(), most: most.clone() };
    vec![Fact::at_most(shortest, Expr::Length(list.clone())), count]
}

pub(super) fn words(characters: &[Data]) -> impl Iterator<Item = &[Data]> {
    characters.split(|it| *it == Data::Number(' ' as i64)).filter(|word| !word.is_empty())
}

pub(crate) fn count(items: &[Data], unit: Unit) -> usize {
    match unit {
        Unit::Words => words(items).count(),
        Unit::DifferentItems => tally(items).len(),
    }
}
