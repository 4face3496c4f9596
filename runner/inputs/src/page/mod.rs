//! Finds the constraints on a copied page, and writes each as a line that a person can edit.

mod invariants;
mod names;
mod prose;
mod section;
mod stdin;

use crate::Format;
pub use invariants::invariants;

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

impl Powers {
    fn restore(self, lines: Vec<String>) -> Vec<String> {
        if self == Self::Kept {
            lines
        } else {
            lines.iter().map(|line| section::restore_powers(line)).collect()
        }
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
    let (description, constraints) = section::of_leetcode(page);
    let mut constraints = powers.restore(constraints);
    let examples: Vec<_> = examples.iter().flat_map(|text| format.read(text)).collect();
    let promises =
        prose::read_description(&description, format, &examples, allows_several, &mut constraints);
    Statement {
        constraints,
        promises: powers.restore(promises),
        constants: prose::constants(&description),
    }
}

/// A stdin problem has no program yet, so its names are not known, and its prose is only searched for promises.
pub fn stdin(page: &str) -> Statement {
    let (description, constraints) = stdin::constraints(page);
    Statement {
        constraints: Powers::Lost.restore(constraints),
        promises: Powers::Lost.restore(prose::promises_of_stdin_judge(&description)),
        constants: Vec::new(),
    }
}
