//! Finds the constraints on a copied page, and writes each as a line that a person can edit.

mod claim;
mod cues;
mod leftover;
mod names;
mod parameters;
pub(crate) mod powers;
mod prose;
mod relations;
mod roles;
mod section;
mod stdin;
mod suggestion;
mod tasks;
#[cfg(test)]
mod tests;
mod topic;

use spec::read::without_second_readings;
use spec::words::Text;
use spec::{Format, Line, Spec};

use powers::Evidence;

pub use stdin::stdin;
pub use topic::{Topic, topic};

/// What a statement says about its inputs.
#[derive(Default)]
pub struct Statement {
    pub constraints: Vec<String>,
    /// Sentences that promise something that no constraint captures.
    pub promises: Vec<String>,
    /// Numbers and characters that the statement singles out.
    pub constants: Vec<i64>,
    /// Words that it singles out, which a string or a grid may have to hold.
    pub words: Vec<String>,
    /// The constraints that a reader has worded, from what the page says in other words.
    pub inferred: Vec<String>,
    /// Each constraint that is not understood, with the nearest line that would be.
    pub nearest_forms: Vec<(String, String)>,
}

/// Whether a page still has its superscripts. One that is copied from a browser has `105` for 10⁵.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Powers {
    Lost,
    Kept,
}

impl Statement {
    /// The constraints that are unread whatever the input's format is, each with the reason.
    pub fn unread(&self) -> Vec<(String, &'static str)> {
        let lines = self.constraints.iter().filter(|line| without_second_readings(line).is_some());
        lines.map(|line| (line.clone(), spec::Unread::MayBePower.reason())).collect()
    }
}

/// `examples` are the page's inputs, which a guess from the prose must fit. With `allows_several`,
/// the judge already knows that right answers may differ, so a sentence that says so is no promise.
pub fn leetcode(
    page: &str,
    format: &Format,
    examples: &[String],
    allows_several: bool,
    powers: Powers,
) -> Statement {
    let (description, mut constraints) = section::of_leetcode(page);
    let examples: Vec<_> = examples.iter().flat_map(|text| format.read(text)).collect();
    if powers == Powers::Lost {
        let evidence = Evidence::new(&constraints, format, &examples);
        constraints = powers::restore(&constraints, &description, &evidence);
    }
    let mut spec = Spec::new(format, &examples, &constraints);
    let mut promises = prose::read_description(&description, allows_several, &mut spec);
    if powers == Powers::Lost {
        promises = promises.iter().map(|sentence| powers::restore_usual(sentence)).collect();
    }
    let is_inferred = |line: &Line| !constraints.contains(&line.text) && !is_definition(line);
    let texts = spec.translated(&spec.texts());
    let inferred = spec.lines().iter().zip(&texts).filter(|(line, _)| is_inferred(line));
    Statement {
        inferred: inferred.map(|(_, text)| text.clone()).collect(),
        constraints: texts,
        promises,
        constants: prose::constants(&description),
        words: prose::words(&description, format),
        nearest_forms: nearest_forms(&spec),
    }
}

/// Each line that is not understood, with the nearest line that would be.
pub fn nearest_forms(spec: &Spec) -> Vec<(String, String)> {
    spec.nearest_forms(spec::Similarity {
        slips: strsim::damerau_levenshtein,
        likeness: strsim::sorensen_dice,
    })
}

/// Such as `edges[i] = [u, v]` or `nums.length == n`.
fn is_definition(line: &Line) -> bool {
    Text::new(&line.text).ends_with("= ([ .. ]|{word})")
}

/// Moves each promise of a LeetCode problem.toml that says no more than a constraint can to the
/// constraints. A new line is English, and comes with what to show for it in the user's language.
pub fn reread(
    stored: Statement,
    format: &Format,
    examples: &[String],
) -> (Statement, Vec<(String, String)>) {
    let examples: Vec<_> = examples.iter().flat_map(|text| format.read(text)).collect();
    let mut spec = Spec::new(format, &examples, &stored.constraints);
    let mut promises = stored.promises;
    promises.retain(|promise| !prose::read_stored(promise, &mut spec));
    let constraints = spec.texts();
    let translations = constraints.iter().cloned().zip(spec.translated(&constraints));
    let shown = translations.filter(|(line, _)| !stored.constraints.contains(line)).collect();
    (Statement { constraints, promises, ..Statement::default() }, shown)
}
