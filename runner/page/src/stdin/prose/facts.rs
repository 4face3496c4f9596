//! The facts that only the layout's reader can know: those of strings, and those of numbers that the
//! page does not name.

use std::ops::RangeInclusive;

use itertools::Itertools;
use notation::Type;
use spec::data::FLOAT_SCALE;
use spec::fact::Property;
use spec::words::{Kind, Match, Text};
use spec::{Expr, Fact, Op, Relation};

use super::operands::formula_of;
use crate::facts::{at_most, one_of};
use crate::stdin::layout::Layout;

const UPPER_BOUND: &str = "({AtMost}|最大长度为|最多包含) limit={Formula}";
const RANGE: &str = "(均在|都在|范围(是|为|在)|between|(range|integers|numbers) from) \
    low={Formula} ({To}|'~'|and) high={Formula}";

/// Not every string of the same characters is legal then.
const STRUCTURED: &str =
    "表达式|算式|格式为|句子|expression|in the form~|first k|- th letter|from 1 to|1 到 9";
const LETTERS: &str = "letter|character|字母|英文";
/// The phrases that name a class of characters, and its members.
const CLASSES: [(&str, RangeInclusive<char>); 3] =
    [("{Lower}", 'a'..='z'), ("{Upper}|大小写", 'A'..='Z'), ("{Digits}", '0'..='9')];

/// `word` is the path of a string or a character.
pub fn consists_of(layout: &Layout, word: &[Expr], alphabet: Vec<char>) -> Fact {
    let character = layout.format.items(&word.to_vec()).unwrap_or(word.to_vec());
    one_of(character, alphabet.into_iter().map(|it| it as i64))
}

/// These keep a string a number.
pub fn of_huge_number(layout: &Layout, word: &[Expr], digits: i128) -> Vec<Fact> {
    vec![
        consists_of(layout, word, ('0'..='9').collect()),
        Fact::Has(word.to_vec(), Property::NoLeading('0' as i64)),
        at_most(Expr::Length(word.to_vec()), Expr::Number(digits)),
    ]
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
        for side in comparison.sides.iter_mut().filter(|it| it.path().is_none_or(|it| it != word)) {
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
    let mut ranges = text.find_all(RANGE).filter_map(ends);
    if let Some((low, high)) = ranges.find(|(low, _)| low.constant().is_some()) {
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
    if !text.has("不小于|(not|no) {Below}") {
        let limit = limit(layout, text, "{Below} limit={Formula}");
        all.extend(limit.map(|limit| Fact::compare(value, Relation::Less, limit)));
    }
    all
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

/// `None` unless the text accounts for every character of the samples.
pub fn alphabet(text: &Text, words: &[&str]) -> Option<Vec<char>> {
    let used: Vec<char> = words.iter().flat_map(|word| word.chars()).unique().collect();
    let has_all = |alphabet: &[char]| used.iter().all(|it| alphabet.contains(it));
    let mut all = listed(text.written(), &used);
    if text.has("{Binary}|01 (字符)? 串|(zeros|zeroes) and ones") {
        all.extend(['0', '1']);
    }
    if all.iter().unique().count() > 1 && has_all(&all) {
        return Some(all);
    }
    let listed = all.len();
    for (cue, class) in CLASSES {
        let is_said = text.has(cue) && (class.contains(&'0') || text.has(LETTERS));
        if is_said && used.iter().any(|it| class.contains(it)) {
            all.extend(class);
        }
    }
    (all.len() > listed && !text.has(STRUCTURED) && has_all(&all)).then_some(all)
}

/// The characters in quotes, and those of `used` that stand alone.
fn listed(text: &str, used: &[char]) -> Vec<char> {
    let characters: Vec<char> = format!(" {text} ").chars().collect();
    let mut listed = Vec::new();
    let mut closing_quote = None;
    for (at, window) in characters.windows(3).enumerate() {
        let [before, character, after] = [window[0], window[1], window[2]];
        // In 'a'-'z', the hyphen is not quoted.
        let is_quoted = before == after
            && "'\"".contains(before)
            && character.is_ascii_graphic()
            && closing_quote != Some(at);
        if is_quoted {
            closing_quote = Some(at + 2);
        }
        let stands_alone = ![before, after].iter().any(|c| c.is_ascii_alphanumeric() || *c == '_');
        if is_quoted || (stands_alone && used.contains(&character)) {
            listed.push(character);
        }
    }
    listed.retain(|it| !"'\"\\".contains(*it));
    listed
}
