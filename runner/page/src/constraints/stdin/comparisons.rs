//! Reads a page's formula, whose names may not be those of the layout.

use itertools::Itertools;
use spec::words::Text;
use spec::{Expr, Fact};

use super::findings::Findings;
use super::formulas::{Formula, formulas};
use super::frame::shared_words;
use super::name::Name;
use super::variables::{Variable, are_one_row};

/// How far before a name its noun may stand.
const NOUN_TOKENS: usize = 4;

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
    let meaning = |name: &Name, it: &Variable| {
        if it.is_text() { (name.word.clone(), it.measure()) } else { meaning_of(name, it) }
    };
    match (&unknown[..], introduced) {
        _ if unknown.is_empty() || !formula.text.has("{number}") => None,
        ([length], [string]) if string.is_text() && length.text.is("n") => {
            Some(vec![meaning(length, string)])
        }
        _ if unknown.len() == unnamed.len() => {
            Some(unknown.iter().zip(unnamed).map(|(name, it)| meaning(name, it)).collect())
        }
        // One `x_i` may stand for all numbers of a row.
        ([item], _) if item.is_of_any_item() && are_one_row(&open) && !formula.is_bracketed() => {
            Some(unnamed.into_iter().map(|it| meaning(item, it)).collect())
        }
        _ => {
            let named = named_by_the_story(&unknown, &unnamed, findings)?;
            Some(unknown.iter().zip(named).map(|(name, it)| meaning(name, it)).collect())
        }
    }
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
