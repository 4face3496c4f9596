//! Makes problems and cases from what a user copies, or from what Competitive Companion sends.

pub mod companion;
pub mod page;
mod prose;
mod samples;
mod several;

use anyhow::{Context, Result, ensure};

use crate::problem::{Case, Problem, cases};

pub struct Added {
    /// Each with whether it is new.
    pub cases: Vec<(Case, bool)>,
    /// What was skipped or guessed.
    pub notes: Vec<String>,
}

/// Stores the examples in `text` that can be read, if there is one.
pub fn add_cases(problem: &Problem, text: &str) -> Result<Added> {
    if problem.is_interactive() {
        // The text is for the interactor, which knows the answer from it.
        let (input, _) = notation::examples::clean_text(text, false);
        ensure!(!input.trim().is_empty(), "the text is empty; give what the interactor reads");
        let case = cases::store(&problem.data_folder, "added", input.as_bytes(), None)?;
        return Ok(Added { cases: vec![case], notes: Vec::new() });
    }
    let has_verdict = |text: &str| prose::has(text, "Wrong Answer|解答错误");
    let (found, notes, is_wrong) = if problem.is_leetcode() {
        let unknown = "the first approach does not parse, so the problem's types are unknown";
        let examples = page::examples(text);
        let reading = page::read_each(&examples, problem.signature().context(unknown)?);
        let lacks_expected = examples.iter().any(|example| !example.is_from_panel);
        (reading.cases, reading.notes, lacks_expected && has_verdict(text))
    } else {
        let found = samples::read(text, true);
        (found.cases, found.notes, found.lacks_expected && has_verdict(&found.introduction))
    };
    ensure!(!is_wrong, "this `Output` is the wrong answer; copy the judge's `Expected` too");
    ensure!(!found.is_empty() || notes.is_empty(), "no example can be read. {}", notes.join(" "));
    ensure!(!found.is_empty(), "the text needs an `Input`, then an `Expected` or an `Output`");
    let store = |(input, answer): &(String, String)| {
        cases::store(&problem.data_folder, "added", input.as_bytes(), Some(answer.as_bytes()))
    };
    Ok(Added { cases: found.iter().map(store).collect::<Result<_>>()?, notes })
}
