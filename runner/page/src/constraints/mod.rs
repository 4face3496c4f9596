//! Finds the constraints on a copied page, and writes each as a line that a person can edit.

mod cues;
mod lines;
mod names;
pub(crate) mod powers;
mod prose;
mod rewording;
mod roles;
mod section;
mod stdin;
mod stored;
mod tasks;
#[cfg(test)]
mod tests;
mod topic;

use spec::Format;
use spec::read::{MAY_BE_POWER, without_second_readings};

use lines::Lines;
use powers::Evidence;
pub use stdin::stdin;
pub use stored::reread;
pub use topic::{Topic, topic};

/// What a statement says about its inputs.
#[derive(Default)]
pub struct Statement {
    pub constraints: Vec<String>,
    /// Sentences that promise something that no constraint captures.
    pub promises: Vec<String>,
    /// Numbers and characters that the statement singles out.
    pub constants: Vec<i64>,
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
        lines.map(|line| (line.clone(), MAY_BE_POWER)).collect()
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
    let mut lines = Lines::new(format, &examples, constraints);
    let mut promises = prose::read_description(&description, allows_several, &mut lines);
    if powers == Powers::Lost {
        promises = promises.iter().map(|sentence| powers::restore_usual(sentence)).collect();
    }
    Statement { constraints: lines.all, promises, constants: prose::constants(&description) }
}
