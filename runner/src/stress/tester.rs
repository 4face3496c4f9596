//! The search's tester: it runs the approaches and the oracle, on all cores.

use std::time::Duration;

use anyhow::{Result, bail};
use exec::{Launcher, Limits};

use super::approach::Approach;
use super::counter::Counter;
use super::oracle::{Oracle, TIME_PER_CALL};
use super::oracles::Ruling;
use super::price;
use super::report::Setback;
use super::runner::Runner;
use super::samples::Sample;
use super::search::{
    Counts, Doubt, Effort, Failure, Price, Reply, StepLimit, Subject, Test, Tester, Trial,
};
use super::workers::Workers;
use crate::judge::{Judge, Judgement, Protocol, Solver};
use crate::problem::Problem;

/// The most calls in one process. It does not depend on the cores, so that a seed always repeats.
const PIECE: usize = 4096;

/// For an input that is run to learn from its answer.
pub const PROBE_LIMIT: Duration = Duration::from_millis(200);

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

/// The calls' inputs as one text, and their answers too if all are known.
pub fn joined(tests: &[Test]) -> (String, Option<String>) {
    let input = tests.iter().map(|test| &*test.input.text).collect();
    (input, tests.iter().map(Test::expected).collect())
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
    fn limits(&self, subject: Subject, limit: Option<Duration>, inputs: usize) -> Limits {
        let usual = self.judge.limits;
        let extra = 2 * self.approaches[subject.approach].start_up + TIME_PER_CALL * inputs as u32;
        Limits { time: limit.map_or(usual.time, |limit| usual.time.min(limit + extra)), ..usual }
    }

    /// Whether it would pass without the oracle's answer. A checker may find it wrong anyway.
    pub fn rests_on_answer(&self, failure: &Failure) -> Result<bool> {
        if !failure.judgement.is_wrong_answer() || failure.tests[0].expected().is_none() {
            return Ok(false);
        }
        let tests = Vec::from_iter(failure.tests.iter().map(|it| Test::unasked(it.input.clone())));
        Ok(!self.judge.checks_alone() || self.try_as_a_case(failure.subject, &tests)?.is_none())
    }

    /// `None` for an input on which it fails, which a search reports. So are all after a slow one.
    pub fn answers(
        &self,
        subject: Subject,
        inputs: &[&str],
        piece: usize,
    ) -> Result<Vec<Option<String>>> {
        let solver = self.solver(subject)?;
        let limits = self.limits(subject, Some(PROBE_LIMIT), piece.min(inputs.len()));
        // Each result also says whether the input has run out of time.
        let process = |launcher: &mut Launcher, inputs: &[&str]| {
            let batch = solver.answer(launcher, inputs, limits)?;
            let is_late = batch.outcome.usage.cpu > limits.time;
            let mut results = Vec::from_iter(batch.answers.into_iter().map(|it| (Some(it), false)));
            // After other inputs, the time was not all its own.
            if batch.has_stopped && (results.is_empty() || !is_late) {
                results.push((None, is_late));
            }
            Ok(results)
        };
        let results =
            self.workers.in_order(inputs, piece, None, process, |(_, is_late)| *is_late)?;
        let mut answers = Vec::from_iter(results.into_iter().map(|(answer, _)| answer));
        answers.resize(inputs.len(), None);
        Ok(answers)
    }

    fn runner<'r>(&'r self, launcher: &'r mut Launcher, subject: Subject) -> Result<Runner<'r>> {
        let Self { judge, approaches, .. } = *self;
        let checked = subject.wraps.then_some(&approaches[subject.approach].solver.program);
        Ok(Runner { judge, solver: self.solver(subject)?, checked, limits: judge.limits, launcher })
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
        let ask = |it: &mut Launcher, inputs: &[&str]| oracle.ask(self.judge, it, inputs, time);
        self.workers.in_order(inputs, piece, effort.stop, ask, |reply| match reply {
            Reply::TooSlow => !is_pair,
            // The search decides whether another start is worth its price.
            Reply::Fails => piece > 1,
            Reply::Answer(_) | Reply::NotAsked => false,
        })
    }

    fn try_all(&self, subject: Subject, tests: &[Test], effort: Effort) -> Result<Vec<Trial>> {
        let is_large = effort.limit.is_none() && tests.len() <= 2;
        let piece = piece(&self.solver(subject)?.protocol, is_large);
        let limits = self.limits(subject, effort.limit, piece.min(tests.len()));
        let try_first = |launcher: &mut Launcher, tests: &[Test]| {
            Runner { limits, ..self.runner(launcher, subject)? }.try_first(tests)
        };
        let is_failure = |trial: &Trial| matches!(trial, Trial::Failed { .. });
        self.workers.in_order(tests, piece, effort.stop, try_first, is_failure)
    }

    fn try_as_a_case(&self, subject: Subject, tests: &[Test]) -> Result<Option<Judgement>> {
        let (input, answer) = joined(tests);
        self.workers.with_one(|launcher| {
            let mut runner = self.runner(launcher, subject)?;
            let mut judgement = runner.judge_case(&input, answer.as_deref())?;
            if !judgement.verdict().is_failure() || judgement.refusal().is_some() {
                return Ok(None);
            }
            runner.add_overflow(&input, &mut judgement)?;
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
            Ruling::Void => bail!(Setback::VoidAnswers),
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
