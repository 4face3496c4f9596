//! Finds the comparisons in a sentence, such as `1 ≤ n, m ≤ 100`, and reads them. Their names may
//! not be those of the layout.

use std::sync::LazyLock;

use itertools::Itertools;
use spec::words::Text;
use spec::{Expr, Fact};

use super::findings::Findings;
use super::frame::shared_words;
use super::variables::{Name, Subscript, Variable, are_one_row};

const ORDER: &str = "≤|<|≥|>";
const RELATION: &str = "≤|<|≥|>|=|≠|∈";
const DEEPEST_BRACKETS: usize = 5;
const SHORT_WORDS: &str = "is|it|if|in|to|of|or|so|as|we";

/// How far before a name its noun may stand.
const NOUN_TOKENS: usize = 4;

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
    let first = next.before(RELATION);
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

/// What the page's names stand for. A name may stand for several variables.
type Meanings = Vec<(String, Expr)>;

pub struct Reading {
    pub facts: Vec<Fact>,
    /// The page's words, if they say the same in the layout's names.
    line: Option<String>,
}

impl Reading {
    /// Says whether a line now says it.
    pub fn add_to(&self, findings: &mut Findings) -> bool {
        match &self.line {
            Some(line) => findings.spec.add_line(line).is_ok(),
            None => findings.spec.add(&self.facts).is_ok(),
        }
    }
}

pub fn formulas_in(sentence: &Text, findings: &Findings) -> Vec<Formula> {
    let is_capped = |name: &Name| {
        let mut capped = sentence.find_all("{Variable} ≤").flat_map(|it| Name::all_in(&it.text));
        capped.any(|it| it.joined() == name.joined())
            || findings.variables.meaning(name).is_some_and(|it| !findings.is_open(it))
    };
    formulas(sentence, &is_capped)
}

/// `1 ≤ i ≤ n` and `i ≠ j` only say which items are meant.
pub fn is_about_indices(formula: &Formula, findings: &Findings) -> bool {
    let variables = &findings.variables;
    let is_index = |name: &Name| name.text.is("i|j|k") && variables.meaning(name).is_none();
    let has_items = variables.named_in(&formula.text).iter().any(|it| it.is_many);
    !has_items && formula.bare_names().iter().any(is_index)
}

/// The names in a formula that the layout does not have, each once.
pub fn unknown_names(formula: &Formula, findings: &Findings) -> Vec<Name> {
    let is_unknown =
        |name: &Name| findings.variables.meaning(name).is_none() && !name.text.is("min~|max~|i|j");
    Name::all_in(&formula.text).into_iter().filter(is_unknown).unique_by(Name::joined).collect()
}

/// What a formula says, if the samples keep it. Its sentence has `introduced` some variables.
pub fn read(formula: &Formula, introduced: &[Variable], findings: &Findings) -> Option<Reading> {
    let written = formula.text.written();
    let with = |meanings: Meanings| findings.spec.meaning_with(written, &meanings).ok();
    if let Some(facts) = guessed_meanings(formula, introduced, findings).and_then(with) {
        return Some(Reading { facts, line: None });
    }
    // A page may use `w` for two things. What it says of `w` holds of both, if the samples agree.
    let mut first = Vec::new();
    let mut later = Vec::new();
    for name in Name::all_in(&formula.text).into_iter().unique_by(|it| it.word.clone()) {
        let Some(variable) = findings.variables.meaning(&name) else { continue };
        if variable.namesake.is_some() {
            first.push(meaning_of(&name, variable));
        }
        later.extend(findings.variables.later_namesake(variable).map(|it| meaning_of(&name, it)));
    }
    if first.is_empty() && later.is_empty() {
        return match findings.spec.meaning(written) {
            Ok(facts) => Some(Reading { facts, line: Some(written.into()) }),
            Err(_) => Some(Reading { facts: with(lengths(formula, findings)?)?, line: None }),
        };
    }
    let mut facts = with(first.clone())?;
    facts.extend(with([first, later].concat()).unwrap_or_default());
    Some(Reading { facts, line: None })
}

/// In "a sequence of n letters (1 ≤ n ≤ 100)", the string has no name but that of its length.
fn lengths(formula: &Formula, findings: &Findings) -> Option<Meanings> {
    let length = |name: Name| {
        let string = findings.variables.meaning(&name).filter(|it| it.is_text())?;
        let mut codes = findings.spec.examples.iter().flat_map(|it| string.values(it));
        let is_no_number = codes.any(|code| !b"0123456789.-".contains(&(code as u8)));
        is_no_number.then(|| (name.word.clone(), string.measure()))
    };
    let lengths = formula.bare_names().into_iter().filter_map(length).collect_vec();
    (!lengths.is_empty()).then_some(lengths)
}

fn meaning_of(name: &Name, variable: &Variable) -> (String, Expr) {
    // The grammar reads what stands in braces as subscripts.
    let path = if name.text.len() > 1 { variable.path.clone() } else { variable.item() };
    (name.word.clone(), Expr::Value(path))
}

/// A page may name a variable only in its limits, so that the layout has another name for it.
fn guessed_meanings(
    formula: &Formula,
    introduced: &[Variable],
    findings: &Findings,
) -> Option<Meanings> {
    let unknown = unknown_names(formula, findings);
    let open = findings.open_unnamed();
    let mut unnamed = introduced.iter().filter(|it| it.is_unnamed).collect_vec();
    if unnamed.is_empty() && are_one_row(&open) {
        unnamed = open.iter().collect();
    }
    // A name that limits a string is one for its length.
    let meaning = |(name, it): (&Name, &Variable)| {
        if it.is_text() { (name.word.clone(), it.measure()) } else { meaning_of(name, it) }
    };
    let meant = match (&unknown[..], introduced) {
        _ if unknown.is_empty() || !formula.text.has("{number}") => return None,
        ([length], [string]) if string.is_text() && length.text.is("n") => vec![string],
        _ if unknown.len() == unnamed.len() => unnamed,
        // One `x_i` may stand for all numbers of a row.
        ([item], _) if item.is_of_any_item() && are_one_row(&open) && !formula.is_bracketed() => {
            unnamed
        }
        _ => named_by_the_story(&unknown, &unnamed, findings)?,
    };
    Some(unknown.iter().cycle().zip(meant).map(meaning).collect())
}

/// The story says "the goal (n, m)", and the Input section lists the goal among what a line holds.
fn named_by_the_story<'a>(
    names: &[Name],
    unnamed: &[&'a Variable],
    findings: &Findings,
) -> Option<Vec<&'a Variable>> {
    let first = *unnamed.first()?;
    let (sentence, _) = findings.introductions.iter().find(|it| it.1.contains(first))?;
    let things = sentence.find("{Means}|—")?.after.split("和|与|及|,? and|,");
    let in_story = Name::all_in(&findings.story).into_iter().find(|it| it.word == names[0].word)?;
    let at = in_story.text.places().start;
    let noun = findings.story.slice(at.saturating_sub(NOUN_TOKENS)..at);
    let is_meant = |thing: &Text| shared_words(&noun, thing).iter().any(|it| !it.is("the|of"));
    let place = things.iter().positions(is_meant).exactly_one().ok()?;
    let is_even = things.len() * names.len() == unnamed.len();
    is_even.then(|| unnamed[place * names.len()..][..names.len()].to_vec())
}
