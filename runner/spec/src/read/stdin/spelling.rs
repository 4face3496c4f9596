//! What subscripts, sums, fractions and long numbers stand for.

use std::ops::Range;

use super::queries::ordinal;
use crate::fact::{Expr, last_index};
use crate::read::scope::Scope;
use crate::read::tokens::Token::{self, Name, Number, Quoted, Sign, Word};
use crate::read::tokens::{Choice, Vocabulary, as_factors, readings};
use crate::words::Notion::{Filler, Not, Then};
use crate::words::{Kind, Text};

/// A character or a word that stands for itself, with the places of its tokens in the line.
pub type Literal = (Range<usize>, String);

/// The limits of a sum, as in `∑_{i=1}^N` or `∑_i`.
const SUM: &str = "∑ _ ('{' {letter} = (0|1) '}' '^' ('{' last={any} ..3 '}'|last={any})|\
    '{' index={letter} '}'|index={letter})";
/// An `a` before another word than these is an article.
pub const ARTICLE: &str = "a !{joined} !({letter}|is|are|and|or|has|have|consist|contain|does|must|will|to|through) {word}";

impl Scope<'_> {
    pub(super) fn spelled(
        &self,
        line: &Text,
        is_name: &dyn Fn(&str) -> bool,
        literals: &[Literal],
    ) -> Vec<Vec<Token>> {
        let vocabulary = Vocabulary { line, is_name, has_article: false };
        readings(line.len(), &|at| {
            if let Some((places, text)) = literals.iter().find(|(places, _)| places.start == at) {
                return vec![(vec![Quoted(text.clone())], places.len())];
            }
            let Some(choice) = self.mathematics(line, at) else { return vocabulary.choices(at) };
            let from_number = line.slice(at.saturating_sub(1)..);
            let follows_number = at > 0 && from_number.starts_with("{number} {joined} {word}");
            // The 7 of `∑_{i=1}^7a_i` is no factor.
            if follows_number && !line.slice(..at).ends_with(SUM) {
                as_factors(&from_number, vec![choice])
            } else {
                vec![choice]
            }
        })
    }

    /// What stands at this place, if only a stdin line would have it.
    fn mathematics(&self, line: &Text, at: usize) -> Option<Choice> {
        let rest = line.slice(at..);
        let one = |tokens: &[Token]| Some((tokens.to_vec(), 1));
        match &rest.tokens()[0].kind {
            Kind::Number(_) => long_number(line, at),
            // The hyphen of "a length-3 string" is no minus.
            Kind::Sign('-') if line.slice(..at).ends_with("a length") => one(&[]),
            Kind::Sign('…') => one(&[Sign('…')]),
            Kind::Sign('⌊') => one(&[Name("floor".into()), Sign('(')]),
            Kind::Sign('⌋') => one(&[Sign(')')]),
            Kind::Sign('⇒') => one(&[Word(Then)]),
            Kind::Sign('∉') => one(&[Word(Filler), Word(Not)]),
            Kind::Sign('∈') if rest.starts_with("∈ '{'") => one(&[Word(Filler)]),
            Kind::Sign('}') if rest.starts_with("'}' '{'") && line.has("frac") => {
                one(&[Sign(')'), Sign('/')])
            }
            Kind::Sign('∑') => self.whole_sum(&rest),
            Kind::Word(word) if word == "frac" => one(&[]),
            Kind::Word(word) if self.starts_product(line, at) => {
                one(&[Name(word.clone()), Sign('*')])
            }
            Kind::Word(word) if word == "a" && rest.starts_with(ARTICLE) => one(&[Word(Filler)]),
            Kind::Word(word) => match rest.at_start("satisfying|such that") {
                Some(link) if at > 0 => Some((vec![Sign(';')], link.text.len())),
                _ => ordinal(line, at)
                    .and_then(|number| one(&[Number(number)]))
                    .or_else(|| self.variable(word, &rest, line.slice(..at).has("…"))),
            },
            _ => None,
        }
    }

    /// Whether two numbers stand side by side in a formula, as in `a x < b y`.
    fn starts_product(&self, line: &Text, at: usize) -> bool {
        let is_number = |name| !self.exactly(name).is_empty() && !self.takes_subscript(name);
        line.slice(at..).starts_with("{letter} {letter} (≤|<|≥|>|$)")
            && (at == 0 || line.slice(at - 1..).starts_with("≤|<|≥|>"))
            && line.slice(at..at + 2).words().all(is_number)
    }

    /// A `∑` with its limits, if it runs over a whole list.
    fn whole_sum(&self, text: &Text) -> Option<Choice> {
        let sum = text.at_start(SUM)?;
        let mut tokens = vec![Sign('∑')];
        match sum.get("last") {
            None => self.is_index(sum.get("index")?.written()).then_some(())?,
            Some(last) if self.is_count(last.written()) => {}
            Some(last) if last.number().is_some_and(|number| number < 256) => {}
            // In `^NK_i`, the term is joined to the limit.
            Some(last) => {
                let (_, term) =
                    last.written().split_at_checked(1).filter(|it| self.is_count(it.0))?;
                tokens.extend(self.spelled(&Text::new(term), &|_| true, &[]).into_iter().next()?);
            }
        }
        Some((tokens, sum.text.len()))
    }

    /// The variable with subscripts, or the product, that `text` starts with. `word` is its first
    /// token.
    pub(super) fn variable(&self, word: &str, text: &Text, in_list: bool) -> Option<Choice> {
        let is_known = |name: &str| !self.exactly(name).is_empty();
        if is_known(word) && !word.ends_with('_') {
            return None;
        }
        for (at, _) in word.rmatch_indices('_') {
            let stem = &word[..at];
            let Some((subscript, length)) = script(&word[at + 1..], text) else { continue };
            let whole = format!("{stem}_{}", subscript.written());
            if is_known(&whole) {
                return Some((vec![Name(whole)], length));
            } else if is_known(stem) || !self.numbered(stem).is_empty() {
                return Some((self.indexed(stem, &subscript)?, length));
            }
        }
        // `an` is a word, but not in `a1, a2, …, an`.
        let is_word = text.slice(..1).leading_notion().is_some();
        if is_word && !in_list {
            return None;
        }
        // `ai+1` may be either of two things.
        let may_be_shifted = text.starts_with("{word} {joined} ('+'|-) {joined} 1");
        for at in (1..word.len()).rev().filter(|_| !may_be_shifted) {
            let (stem, tail) = word.split_at(at);
            let is_subscript = ["i", "j", "ij"].contains(&tail)
                || tail.parse::<u8>().is_ok()
                || self.is_count(tail);
            if is_subscript && self.takes_subscript(stem) {
                let has_second = tail == "i" && text.starts_with("{word} {joined} , {joined} j");
                let (subscript, length) = if has_second { ("i,j", 3) } else { (tail, 1) };
                return Some((self.indexed(stem, &Text::new(subscript))?, length));
            }
        }
        // `HW` is a product.
        let letters: Vec<String> = word.chars().map(String::from).collect();
        let is_number = |letter: &String| is_known(letter) && !self.takes_subscript(letter);
        let factors = letters.iter().flat_map(|letter| [Sign('*'), Name(letter.clone())]);
        (!is_word && letters.len() <= 3 && letters.iter().all(is_number))
            .then(|| (factors.skip(1).collect(), 1))
    }

    fn indexed(&self, stem: &str, subscript: &Text) -> Option<Vec<Token>> {
        let mut tokens = vec![Name(stem.into())];
        for part in parts(subscript) {
            tokens.push(Sign('['));
            tokens.extend(self.spelled(&part, &|_| true, &[]).into_iter().next()?);
            tokens.push(Sign(']'));
        }
        Some(tokens)
    }

    fn takes_subscript(&self, name: &str) -> bool {
        self.exactly(name).iter().filter_map(Expr::path).any(|path| {
            let rows = last_index(path);
            self.items(path).is_some() || rows.is_some_and(|at| !self.are_test_cases(&path[..at]))
        })
    }
}

/// How many brackets are open after each token.
fn depths(text: &Text) -> impl Iterator<Item = i32> {
    text.tokens().iter().scan(0, |depth, token| {
        *depth += i32::from(matches!(token.kind, Kind::Sign('(' | '{')));
        *depth -= i32::from(matches!(token.kind, Kind::Sign(')' | '}')));
        Some(*depth)
    })
}

/// The subscript of the word that `text` starts with, and the length of both. `tail` is what the
/// word has after its `_`.
fn script(tail: &str, text: &Text) -> Option<(Text, usize)> {
    if tail.is_empty() {
        let close = 1 + depths(&text.slice(1..)).position(|depth| depth <= 0)?;
        return (close > 1).then(|| (text.slice(2..close), close + 1));
    }
    let is_one = tail.len() == 1
        || tail.chars().all(|c| c.is_ascii_digit())
        || tail.chars().all(|c| "ijk".contains(c));
    is_one.then(|| (Text::new(tail), 1))
}

/// `i, j` and `ij` are both two subscripts.
fn parts(subscript: &Text) -> Vec<Text> {
    let mut parts = Vec::new();
    let mut start = 0;
    for (at, depth) in depths(subscript).enumerate() {
        if depth == 0 && subscript.tokens()[at].kind == Kind::Sign(',') {
            parts.push(subscript.slice(start..at));
            start = at + 1;
        }
    }
    let last = subscript.slice(start..);
    match last.written().strip_prefix('i').map(Text::new) {
        Some(second) if second.starts_with("{word}|{number}|'{'") => {
            parts.extend([Text::new("i"), second]);
        }
        _ => parts.push(last),
    }
    parts
}

/// A number in groups of digits, as in `200 000` or `n ≤ 4,500`.
fn long_number(line: &Text, at: usize) -> Option<Choice> {
    let before = line.slice(at.saturating_sub(1)..at);
    let mut value = line.slice(at..=at).number().filter(|_| !before.is("'^'"))?;
    let mut end = at + 1;
    while let Some(next) =
        line.slice(end - 1..).at_start("{number} ({joined} , {joined})? group={number}")
    {
        let group = next.get("group")?;
        let digits = Vec::from_iter(group.written().split(','));
        // In `n ≤ 5,100 ≤ m` the comma parts two chains.
        let ends_chain = before.is("≤|<|=") && !next.after.starts_with("≤|<|≥|>|'^'|'*'");
        if digits[0].len() != 3 || !(digits[0] == "000" || ends_chain) {
            break;
        }
        let unit = 1000_i128.checked_pow(digits.len().try_into().ok()?)?;
        value = value.checked_mul(unit)?.checked_add(group.number()?)?;
        end += next.text.len() - 1;
    }
    (end > at + 1).then(|| (vec![Number(value)], end - at))
}
