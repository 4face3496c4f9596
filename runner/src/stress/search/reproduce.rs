//! Makes a failure that was seen among other inputs happen again, as a case that can be stored.

use anyhow::Result;

use super::failure::{Doubt, Failure};
use super::input::{Subject, Test};
use super::ports::{Source, Tester};
use super::triage::triage;
use crate::problem::Verdict;

/// The order of a `HashMap` differs from run to run, and with it some answers.
const RETRIES: usize = 8;
const MAX_ROW_BYTES: usize = 12 << 20;

/// `tests` had run in one process, and the `suspect` is the last. `None` if it was a false alarm.
/// A suspect that `was_hurried` had less time than the judge gives.
pub fn confirm(
    source: &dyn Source,
    tester: &dyn Tester,
    mut suspect: Failure,
    tests: &[Test],
    was_hurried: bool,
) -> Result<Option<Failure>> {
    let subject = suspect.subject;
    let verdict = suspect.judgement.verdict();
    let is_limit = !matches!(verdict, Verdict::Wa | Verdict::Re);
    if is_limit && tests.len() == 1 && !(was_hurried && verdict == Verdict::Tle) {
        return Ok(Some(suspect));
    }
    for _ in 0..if is_limit { 1 } else { RETRIES } {
        if let Some(judgement) = tester.try_as_a_case(subject, &suspect.tests)? {
            return Ok(triage(source, subject, suspect.tests, judgement));
        }
    }
    if is_limit {
        return Ok(None);
    }
    // A wrong answer shows only in a row of which every answer is known.
    let is_usable = |test: &&Test| {
        verdict != Verdict::Wa || test.expected().is_some() == suspect.tests[0].expected().is_some()
    };
    let row: Vec<Test> = tests.iter().filter(is_usable).cloned().collect();
    if row.len() > 1
        && let Some(failure) = in_a_row(source, tester, subject, row)?
    {
        return Ok(Some(failure));
    }
    suspect.doubts.push(Doubt::SeenOnce);
    Ok(Some(suspect))
}

/// Runs calls that pass alone in one process. Their time and memory add up there, which is no failure.
pub fn in_a_row(
    source: &dyn Source,
    tester: &dyn Tester,
    subject: Subject,
    tests: Vec<Test>,
) -> Result<Option<Failure>> {
    match tester.try_as_a_case(subject, &tests)? {
        Some(mut judgement) if matches!(judgement.verdict(), Verdict::Wa | Verdict::Re) => {
            judgement.needs_earlier_calls = tests.len() > 1;
            Ok(triage(source, subject, tests, judgement))
        }
        _ => Ok(None),
    }
}

pub fn keep_for_a_row(row: &mut Vec<Test>, tests: Vec<Test>) {
    for test in tests {
        let bytes: usize = row.iter().chain([&test]).map(|test| test.input.text.len()).sum();
        if bytes <= MAX_ROW_BYTES {
            row.push(test);
        }
    }
}
