//! A program that has passed the samples, and is asked for the answers to other inputs.

use std::time::Duration;

use anyhow::Result;
use exec::{Launcher, Limits};
use notation::examples::read_answers;

use super::report::Unfit;
use super::samples::{Sample, calls_in};
use super::search::Reply;
use crate::judge::{Batch, Judge, Protocol, Solver};
use crate::problem::{CaseFile, Identity, Verdict};

/// A brute force may be too slow for a large sample, and still serve for small inputs.
const SAMPLE_LIMIT: Duration = Duration::from_millis(500);
/// Another language may need long to start, and to import its libraries.
const FOREIGN_SAMPLE_LIMIT: Duration = Duration::from_secs(3);
/// A process gets this much more time for each further call, so that it is seldom started again.
pub const TIME_PER_CALL: Duration = Duration::from_micros(100);
const MEMORY_BYTES: u64 = 1 << 30;

#[derive(Clone)]
pub struct Oracle {
    pub identity: Identity,
    pub solver: Solver,
    /// The time of its quickest sample, which is mostly the start of its process.
    pub start_up: Duration,
    /// How many samples it has passed.
    pub passed: usize,
    /// One call changes its answer to the next, so each gets a process of its own.
    pub keeps_state: bool,
    /// Some sample's answer is empty, or there is none.
    may_be_silent: bool,
}

impl Oracle {
    /// It must give no wrong answer and no crash on a sample, and must answer one.
    pub fn tried_on(
        samples: &[Sample],
        identity: Identity,
        solver: Solver,
        judge: &Judge,
    ) -> Result<Result<Self, Unfit>> {
        let launcher = &mut Launcher::start()?;
        let answers = || samples.iter().filter_map(|sample| sample.answer.as_deref());
        let may_be_silent = answers().next().is_none() || answers().any(|it| it.trim().is_empty());
        let limit = if identity.is_an_approach() { SAMPLE_LIMIT } else { FOREIGN_SAMPLE_LIMIT };
        let mut oracle = Self {
            identity,
            solver,
            start_up: Duration::ZERO,
            passed: 0,
            keeps_state: false,
            may_be_silent,
        };
        let limits = oracle.limits(limit);
        let mut quickest = None::<Duration>;
        let mut beyond_it = None;
        for Sample { name, input, answer } in samples {
            let Some(expected) = answer else { continue };
            let Batch { answers, mut outcome, .. } =
                match oracle.solver.answer(launcher, &[input], limits) {
                    Ok(batch) => batch,
                    Err(error) => return Ok(Err(Unfit::CannotStart(error))),
                };
            if oracle.identity.is_a_strangers() {
                outcome.stderr = exception(&outcome.stderr).into();
            }
            let time = outcome.usage.cpu;
            let printed = answers.concat();
            let answer = oracle.fitting(judge, &printed).unwrap_or(printed);
            let [input, expected] =
                [input, expected].map(|text| CaseFile::holding(text.as_bytes()));
            let judgement =
                judge.assess_answer(launcher, outcome, &answer, &input?, Some(&expected?))?;
            let is_out_of_reach = judgement.overflow.is_some()
                || matches!(judgement.verdict(), Verdict::Tle | Verdict::Mle);
            if !judgement.verdict().is_failure() || judgement.refusal().is_some() {
                oracle.passed += 1;
                quickest = Some(time.min(quickest.unwrap_or(time)));
                continue;
            }
            let unfit = Unfit::FailsSample { name: name.clone(), judgement: judgement.into() };
            if !is_out_of_reach {
                return Ok(Err(unfit));
            }
            // Each slow sample costs time, so two end the trial.
            if beyond_it.is_some() {
                break;
            }
            beyond_it = Some(unfit);
        }
        if let (None, Some(unfit)) = (quickest, beyond_it) {
            return Ok(Err(unfit));
        }
        oracle.start_up = quickest.unwrap_or_default();
        Ok(Ok(oracle))
    }

    pub fn limits(&self, time: Duration) -> Limits {
        Limits { time: time + 2 * self.start_up, memory_bytes: MEMORY_BYTES, ..Limits::TOOL }
    }

    /// What one process makes of the first inputs, at least one.
    pub fn ask(
        &self,
        judge: &Judge,
        launcher: &mut Launcher,
        inputs: &[&str],
        time: Duration,
    ) -> Result<Vec<Reply>> {
        let inputs = if self.keeps_state { &inputs[..1] } else { inputs };
        let time = time + TIME_PER_CALL * inputs.len() as u32;
        Ok(self.replies(judge, self.solver.answer_quickly(launcher, inputs, self.limits(time))?))
    }

    fn replies(&self, judge: &Judge, Batch { answers, has_stopped, outcome }: Batch) -> Vec<Reply> {
        // The harness has written it from a value of the right type.
        let is_typed = self.identity.is_an_approach() && self.solver.protocol == Protocol::Calls;
        let fitting = |it: String| if is_typed { Some(it) } else { self.fitting(judge, &it) };
        let reply = |answer| fitting(answer).map_or(Reply::Fails, Reply::Answer);
        let mut replies = Vec::from_iter(answers.into_iter().map(reply));
        let is_limit = outcome.fault().is_some_and(|fault| Verdict::from(&fault) != Verdict::Re);
        match (has_stopped, is_limit) {
            (true, false) => replies.push(Reply::Fails),
            // After other inputs, the time was not all its own.
            (true, true) if replies.is_empty() => replies.push(Reply::TooSlow),
            _ => {}
        }
        replies
    }

    /// Whether one process gets many inputs.
    pub fn takes_many(&self) -> bool {
        self.solver.protocol == Protocol::Calls && !self.keeps_state
    }

    /// Each call in `input` gets an ordinary process of its own, and ample time.
    pub fn ask_alone(&self, judge: &Judge, launcher: &mut Launcher, input: &str) -> Result<Reply> {
        let mut answers = String::new();
        for call in calls_in(judge.signature(), input).unwrap_or_else(|_| vec![input.into()]) {
            let time = judge.limits.time.max(FOREIGN_SAMPLE_LIMIT);
            let batch = self.solver.answer(launcher, &[&call], self.limits(time))?;
            match self.replies(judge, batch).pop() {
                Some(Reply::Answer(answer)) => answers += &answer,
                other => return Ok(other.unwrap_or(Reply::Fails)),
            }
        }
        Ok(Reply::Answer(answers))
    }

    /// The answer as the harness would write it. `None` if it cannot be an answer to this problem.
    pub fn fitting(&self, judge: &Judge, printed: &str) -> Option<String> {
        // Bytes that are not UTF-8 have become the replacement character.
        let is_not_text = |c: char| c == '\u{fffd}' || (c < ' ' && !c.is_whitespace());
        if printed.contains(is_not_text) {
            return None;
        }
        match judge.signature() {
            None if printed.trim().is_empty() && !self.may_be_silent => None,
            None => Some(printed.into()),
            signature => read_answers(signature, printed).ok().filter(|it| !it.is_empty()),
        }
    }
}

/// The last line of a traceback, which unlike the others quotes no code.
fn exception(stderr: &str) -> &str {
    let last = stderr.lines().last();
    last.filter(|line| !line.starts_with(' ') && line.contains("Error")).unwrap_or_default()
}
