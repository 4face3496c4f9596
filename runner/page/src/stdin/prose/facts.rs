//! The facts that only the layout's reader can know: those of strings, and those of numbers that the
//! page does not name.

use notation::Type;
use spec::data::FLOAT_SCALE;
use spec::fact::Property;
use spec::words::{Kind, Match, Text};
use spec::{Data, Expr, Fact, Op, Relation};

use super::operands::formula_of;
use crate::stdin::layout::{Layout, item_of};

const UPPER_BOUND: &str = "({AtMost}|最大长度为|最多包含) limit={Formula}";
const RANGE: &str = "(均在|都在|范围(是|为|在)|between|(range|integers|numbers) from) \
    low={Formula} ({To}|'~'|and) high={Formula}";

/// `word` is the path of a string or a character.
pub fn consists_of(layout: &Layout, word: &[Expr], mut alphabet: Vec<char>) -> Option<Fact> {
    let is_string = layout.format.kind_at(word) == Some(&Type::Text);
    let character = if is_string { item_of(word)? } else { word.to_vec() };
    alphabet.sort_unstable();
    alphabet.dedup();
    let codes = alphabet.into_iter().map(|it| Data::Number(it as i64));
    Some(Fact::Has(character, Property::OneOf(codes.collect())))
}

/// These keep a string a number.
pub fn of_huge_number(layout: &Layout, word: &[Expr], digits: i128) -> Vec<Fact> {
    let mut all = Vec::from_iter(consists_of(layout, word, ('0'..='9').collect()));
    all.push(Fact::Has(word.to_vec(), Property::NoLeading('0' as i64)));
    all.push(at_most(Expr::Length(word.to_vec()), Expr::Number(digits)));
    all
}

pub fn longest(layout: &Layout, string: &[Expr], text: &Text) -> Option<Fact> {
    Some(at_most(Expr::Length(string.to_vec()), limit(layout, text, UPPER_BOUND)?))
}

/// What the text says of the whole list that has the number at `word` and nothing else.
pub fn arrangement(layout: &Layout, word: &[Expr], text: &Text) -> Vec<Fact> {
    let Some(at) = word.iter().rposition(|step| matches!(step, Expr::Index(_))) else {
        return Vec::new();
    };
    let (list, within) = word.split_at(at);
    let mut all = Vec::new();
    let is_permutation = text.has("{Permutation}|一个排列");
    if is_permutation && !text.has("from 0|0 (到|'~'|, 1)") {
        let length = layout.format.implied.iter().find_map(|fact| match fact {
            Fact::Compare(comparison, _) if comparison.sides[0] == Expr::Length(list.to_vec()) => {
                Some(comparison.sides[1].clone())
            }
            _ => None,
        });
        all.extend(length.into_iter().flat_map(|length| between(Expr::at(1), word, length)));
    }
    let is_distinct = text.has("distinct|different|互不相同|各不相同")
        && !text.has("not necessarily|不一定|不保证");
    if is_permutation || is_distinct {
        let columns = if within.len() > 1 { vec![0] } else { Vec::new() };
        all.push(Fact::Has(list.to_vec(), Property::Distinct(columns)));
    }
    all
}

/// Of the number at `word`. A decimal is held scaled, so its bounds are too.
pub fn bounds(layout: &Layout, word: &[Expr], text: &Text, is_alone: bool) -> Vec<Fact> {
    let mut all = plain_bounds(layout, word, text, is_alone);
    if layout.format.kind_at(word) != Some(&Type::Float) {
        return all;
    }
    for fact in &mut all {
        let Fact::Compare(comparison, _) = fact else { continue };
        for side in
            comparison.sides.iter_mut().filter(|side| side.path().is_none_or(|path| path != word))
        {
            *side = Expr::binary(Op::Multiply, side.clone(), Expr::Number(FLOAT_SCALE.into()));
        }
    }
    all
}

/// With several numbers on a line, only what stands before the noun is said of them all.
fn plain_bounds(layout: &Layout, word: &[Expr], whole: &Text, is_alone: bool) -> Vec<Fact> {
    let noun = whole.find("整数|自然数|integer|number");
    let before_noun = noun.map_or(whole.slice(..0), |noun| noun.before);
    let text = if is_alone { whole } else { &before_noun };
    if is_alone && text.has("0 (或|or) 1|1 (或|or) 0|非0即1") {
        return between(Expr::at(0), word, Expr::at(1));
    }
    let ends = |found: Match| captured(layout, &found, "low").zip(captured(layout, &found, "high"));
    if let Some((low, high)) =
        text.find_all(RANGE).filter_map(ends).find(|(low, _)| low.constant().is_some())
    {
        return between(low, word, high);
    }
    let value = Expr::Value(word.to_vec());
    let mut all = Vec::new();
    if before_noun.has("{NonNegative}") || text.has("自然数") {
        all.push(at_most(Expr::at(0), value.clone()));
    } else if before_noun.has("正 $|positive|natural") {
        all.push(at_most(Expr::at(1), value.clone()));
    }
    if let Some(most) = limit(layout, text, UPPER_BOUND) {
        if let Some(size) = most.constant().filter(|_| text.has("绝对值|absolute")) {
            all.push(at_most(Expr::Number(-size), value.clone()));
        }
        all.push(at_most(value.clone(), most));
    }
    if let Some(limit) = limit(layout, text, "{Below} limit={Formula}")
        .filter(|_| !text.has("不小于|(not|no) {Below}"))
    {
        all.push(Fact::compare(value, Relation::Less, limit));
    }
    all
}

fn at_most(low: Expr, high: Expr) -> Fact {
    Fact::compare(low, Relation::AtMost, high)
}

fn between(low: Expr, word: &[Expr], high: Expr) -> Vec<Fact> {
    let value = Expr::Value(word.to_vec());
    vec![at_most(low, value.clone()), at_most(value, high)]
}

/// The first number that the pattern captures as `limit`.
fn limit(layout: &Layout, text: &Text, pattern: &str) -> Option<Expr> {
    let mut all = text.find_all(pattern).filter_map(|found| captured(layout, &found, "limit"));
    all.find(|limit| limit.constant().is_some())
}

fn captured(layout: &Layout, found: &Match, name: &str) -> Option<Expr> {
    // "1,500" and "10 000" would be cut short.
    if found.after.starts_with("(, {joined})? {number}") {
        return None;
    }
    let mut spelled = String::new();
    for token in found.get(name)?.tokens() {
        match &token.kind {
            Kind::Sign('-') if spelled.is_empty() => spelled += "0-",
            Kind::Sign(sign) => spelled.push(*sign),
            Kind::Number(number) => spelled += &number.to_string(),
            Kind::Word(word) => spelled += word,
            _ => return None,
        }
    }
    layout.resolved(&formula_of(&spelled)?)
}
