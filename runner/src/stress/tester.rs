//! The search's tester: it runs the approaches and the oracle, on all cores.

use std::fmt;
use std::time::Duration;

use anyhow::{Result, bail};
use exec::{Launcher, Limits, Outcome};
use messages::say;

use super::approach::Approach;
use super::counter::Counter;
use super::oracle::{Oracle, TIME_PER_CALL};
use super::oracles::Ruling;
use super::price;
use super::samples::Sample;
use super::scratch_case::ScratchCase;
use super::search::{
    Counts, Doubt, Effort, Failure, Price, Reply, StepLimit, Subject, Test, Tester, Trial,
};
use super::workers::{Job, Workers};
use crate::judge::{Batch, Cause, Judge, Judgement, Overflow, Protocol, Solver};
use crate::problem::{Case, Problem, Verdict};

/// The most calls in one process. It does not depend on the cores, so that a seed always repeats.
const PIECE: usize = 4096;

/// Right programs may fail on a longer input for its size alone, as a deep recursion does.
const SHORT_BYTES: usize = 1024;

/// Checks the oracle's answer to an input, or that it has none. It also gets the solution's output,
/// if that is known.
pub type Examine<'a> = dyn Fn(&str, Option<&str>, Option<&str>) -> Result<Ruling> + Sync + 'a;

pub struct Processes<'a> {
    pub problem: &'a Problem,
    pub judge: &'a Judge,
    pub approaches: &'a [Approach],
    pub oracle: Option<&'a Oracle>,
    pub examine: &'a Examine<'a>,
    pub samples: &'a [Sample],
    pub workers: &'a Workers,
    pub counter: &'a Counter<'a>,
}

/// The error that ends a search whose oracle has turned out to be wrong, so that it can start again.
#[derive(Debug)]
pub struct VoidAnswers;

impl fmt::Display for VoidAnswers {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&say!(stress.void_answers))
    }
}

/// The calls' inputs as one text, and their answers too if all are known.
pub fn joined(tests: &[Test]) -> (String, Option<String>) {
    (
        tests.iter().map(|test| &*test.input.text).collect(),
        tests.iter().map(Test::expected).collect(),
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

    /// For a process with so many inputs. `limit` is for one, in place of the problem's own.
    pub fn limits(&self, subject: Subject, limit: Option<Duration>, inputs: usize) -> Limits {
        let usual = self.judge.limits;
        let extra = 2 * self.approaches[subject.approach].start_up + TIME_PER_CALL * inputs as u32;
        Limits { time: limit.map_or(usual.time, |limit| usual.time.min(limit + extra)), ..usual }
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
        if !failure.judgement.is_wrong_answer() || failure.tests[0].expected().is_none() {
            return Ok(false);
        }
        let unanswered = |test: &Test| Test { input: test.input.clone(), reply: Reply::NotAsked };
        let tests: Vec<Test> = failure.tests.iter().map(unanswered).collect();
        Ok(!self.judge.checks_alone() || self.try_as_a_case(failure.subject, &tests)?.is_none())
    }

    /// Tries the first of the tests in a fork. Only an ordinary process can make it a failure.
    fn try_forked(
        &self,
        launcher: &mut Launcher,
        subject: Subject,
        tests: &[Test],
        limits: Limits,
    ) -> Result<Vec<Trial>> {
        let trials = self.try_batch(launcher, subject, tests, limits, Solver::answer_quickly)?;
        match trials.last() {
            // A timeout with the short limit is tried again anyway.
            Some(Trial::Failed { judgement, .. }) if judgement.verdict() != Verdict::Tle => {
                self.try_batch(launcher, subject, tests, limits, Solver::answer)
            }
            _ => Ok(trials),
        }
    }

    /// Judges what one process makes of the first calls.
    fn try_batch(
        &self,
        launcher: &mut Launcher,
        subject: Subject,
        tests: &[Test],
        limits: Limits,
        answer: fn(&Solver, &mut Launcher, &[&str], Limits) -> Result<Batch>,
    ) -> Result<Vec<Trial>> {
        let judge = self.judge;
        let texts: Vec<&str> = tests.iter().map(|test| &*test.input.text).collect();
        let Batch { answers, has_stopped, outcome } =
            answer(self.solver(subject)?, launcher, &texts, limits)?;
        let expected = tests.iter().map(Test::expected);
        let accepted = judge.accepted_in_a_row(launcher, &texts, &answers, expected)?;
        let checks_alone = judge.checks_alone();
        let time = outcome.usage.cpu;

        let mut trials = Vec::with_capacity(answers.len() + 1);
        for (index, (test, answer)) in tests.iter().zip(&answers).enumerate() {
            let is_surely_right = match accepted {
                Some(count) => index < count,
                None if judge.has_rust_checker() => false,
                None => test.expected().is_none_or(|expected| {
                    judge.agrees(expected, answer) || judge.allows_both(expected, answer)
                }),
            };
            if !is_surely_right {
                let judgement = self.assess(launcher, test, outcome.as_success(), answer)?;
                if judgement.verdict().is_failure() {
                    trials.push(self.failed(launcher, subject, test, judgement, index)?);
                    return Ok(trials);
                }
            }
            trials.push(Trial::Passed {
                is_checked: checks_alone || test.expected().is_some(),
                time,
            });
        }
        // A limit that is reached after other inputs may be their doing, so it is tried again.
        let is_limit = outcome.fault().is_some_and(|fault| Verdict::from(&fault) != Verdict::Re);
        if has_stopped && (answers.is_empty() || !is_limit) {
            let test = &tests[answers.len()];
            let judgement = self.assess(launcher, test, outcome, "")?;
            trials.push(self.failed(launcher, subject, test, judgement, answers.len())?);
        }
        Ok(trials)
    }

    fn assess(
        &self,
        launcher: &mut Launcher,
        test: &Test,
        outcome: Outcome,
        answer: &str,
    ) -> Result<Judgement> {
        let files = ScratchCase::new(&test.input.text, test.expected())?;
        self.judge.assess_answer(launcher, outcome, answer, &files.input, files.answer.as_ref())
    }

    fn failed(
        &self,
        launcher: &mut Launcher,
        subject: Subject,
        test: &Test,
        mut judgement: Judgement,
        earlier: usize,
    ) -> Result<Trial> {
        match judgement.cause {
            Some(Cause::BadInput(refusal)) => return Ok(Trial::Refused(refusal.into())),
            // Only an output file can be missing with no fault, and `assess` cannot know that.
            None => judgement.cause = Some(Cause::NoAnswer),
            Some(_) => {}
        }
        self.add_overflow(launcher, subject, &test.input.text, &mut judgement)?;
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
        let checked = &self.approaches[subject.approach].solver.program;
        let files = ScratchCase::new(input, None)?;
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
        test: &Test,
        limits: Limits,
    ) -> Result<Trial> {
        let files = ScratchCase::new(&test.input.text, None)?;
        let judgement = self.run(launcher, subject, &files.case, limits)?;
        if judgement.verdict().is_failure() {
            return self.failed(launcher, subject, test, judgement, 0);
        }
        Ok(Trial::Passed { is_checked: true, time: judgement.usage.cpu })
    }
}

/// How many inputs go to one core at a time. A large input is timed, so it goes alone.
pub fn piece(protocol: &Protocol, is_large: bool) -> usize {
    if *protocol == Protocol::Calls && !is_large { PIECE } else { 1 }
}

impl Tester for Processes<'_> {
    fn price(&self, approach: usize) -> Price {
        let Solver { program, protocol } = &self.approaches[approach].solver;
        let own = price::of(program, *protocol == Protocol::Calls);
        // An interactor or a checker is a second program, which costs about as much.
        if self.judge.interactor.is_some() || self.judge.checker.is_some() {
            return Price { start: 2 * own.start, input: 2 * own.input, cell: 2 * own.cell };
        }
        own
    }

    fn oracle_price(&self) -> Option<Price> {
        self.oracle.map(|oracle| price::of(&oracle.solver.program, oracle.takes_many()))
    }

    fn can_count(&self, approach: usize) -> Result<bool> {
        self.counter.can_count(approach)
    }

    fn count(
        &self,
        approach: usize,
        inputs: &[&str],
        limit: StepLimit,
    ) -> Result<Vec<Option<Counts>>> {
        self.counter.count(self.workers, approach, inputs, limit)
    }

    fn ask_oracle(&self, inputs: &[&str], effort: Effort) -> Result<Vec<Reply>> {
        let Some(oracle) = self.oracle else { return Ok(vec![Reply::NotAsked; inputs.len()]) };
        let time = effort.limit.unwrap_or(self.judge.limits.time);
        let is_pair = inputs.len() <= 2;
        let piece = piece(&oracle.solver.protocol, is_pair || oracle.keeps_state);
        self.workers.in_order(
            Job { count: inputs.len(), piece, stop: effort.stop },
            |launcher, range| oracle.ask(self.judge, launcher, &inputs[range], time),
            |reply| match reply {
                Reply::TooSlow => !is_pair,
                // The search decides whether another start is worth its price.
                Reply::Fails => piece > 1,
                Reply::Answer(_) | Reply::NotAsked => false,
            },
        )
    }

    fn try_all(&self, subject: Subject, tests: &[Test], effort: Effort) -> Result<Vec<Trial>> {
        let is_large = effort.limit.is_none() && tests.len() <= 2;
        let piece = piece(&self.solver(subject)?.protocol, is_large);
        let limits = self.limits(subject, effort.limit, piece.min(tests.len()));
        let forks = self.solver(subject)?.forks() && limits.time < self.judge.limits.time;
        self.workers.in_order(
            Job { count: tests.len(), piece, stop: effort.stop },
            |launcher, range| match self.judge.interactor {
                Some(_) => {
                    Ok(vec![self.try_dialogue(launcher, subject, &tests[range.start], limits)?])
                }
                None if forks => self.try_forked(launcher, subject, &tests[range], limits),
                None => self.try_batch(launcher, subject, &tests[range], limits, Solver::answer),
            },
            |trial| matches!(trial, Trial::Failed { .. }),
        )
    }

    fn try_as_a_case(&self, subject: Subject, tests: &[Test]) -> Result<Option<Judgement>> {
        let (input, answer) = joined(tests);
        let files = ScratchCase::new(&input, answer.as_deref())?;
        self.workers.with_one(|launcher| {
            let mut judgement = self.run(launcher, subject, &files.case, self.judge.limits)?;
            if !judgement.verdict().is_failure() || judgement.refusal().is_some() {
                return Ok(None);
            }
            self.add_overflow(launcher, subject, &input, &mut judgement)?;
            Ok(Some(judgement))
        })
    }

    fn check_answers(&self, failure: &mut Failure) -> Result<bool> {
        let (input, answer) = joined(&failure.tests);
        if answer.is_none() && (self.oracle.is_none() || input.len() > SHORT_BYTES) {
            return Ok(true);
        }
        let output = failure.judgement.is_wrong_answer().then(|| failure.judgement.short_output());
        let doubt = match (self.examine)(&input, answer.as_deref(), output.as_deref())? {
            Ruling::Stands => return Ok(true),
            Ruling::Illegal(_) if answer.is_none() => return Ok(false),
            Ruling::Void => bail!(VoidAnswers),
            Ruling::NotRepeated => Some(Doubt::NotRepeated),
            Ruling::Disputed(other) if failure.is_certain() => Some(Doubt::Disputed(other)),
            // With any other doubt, an illegal input is the likeliest cause of a dispute.
            Ruling::Disputed(_) | Ruling::Illegal(_) => None,
        };
        if !self.rests_on_answer(failure)? {
            failure.tests.iter_mut().for_each(|test| test.reply = Reply::NotAsked);
            return Ok(doubt.is_some() || failure.is_certain());
        }
        let counts = doubt.is_some();
        failure.doubts.extend(doubt);
        Ok(counts)
    }

    fn runs_on_samples(&self, subject: Subject) -> Result<bool> {
        let solver = self.solver(subject)?;
        let mut has_stopped = Vec::new();
        for sample in self.samples {
            let run = |it: &mut Launcher| solver.answer(it, &[&sample.input], self.judge.limits);
            has_stopped.push(self.workers.with_one(run)?.has_stopped);
        }
        Ok(!has_stopped.is_empty() && !has_stopped.contains(&true))
    }

    fn prepare_wrapping(&self, approach: usize) -> Result<()> {
        self.approaches[approach].wrapping(self.problem, self.judge).map(drop)
    }

    fn may_keep_state(&self) -> bool {
        self.approaches[0].solver.protocol == Protocol::Calls
            && self.problem.sources().contains("static ")
    }

    fn time_used(&self) -> Duration {
        self.workers.time_used()
    }
}
