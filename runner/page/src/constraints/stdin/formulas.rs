//! Finds the comparisons in a sentence, such as `1 ≤ n, m ≤ 100`, wherever they stand.

use std::sync::LazyLock;

use spec::words::Text;

use super::name::{Name, Subscript};

const ORDER: &str = "≤|<|≥|>";
const RELATION: &str = "≤|<|≥|>|=|≠|∈";
const DEEPEST_BRACKETS: usize = 5;
const SHORT_WORDS: &str = "is|it|if|in|to|of|or|so|as|we";

/// A term, with those that it is compared with. In it operands and signs alternate, which they do
/// not in prose.
static PIECE: LazyLock<String> = LazyLock::new(|| {
    let open = "('('|[|⌊|⌈)";
    let close = "(')'|]|⌋|⌉)";
    let prose = "({character}|!{letter} {word} !{letter} {word})";
    let inside = format!("(!({open}|{close}|{RELATION}|{prose}) {{any}})");
    let mut brackets = format!("{open} {inside}* {close}");
    for _ in 1..DEEPEST_BRACKETS {
        brackets = format!("{open} ({inside}|{brackets})* {close}");
    }
    let braces = "'{' (!('{'|'}') {any}|'{' (!'}' {any})* '}')* '}'";
    let bars = format!("'|' (!'|' {inside})+ '|'");
    let word = "!(and|or|where|for|if|that|range|interval) {word}";
    // The grammar tells `2,500` from the end of one chain and the start of the next.
    let number = "{number} (({joined} , {joined})? {hundreds}|0 !(≤|<))*";
    let operand = format!("({word}|{number}|{{quoted}}|…|{brackets}|{braces}|{bars})");
    let sum = format!("∑ (_ {operand} ('^' {operand})?)?");
    let factor = format!("(-|√|{sum})* {operand} '!'?");
    let term = format!("{factor} (('+'|-|'*'|/|'^'|_|{{joined}}) {factor})*");
    format!("{term} (({RELATION}) {term})*")
});

pub struct Formula {
    pub text: Text,
    /// The sentence up to it.
    pub before: Text,
}

impl Formula {
    /// An equation mostly defines something, or tells what a value means.
    pub fn is_equation(&self) -> bool {
        !self.text.has("≤|<|≥|>|≠|∈")
    }

    pub fn is_bracketed(&self) -> bool {
        self.before.find_all("'('|')'").last().is_some_and(|bracket| bracket.text.is("'('"))
    }

    /// The names that stand alone between its signs and commas.
    pub fn bare_names(&self) -> Vec<Name> {
        let terms = self.text.split(&format!("{RELATION}|,"));
        terms.iter().filter(|term| term.len() == 1).flat_map(Name::all_in).collect()
    }
}

/// `is_capped` tells whether a name has an upper limit already.
pub fn formulas(sentence: &Text, is_capped: &dyn Fn(&Name) -> bool) -> Vec<Formula> {
    if !sentence.has(RELATION) {
        return Vec::new();
    }
    let mut all: Vec<Formula> = Vec::new();
    for piece in sentence.find_all(&PIECE) {
        if let Some(last) = all.last_mut() {
            let longer = sentence.slice(last.before.len()..piece.before.len() + piece.text.len());
            let between = piece.before.slice(last.before.len() + last.text.len()..);
            if between.is(",") && is_one_chain(&last.text, &piece.text, is_capped)
                || between.is(",? (or|或)") && is_one_choice(&last.text, &piece.text)
                || between.is_empty() && is_one_product(&last.text, &piece.text, sentence)
            {
                last.text = longer;
                continue;
            }
        }
        all.push(Formula { text: piece.text, before: piece.before });
    }
    all.retain(|formula| formula.text.has(RELATION) && formula.text.has("{word}"));
    all
}

/// Only in Chinese are two letters side by side surely a product.
fn is_one_product(before: &Text, next: &Text, sentence: &Text) -> bool {
    before.ends_with("{letter}") && next.starts_with("{letter}") && sentence.has("{character}")
}

/// In "a = 0 or a = 5", neither holds alone.
fn is_one_choice(before: &Text, next: &Text) -> bool {
    let subject = |text: &Text| Some(text.find("=")?.before.written().to_owned());
    subject(before).is_some() && subject(before) == subject(next)
}

/// Whether a comma joins two names of one chain, as in `1 ≤ n, m ≤ 9`, or ends the chain.
fn is_one_chain(before: &Text, next: &Text, is_capped: &dyn Fn(&Name) -> bool) -> bool {
    let sides = before.split(RELATION);
    let last_term = sides[sides.len() - 1].find_all(&PIECE).last();
    let Some(last) = last_term.map(|it| it.text) else { return false };
    let first = next.split(RELATION).remove(0);
    let turns = before.has(ORDER) && next.has(ORDER) && before.has("≥|>") != next.has("≥|>");
    if !is_name(&last, before) || !is_name(&first, next) || next.has("=|≠") || turns {
        return false;
    }
    match sides.len() {
        1 => true,
        _ if !before.has(ORDER) => false,
        2 if !sides[0].has("{word}") => true,
        // In `1 ≤ k ≤ n, m ≤ 9`, the 9 limits `n` too if nothing else does.
        _ => next.find_all(ORDER).count() == 1 && !Name::all_in(&last).iter().any(is_capped),
    }
}

/// A long word is a name only in a piece that compares it.
fn is_name(term: &Text, piece: &Text) -> bool {
    let Some(name) = Name::all_in(term).into_iter().next() else { return term.is("…") };
    let is_alone = term.is("'|'? {word} ('{' (!'}' {any})* '}')? ([ {any} ])* '|'?");
    let is_symbol =
        name.stem.len() <= 2 && !name.text.is(SHORT_WORDS) || name.subscript != Subscript::None;
    is_alone && (is_symbol || piece.has(ORDER))
}
