//! The stored cases that every tool has to fit before it is trusted.

use std::path::Path;

use anyhow::Result;
use notation::Signature;

use super::origin::Origin;
use crate::judge::Judge;
use crate::problem::{Problem, cases};

const MAX_BYTES: u64 = 64 << 10;
const MAX_SAMPLES: usize = 12;

pub struct Sample {
    pub name: String,
    /// For LeetCode, one argument a line, however the file has it.
    pub input: String,
    pub answer: Option<String>,
}

impl Sample {
    /// It is from the problem's page, so it is surely legal.
    pub fn is_published(&self) -> bool {
        is_published(&self.name)
    }
}

pub fn is_published(name: &str) -> bool {
    name.starts_with("sample")
}

/// The small cases that no search has found, those from the page first.
pub fn of(problem: &Problem, judge: &Judge) -> Result<Vec<Sample>> {
    let text = |path: &Path| {
        let file = judge.open(path).ok().filter(|file| file.span().length() <= MAX_BYTES)?;
        file.span().to_text().ok()
    };
    let mut cases = cases::find(&problem.data_folder)?;
    cases.retain(|case| !cases::is_finding(case));
    cases.sort_by_key(|case| !is_published(&case.name));
    let samples = cases.into_iter().filter_map(|case| {
        let input = text(&case.input)?;
        let mut answer = case.answer.as_deref().and_then(text);
        // An oracle's own answer proves nothing about an oracle.
        if Origin::read(&case).is_some_and(|origin| origin.is_of(&input, answer.as_deref())) {
            answer = None;
        }
        let input = calls_in(judge.signature(), &input).ok()?.concat();
        Some(Sample { name: case.name, input, answer })
    });
    Ok(samples.take(MAX_SAMPLES).collect())
}

/// A LeetCode input may hold several calls, in any form that an example may have.
pub fn calls_in(signature: Option<&Signature>, input: &str) -> Result<Vec<String>, String> {
    let Some(signature) = signature else { return Ok(vec![input.into()]) };
    signature.read_cases(input).map_err(|error| error.to_string())
}
