//! LeetCode gives all cases to one process, so a static keeps its value from one to the next.
//! A solution that passes each case alone is therefore also given all of them in a row.

use std::iter::repeat;
use std::time::Duration;

use anyhow::Result;
use exec::{Launcher, Limits, parallel};
use itertools::Itertools;
use messages::message;

use super::{Judge, Judgement, Protocol, Report, Row};
use crate::problem::Case;
use crate::text::explained;

/// Cases beyond this much input are left out of the row.
const MAX_BYTES: usize = 16 << 20;
/// The harness never frees a returned tree, which takes many times the bytes of its text.
const MEMORY_PER_BYTE: u64 = 64;

impl Judge {
    /// The calls in a case, each with one argument a line.
    fn calls_in(&self, case: &Case) -> Option<Vec<String>> {
        let signature = self.signature().filter(|signature| !signature.inputs().is_empty())?;
        let file =
            self.open(&case.input).ok().filter(|file| file.span().length() <= MAX_BYTES as u64)?;
        signature.read_cases(&file.span().to_text().ok()?).ok()
    }
}

impl Report {
    pub(super) fn judge_in_one_process(&mut self, jobs: usize) -> Result<()> {
        let passes = |row: &Row<'_>| {
            row.suite.judge.protocol == Protocol::Calls
                && row.results().all(|(_, it)| !it.verdict().is_failure())
        };
        let (numbers, rows): (Vec<_>, Vec<_>) =
            self.rows().enumerate().filter(|(_, row)| passes(row)).unzip();
        let judge = |launcher: &mut Launcher, row: &Row<'_>| Ok(first_failure(launcher, *row));
        let failures = parallel::map(message!(running.judging).text(), &rows, jobs, judge)?;
        let all = self.suites.iter_mut().flat_map(|it| repeat(&it.name).zip(&mut it.submissions));
        let mut all = all.collect_vec();
        for (number, failure) in numbers.into_iter().zip(failures) {
            let (name, submission) = &mut all[number];
            match failure {
                Ok(None) => {}
                Ok(Some((case, judgement))) => submission.judgements[case] = Some(judgement),
                Err(error) => self.errors.push((name.clone(), explained(&error))),
            }
        }
        Ok(())
    }
}

/// The first case that fails in a row, by its index in the suite.
fn first_failure(launcher: &mut Launcher, row: Row<'_>) -> Result<Option<(usize, Judgement)>> {
    let judge = &row.suite.judge;
    let cases = &row.suite.cases;
    let Ok(program) = &row.submission.program else { return Ok(None) };
    let mut members = Vec::new();
    let mut bytes = 0;
    for index in row.submission.judgements.iter().positions(Option::is_some) {
        let Some(calls) = judge.calls_in(&cases[index]) else { continue };
        let length: usize = calls.iter().map(String::len).sum();
        if bytes + length <= MAX_BYTES {
            bytes += length;
            members.push((index, calls));
        }
    }
    // The second round lets every case follow every other, and a single case follow itself.
    let members = members.iter().chain(&members).collect_vec();
    let inputs = members.iter().flat_map(|(_, calls)| calls).map(String::as_str).collect_vec();
    if inputs.is_empty() {
        return Ok(None);
    }
    let alone: Duration = row.results().map(|(_, judgement)| judgement.usage.cpu).sum();
    let memory_bytes = judge.limits.memory_bytes + 2 * MEMORY_PER_BYTE * bytes as u64;
    let limits = Limits { time: judge.limits.time + 4 * alone, memory_bytes, ..Limits::TOOL };
    let batch = judge.solver(program).answer(launcher, &inputs, limits)?;

    let mut answers = batch.answers.iter();
    for (position, (index, calls)) in members.iter().enumerate() {
        let own = answers.by_ref().take(calls.len()).map(String::as_str).collect_vec();
        let is_cut_short = own.len() < calls.len();
        let own = own.concat();
        let case = &cases[*index];
        let expected = case.answer.as_ref().map(|path| judge.open(path)).transpose()?;
        let is_surely_right = match &expected {
            Some(expected) => expected.span().to_vec()? == own.as_bytes(),
            None => !judge.checks_alone(),
        };
        if is_surely_right && !is_cut_short {
            continue;
        }
        let outcome = if is_cut_short { batch.outcome.clone() } else { batch.outcome.as_success() };
        let input = judge.open(&case.input)?;
        let mut judgement =
            judge.assess_answer(launcher, outcome, &own, &input, expected.as_ref())?;
        if judgement.refusal().is_some() {
            return Ok(None);
        }
        if judgement.verdict().is_failure() {
            judgement.needs_earlier_calls = true;
            if let Some(evidence) = &mut judgement.evidence {
                let earlier =
                    members[..position].iter().map(|(index, _)| cases[*index].input.clone());
                evidence.earlier = earlier.collect();
            }
            return Ok(Some((*index, judgement)));
        }
    }
    Ok(None)
}
