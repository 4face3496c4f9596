//! Makes problems and cases from what a user copies, or from what Competitive Companion sends.

pub mod companion;
pub mod copied;
pub mod fetch;
pub mod test_data;

use anyhow::{Context, Result, anyhow, bail, ensure};
use messages::{message, say};
use notation::Signature;
use notation::examples::{Label, clean_text, label};
use page::{leetcode, panel, stdin};

use crate::problem::{Case, Problem, cases};

pub struct Added {
    /// Each with whether it is new.
    pub cases: Vec<(Case, bool)>,
    /// What was skipped or guessed.
    pub notes: Vec<String>,
}

/// Stores the examples in `text` that can be read, if there is one.
pub fn add_cases(problem: &Problem, text: &str, lacks_answer: bool) -> Result<Added> {
    // An interactor knows the answer from the input.
    if lacks_answer || problem.is_interactive() {
        let input = panel::last_input(&panel::without_buttons(text));
        return add_inputs(problem, input.as_deref().unwrap_or(text));
    }
    let text = &if problem.is_leetcode() { panel::without_buttons(text) } else { text.into() };
    let has_expected = text.lines().any(|line| matches!(label(line), Some((Label::Expected, _))));
    if !has_expected && let Some(input) = panel::last_input(text) {
        return add_inputs(problem, &input);
    }
    let (found, notes, is_wrong) = if problem.is_leetcode() {
        let examples = leetcode::examples(text);
        let reading = leetcode::read_each(&examples, signature(problem)?);
        let lacks_expected = examples.iter().any(|example| !example.is_from_panel);
        (reading.cases, reading.notes, lacks_expected && panel::says_wrong_answer(text))
    } else {
        let found = stdin::samples(text);
        let is_wrong = found.lacks_expected && panel::says_wrong_answer(&found.introduction);
        (found.cases, found.notes, is_wrong)
    };
    ensure!(!is_wrong, say!(import.output_is_wrong));
    if found.is_empty() {
        ensure!(notes.is_empty(), say!(import.unread_examples, notes = notes.join(" ")));
        bail!(say!(import.needs_example));
    }
    let store = |(input, answer): &(String, String)| {
        cases::store(&problem.data_folder, "added", input.as_bytes(), Some(answer.as_bytes()))
    };
    Ok(Added { cases: found.iter().map(store).collect::<Result<_>>()?, notes })
}

fn add_inputs(problem: &Problem, text: &str) -> Result<Added> {
    ensure!(!text.trim().is_empty(), say!(import.empty_text));
    let inputs = if problem.is_leetcode() {
        let read = signature(problem)?.read_cases(text);
        read.map_err(|error| anyhow!(say!(import.in_input, error)))?
    } else {
        vec![clean_text(text, false).0]
    };
    let store =
        |input: &String| cases::store(&problem.data_folder, "added", input.as_bytes(), None);
    let cases: Vec<_> = inputs.iter().map(store).collect::<Result<_>>()?;
    let is_unanswered =
        !problem.is_interactive() && cases.iter().any(|(case, _)| case.answer.is_none());
    Ok(Added { cases, notes: Vec::from_iter(is_unanswered.then(|| say!(import.unanswered))) })
}

fn signature(problem: &Problem) -> Result<&Signature> {
    problem.signature().context(message!(import.unknown_types))
}
