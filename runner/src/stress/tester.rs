//! The search's tester: it runs the approaches and the oracle, on all cores.

use std::fmt;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use exec::parallel::{Pool, default_jobs};
use exec::{Launcher, Limits, Outcome};

use super::approach::Approach;
use super::oracle::Oracle;
use super::oracles::Ruling;
use super::samples::Sample;
use super::search::{Call, Doubt, Effort, Failure, Reply, Subject, Tester, Trial};
use crate::judge::{Batch, Cause, Judge, Judgement, Overflow, Protocol, Solver};
use crate::problem::{Case, CaseFile, Problem, Verdict};

/// The most calls in one process. It does not depend on the cores, so that a seed always repeats.
const PIECE: usize = 4096;

/// Checks the oracle's answer to an input. It also gets the solution's output, if that is known.
pub type Examine<'a> = dyn Fn(&str, &str, Option<&str>) -> Result<Ruling> + Sync + 'a;

pub struct Processes<'a> {
    pub problem: &'a Problem,
    pub judge: &'a Judge,
    pub approaches: &'a [Approach],
    pub oracle: Option<&'a Oracle>,
    pub examine: &'a Examine<'a>,
    pub samples: &'a [Sample],
    pub pool: &'a Pool,
    pub start: Instant,
}

/// The error that ends a search whose oracle has turned out to be wrong, so that it can start again.
#[derive(Debug)]
pub struct VoidAnswers;

impl fmt::Display for VoidAnswers {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("the oracle's answers are void")
    }
}

/// Some calls as the files of one case, which last as long as this does.
pub struct ScratchCase {
    pub case: Case,
    input: CaseFile,
    answer: Option<CaseFile>,
}

impl ScratchCase {
    pub fn new(input: &str, answer: Option<&str>) -> Result<Self> {
        let input = CaseFile::holding(input.as_bytes())?;
        let answer = answer.map(|text| CaseFile::holding(text.as_bytes())).transpose()?;
        let case = Case {
            name: String::new(),
            input: input.path.clone(),
            answer: answer.as_ref().map(|file| file.path.clone()),
        };
        Ok(Self { case, input, answer })
    }
}

/// The calls' inputs as one text, and their answers too if all are known.
pub fn joined(calls: &[Call]) -> (String, Option<String>) {
    (
        calls.iter().map(|call| &*call.input.text).collect(),
        calls.iter().map(Call::expected).collect(),
    )
}

impl Processes<'_> {
    pub fn solver(&self, subject: Subject) -> Result<&Solver> {
        let approach = &self.approaches[subject.approach];
        if subject.wraps {
            approach.wrapping(self.problem, self.judge)
        } else {
            Ok(&approach.solver)
        }
    }

    pub fn limits(&self, subject: Subject, effort: Effort) -> Limits {
        let (usual, start_up) = (self.judge.limits, self.approaches[subject.approach].start_up);
        Limits {
            time: effort.limit.map_or(usual.time, |limit| usual.time.min(limit + 2 * start_up)),
            ..usual
        }
    }

    /// Judges a case as `test` would.
    pub fn run(
        &self,
        launcher: &mut Launcher,
        subject: Subject,
        case: &Case,
        limits: Limits,
    ) -> Result<Judgement> {
        let Solver { program, protocol } = self.solver(subject)?;
        Judge { limits, protocol: protocol.clone(), ..self.judge.clone() }
            .run(launcher, program, case)
    }

    /// Whether it would pass without the oracle's answer. A checker may find it wrong anyway.
    pub fn rests_on_answer(&self, failure: &Failure) -> Result<bool> {
        if !failure.judgement.is_wrong_answer() || failure.calls[0].expected().is_none() {
            return Ok(false);
        }
        let unanswered = |call: &Call| Call { input: call.input.clone(), reply: Reply::NotAsked };
        let calls: Vec<Call> = failure.calls.iter().map(unanswered).collect();
        Ok(!self.judge.checks_alone() || self.try_as_a_case(failure.subject, &calls)?.is_none())
    }

    /// Spreads `count` inputs over the cores, in pieces. `process` does the first inputs of a
    /// range, at least one. The results are those of the first inputs, up to one that `is_last`.
    pub fn in_order<T: Send>(
        &self,
        (count, piece): (usize, usize),
        patience: Option<Duration>,
        process: impl Fn(&mut Launcher, Range<usize>) -> Result<Vec<T>> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let (began, first_end) = (Instant::now(), AtomicUsize::new(usize::MAX));
        let pieces: Vec<Range<usize>> =
            (0..count).step_by(piece).map(|start| start..count.min(start + piece)).collect();
        let parts = self.pool.map(&pieces, |launcher, piece| {
            let (mut results, mut wanted) = (Vec::new(), piece.len());
            while let next = piece.start + results.len()
                && next < piece.end.min(first_end.load(Relaxed))
            {
                if next > 0 && patience.is_some_and(|patience| began.elapsed() > patience) {
                    break;
                }
                let mut own = process(launcher, next..piece.end.min(next + wanted))?;
                // After a stop, the next one is likely to come about as soon.
                wanted = 2 * own.len() + 16;
                if own.last().is_some_and(&is_last) {
                    first_end.fetch_min(next + own.len(), Relaxed);
                }
                results.append(&mut own);
            }
            Ok(results)
        })?;
        let mut all = Vec::with_capacity(count);
        for (piece, mut results) in pieces.iter().zip(parts) {
            if all.len() < piece.start || all.last().is_some_and(&is_last) {
                break;
            }
            all.append(&mut results);
        }
        Ok(all)
    }

    /// Judges what one process makes of the first calls.
    fn try_batch(
        &self,
        launcher: &mut Launcher,
        subject: Subject,
        calls: &[Call],
        limits: Limits,
    ) -> Result<Vec<Trial>> {
        let judge = self.judge;
        let texts: Vec<&str> = calls.iter().map(|call| &*call.input.text).collect();
        let Batch { answers, has_stopped, outcome } =
            self.solver(subject)?.answer(launcher, &texts, limits)?;
        let expected = calls.iter().map(Call::expected);
        let accepted = judge.accepted_in_a_row(launcher, &texts, &answers, expected)?;
        let (checks_alone, time) = (judge.checks_alone(), outcome.usage.cpu);

        let mut trials = Vec::with_capacity(answers.len() + 1);
        for (index, (call, answer)) in calls.iter().zip(&answers).enumerate() {
            let is_surely_right = match accepted {
                Some(count) => index < count,
                None if judge.has_rust_checker() => false,
                None => call.expected().is_none_or(|expected| judge.agrees(expected, answer)),
            };
            if !is_surely_right {
                let judgement = self.assess(launcher, call, outcome.as_success(), answer)?;
                if judgement.verdict().is_failure() {
                    trials.push(self.failed(launcher, subject, call, judgement, index)?);
                    return Ok(trials);
                }
            }
            trials.push(Trial::Passed {
                is_checked: checks_alone || call.expected().is_some(),
                time,
            });
        }
        // A limit that is reached after other inputs may be their doing, so it is tried again.
        let is_limit = outcome.fault().is_some_and(|fault| Verdict::from(&fault) != Verdict::Re);
        if has_stopped && (answers.is_empty() || !is_limit) {
            let call = &calls[answers.len()];
            let judgement = self.assess(launcher, call, outcome, "")?;
            trials.push(self.failed(launcher, subject, call, judgement, answers.len())?);
        }
        Ok(trials)
    }

    fn assess(
        &self,
        launcher: &mut Launcher,
        call: &Call,
        outcome: Outcome,
        answer: &str,
    ) -> Result<Judgement> {
        let files = ScratchCase::new(&call.input.text, call.expected())?;
        self.judge.assess_answer(launcher, outcome, answer, &files.input, files.answer.as_ref())
    }

    fn failed(
        &self,
        launcher: &mut Launcher,
        subject: Subject,
        call: &Call,
        mut judgement: Judgement,
        earlier: usize,
    ) -> Result<Trial> {
        match judgement.cause {
            Some(Cause::BadInput(refusal)) => return Ok(Trial::Refused(refusal.into())),
            // Only an output file can be missing with no fault, and `assess` cannot know that.
            None => judgement.cause = Some(Cause::NoAnswer),
            Some(_) => {}
        }
        self.add_overflow(launcher, subject, &call.input.text, &mut judgement)?;
        Ok(Trial::Failed { judgement: judgement.into(), earlier })
    }

    /// Where a subject that wraps has failed, this tells whether an overflow came first.
    fn add_overflow(
        &self,
        launcher: &mut Launcher,
        subject: Subject,
        input: &str,
        judgement: &mut Judgement,
    ) -> Result<()> {
        if !subject.wraps {
            return Ok(());
        }
        let (checked, files) =
            (&self.approaches[subject.approach].solver.program, ScratchCase::new(input, None)?);
        let time =
            (3 * judgement.usage.cpu).clamp(Duration::from_millis(100), Duration::from_millis(500));
        let run = self.judge.execute(
            launcher,
            checked,
            &files.case.input,
            Limits { time, ..self.judge.limits },
        )?;
        let wrapped = Some(judgement.verdict());
        judgement.overflow =
            Overflow::of(&run.outcome).map(|overflow| Overflow { wrapped, ..overflow });
        Ok(())
    }

    /// An interactive problem has no answer to collect: its dialogue is judged.
    fn try_dialogue(
        &self,
        launcher: &mut Launcher,
        subject: Subject,
        call: &Call,
        limits: Limits,
    ) -> Result<Trial> {
        let files = ScratchCase::new(&call.input.text, None)?;
        let judgement = self.run(launcher, subject, &files.case, limits)?;
        if judgement.verdict().is_failure() {
            return self.failed(launcher, subject, call, judgement, 0);
        }
        Ok(Trial::Passed { is_checked: true, time: judgement.usage.cpu })
    }
}

/// How many inputs go to one core at a time. A large input is timed, so it goes alone.
pub fn piece(protocol: &Protocol, is_large: bool) -> usize {
    if *protocol == Protocol::Calls && !is_large { PIECE } else { 1 }
}

impl Tester for Processes<'_> {
    fn ask_oracle(&self, inputs: &[&str], effort: Effort) -> Result<Vec<Reply>> {
        let Some(oracle) = self.oracle else { return Ok(vec![Reply::NotAsked; inputs.len()]) };
        let time = effort.limit.unwrap_or(self.judge.limits.time);
        let mut length = piece(&oracle.solver.protocol, inputs.len() <= 2 || oracle.keeps_state);
        if length > 1 {
            // An oracle may be slow to start, so each core starts it once.
            length = length.max(inputs.len().div_ceil(default_jobs()));
        }
        self.in_order(
            (inputs.len(), length),
            effort.patience,
            |launcher, range| oracle.ask(self.judge, launcher, &inputs[range], time),
            |reply| *reply == Reply::TooSlow,
        )
    }

    fn try_all(&self, subject: Subject, calls: &[Call], effort: Effort) -> Result<Vec<Trial>> {
        let (limits, protocol) = (self.limits(subject, effort), &self.solver(subject)?.protocol);
        self.in_order(
            (calls.len(), piece(protocol, effort.limit.is_none() && calls.len() <= 2)),
            effort.patience,
            |launcher, range| match self.judge.interactor {
                Some(_) => {
                    Ok(vec![self.try_dialogue(launcher, subject, &calls[range.start], limits)?])
                }
                None => self.try_batch(launcher, subject, &calls[range], limits),
            },
            |trial| matches!(trial, Trial::Failed { .. }),
        )
    }

    fn try_as_a_case(&self, subject: Subject, calls: &[Call]) -> Result<Option<Judgement>> {
        let (input, answer) = joined(calls);
        let files = ScratchCase::new(&input, answer.as_deref())?;
        self.pool.with_one(|launcher| {
            let mut judgement = self.run(launcher, subject, &files.case, self.judge.limits)?;
            if !judgement.verdict().is_failure() || judgement.refusal().is_some() {
                return Ok(None);
            }
            self.add_overflow(launcher, subject, &input, &mut judgement)?;
            Ok(Some(judgement))
        })
    }

    fn check_answers(&self, failure: &mut Failure) -> Result<()> {
        let (input, Some(answer)) = joined(&failure.calls) else { return Ok(()) };
        let output = failure.judgement.is_wrong_answer().then(|| failure.judgement.short_output());
        let doubt = match (self.examine)(&input, &answer, output.as_deref())? {
            Ruling::Stands => return Ok(()),
            Ruling::Void => bail!(VoidAnswers),
            Ruling::NotRepeated => Doubt::NotRepeated,
            Ruling::Disputed(other) => Doubt::Disputed(other),
        };
        if self.rests_on_answer(failure)? {
            failure.doubts.push(doubt);
        } else {
            failure.calls.iter_mut().for_each(|call| call.reply = Reply::NotAsked);
        }
        Ok(())
    }

    fn runs_on_samples(&self, subject: Subject) -> Result<bool> {
        let solver = self.solver(subject)?;
        let has_stopped = self.pool.map(self.samples, |launcher, sample| {
            Ok(solver.answer(launcher, &[&sample.input], self.judge.limits)?.has_stopped)
        })?;
        Ok(!has_stopped.is_empty() && !has_stopped.contains(&true))
    }

    fn prepare_wrapping(&self, approach: usize) -> Result<()> {
        self.approaches[approach].wrapping(self.problem, self.judge).map(drop)
    }

    fn may_keep_state(&self) -> bool {
        self.approaches[0].solver.protocol == Protocol::Calls
            && self.problem.sources().contains("static ")
    }

    fn now(&self) -> Duration {
        self.start.elapsed()
    }
}
