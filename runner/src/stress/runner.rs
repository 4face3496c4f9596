//! Runs one build of one approach on some tests, and judges what it does.

use std::time::Duration;

use anyhow::Result;
use exec::{Launcher, Limits, Outcome, Program};

use super::scratch_case::ScratchCase;
use super::search::{Test, Trial};
use crate::judge::{Batch, Cause, Judge, Judgement, Overflow, Solver};
use crate::problem::Verdict;

pub struct Runner<'a> {
    pub judge: &'a Judge,
    pub solver: &'a Solver,
    /// The build in which an overflow panics, if it wraps in `solver`.
    pub checked: Option<&'a Program>,
    pub limits: Limits,
    pub launcher: &'a mut Launcher,
}

impl Runner<'_> {
    /// What one process makes of the first tests.
    pub fn try_first(&mut self, tests: &[Test]) -> Result<Vec<Trial>> {
        // An interactive problem has no answer to collect: its dialogue is judged.
        if self.judge.interactor.is_some() {
            let judgement = self.judge_case(&tests[0].input.text, None)?;
            if judgement.verdict().is_failure() {
                return Ok(vec![self.failed(&tests[0], judgement, 0)?]);
            }
            return Ok(vec![Trial::Passed { is_checked: true, time: judgement.usage.cpu }]);
        }
        let texts = Vec::from_iter(tests.iter().map(|test| &*test.input.text));
        if self.solver.forks() && self.limits.time < self.judge.limits.time {
            let batch = self.solver.answer_quickly(self.launcher, &texts, self.limits)?;
            let trials = self.trials(tests, &texts, batch)?;
            // Only an ordinary process can show a failure. A short timeout is tried again anyway.
            match trials.last() {
                Some(Trial::Failed { judgement, .. }) if judgement.verdict() != Verdict::Tle => {}
                _ => return Ok(trials),
            }
        }
        let batch = self.solver.answer(self.launcher, &texts, self.limits)?;
        self.trials(tests, &texts, batch)
    }

    /// As `test` would.
    pub fn judge_case(&mut self, input: &str, answer: Option<&str>) -> Result<Judgement> {
        let Solver { program, protocol } = self.solver;
        let judge = Judge { limits: self.limits, protocol: protocol.clone(), ..self.judge.clone() };
        judge.run(self.launcher, program, &ScratchCase::new(input, answer)?.case)
    }

    fn trials(&mut self, tests: &[Test], texts: &[&str], batch: Batch) -> Result<Vec<Trial>> {
        let Batch { answers, has_stopped, outcome } = batch;
        let judge = self.judge;
        let expected = tests.iter().map(Test::expected);
        let accepted = judge.accepted_in_a_row(self.launcher, texts, &answers, expected)?;
        let checks_alone = judge.checks_alone();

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
                let judgement = self.assess(test, outcome.as_success(), answer)?;
                if judgement.verdict().is_failure() {
                    trials.push(self.failed(test, judgement, index)?);
                    return Ok(trials);
                }
            }
            let is_checked = checks_alone || test.expected().is_some();
            trials.push(Trial::Passed { is_checked, time: outcome.usage.cpu });
        }
        // A limit that is reached after other inputs may be their doing, so it is tried again.
        let is_limit = outcome.fault().is_some_and(|fault| Verdict::from(&fault) != Verdict::Re);
        if has_stopped && (answers.is_empty() || !is_limit) {
            let test = &tests[answers.len()];
            let judgement = self.assess(test, outcome, "")?;
            trials.push(self.failed(test, judgement, answers.len())?);
        }
        Ok(trials)
    }

    fn assess(&mut self, test: &Test, outcome: Outcome, answer: &str) -> Result<Judgement> {
        let files = ScratchCase::new(&test.input.text, test.expected())?;
        self.judge.assess_answer(
            self.launcher,
            outcome,
            answer,
            &files.input,
            files.answer.as_ref(),
        )
    }

    fn failed(&mut self, test: &Test, mut judgement: Judgement, earlier: usize) -> Result<Trial> {
        match judgement.cause {
            Some(Cause::BadInput(refusal)) => return Ok(Trial::Refused(refusal.into())),
            // Only an output file can be missing with no fault, and `assess` cannot know that.
            None => judgement.cause = Some(Cause::NoAnswer),
            Some(_) => {}
        }
        self.add_overflow(&test.input.text, &mut judgement)?;
        Ok(Trial::Failed { judgement: judgement.into(), earlier })
    }

    /// Where a build that wraps has failed, this tells whether an overflow came first.
    pub fn add_overflow(&mut self, input: &str, judgement: &mut Judgement) -> Result<()> {
        let Some(checked) = self.checked else { return Ok(()) };
        let files = ScratchCase::new(input, None)?;
        let time =
            (3 * judgement.usage.cpu).clamp(Duration::from_millis(100), Duration::from_millis(500));
        let limits = Limits { time, ..self.judge.limits };
        let run = self.judge.execute(self.launcher, checked, &files.case.input, limits)?;
        let wrapped = Some(judgement.verdict());
        judgement.overflow = Overflow::of(&run.outcome).map(|it| Overflow { wrapped, ..it });
        Ok(())
    }
}
