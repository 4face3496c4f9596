//! Makes problems and cases from what a user copies, or from what Competitive Companion sends.

pub mod companion;
pub mod page;

use anyhow::{Context, Result, ensure};

use crate::problem::{Case, Problem, cases};

/// Stores the examples in `text`. Says of each whether it is new.
pub fn add_cases(problem: &Problem, text: &str) -> Result<Vec<(Case, bool)>> {
    let examples = page::examples(text);
    ensure!(!examples.is_empty(), "the text needs an `Input`, then an `Expected` or an `Output`");
    let is_verdict = ["Wrong Answer", "解答错误"].iter().any(|verdict| text.contains(verdict));
    let is_wrong = is_verdict && !examples.iter().all(|example| example.is_from_panel);
    ensure!(!is_wrong, "this `Output` is the wrong answer; copy the judge's `Expected` too");
    let samples = page::read_each(&examples, |example| {
        if !problem.is_leetcode() {
            return Ok(example.for_program());
        }
        let unknown = "the first approach does not parse, so the problem's types are unknown";
        example.for_leetcode(problem.signature().context(unknown)?)
    })?;
    let store = |(input, answer): &(String, String)| {
        cases::store(&problem.data_folder, "added", input.as_bytes(), answer.as_bytes())
    };
    samples.iter().map(store).collect()
}
