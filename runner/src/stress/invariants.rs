//! With no oracle, looks for answers that break the invariants in problem.toml.
//!
//! It is the same search with another tester, whose "approaches" are the invariants.

use std::time::Duration;

use anyhow::Result;
use generate::{Inputs, Invariant, Recipe, SHAPES};
use notation::shorten;

use super::report::Report;
use super::scratch_case::ScratchCase;
use super::search::{
    self, Counts, Doubt, Effort, Failure, Input, Price, Schedule, Source, StepLimit, Subject, TINY,
    Test, Tester, Trial, seed_of,
};
use super::source::Generated;
use super::tester::{Processes, piece};
use crate::judge::{Cause, Judge, Judgement, Solver};

/// Lists of this length make a sum pass its modulus, and longer ones only take longer.
const LONGEST: usize = 2000;
const PROBES: usize = 240;

struct Invariants<'a> {
    processes: &'a Processes<'a>,
    source: &'a Generated<'a>,
    inputs: &'a Inputs,
    solution: Subject,
    invariants: Vec<&'a Invariant>,
}

/// What an invariant says of one input.
enum Verdict {
    /// There was no answer, or no second input to compare with.
    Untested,
    Holds,
    /// With the input, or for a relation both inputs.
    Broken(Cause, String),
}

/// Gives the first invariant that `solution` breaks.
pub fn search(
    processes: &Processes<'_>,
    source: &Generated<'_>,
    schedule: &Schedule,
    solution: Subject,
    report: &mut Report,
) -> Result<Option<Failure>> {
    let Some(constraints) = source.generator.constraints() else { return Ok(None) };
    let inputs = &constraints.inputs;
    let mut tester = Invariants { processes, source, inputs, solution, invariants: Vec::new() };
    for invariant in &constraints.invariants {
        if tester.is_untrue(invariant)? {
            report.invariants.dismissed.push(invariant.line.clone());
        } else {
            tester.invariants.push(invariant);
        }
    }
    let schedule = Schedule {
        approaches: tester.invariants.len(),
        largest: if inputs.has_lists() { schedule.largest.min(LONGEST) } else { schedule.largest },
        runs: schedule.runs.min(20 * PROBES),
        budget: schedule.budget.divided_by(4 * schedule.approaches),
        shrinking: schedule.shrinking.divided_by(4),
        is_guided: false,
        ..*schedule
    };
    let outcomes = search::run(source, &tester, None, &schedule, &mut |_| {})?;
    report.was_cut_short |= outcomes.was_cut_short;
    for (invariant, outcome) in tester.invariants.iter().zip(outcomes.by_approach) {
        if outcome.checked.count > 0 {
            report.invariants.tried.push(invariant.line.clone());
        }
        if let Some(failure) = outcome.failures.into_iter().next()
            && let Some(shown) = tester.with_evidence(invariant, failure)?
        {
            return Ok(Some(shown));
        }
    }
    Ok(None)
}

impl Invariants<'_> {
    /// A solution that passes its samples is seldom wrong both next to them and on most inputs.
    fn is_untrue(&self, invariant: &Invariant) -> Result<bool> {
        let recipe = |run: usize| Recipe {
            shape: run % SHAPES.len(),
            size: TINY,
            is_exact: false,
            seed: seed_of(0, run),
        };
        let breaches = |inputs: Vec<Input>| -> Result<[usize; 2]> {
            let verdicts = self.verdicts(invariant, &Vec::from_iter(&inputs))?;
            let broken = verdicts.iter().filter(|it| matches!(it, Verdict::Broken(..))).count();
            Ok([broken, verdicts.iter().filter(|it| matches!(it, Verdict::Holds)).count()])
        };
        let examples = self.inputs.examples().iter();
        let examples = examples.map(|data| Input::written(self.inputs, data.clone(), recipe(0)));
        if !invariant.is_relation() || breaches(examples.collect())?[0] == 0 {
            return Ok(false);
        }
        let [broken, kept] =
            breaches(self.source.make(&Vec::from_iter((0..PROBES).map(recipe)), None)?)?;
        Ok(broken > kept)
    }

    fn verdicts(&self, invariant: &Invariant, inputs: &[&Input]) -> Result<Vec<Verdict>> {
        // Each group is an input, and those that a relation changes it into.
        let mut groups = Vec::new();
        for input in inputs {
            let data = self.source.data(input);
            let changed = data.iter().flat_map(|data| self.inputs.twins(invariant, data));
            let mut texts = vec![input.text.clone()];
            texts.extend(changed.map(|it| self.inputs.write(&it)));
            groups.push((data, texts));
        }
        let texts: Vec<&str> =
            groups.iter().flat_map(|(_, texts)| texts).map(String::as_str).collect();
        let piece = piece(&self.processes.solver(self.solution)?.protocol, false);
        let mut answers = self.processes.answers(self.solution, &texts, piece)?.into_iter();
        let cause = |answers| Cause::BreaksInvariant { line: invariant.line.clone(), answers };

        let mut verdicts = Vec::new();
        for (data, texts) in &groups {
            let own: Vec<Option<String>> = answers.by_ref().take(texts.len()).collect();
            let mut verdict = Verdict::Untested;
            if let (Some(data), Some(answer)) = (data, &own[0]) {
                if invariant.forbids(data, answer) {
                    verdict = Verdict::Broken(cause(None), texts[0].clone());
                } else if !invariant.is_relation() {
                    verdict = Verdict::Holds;
                }
                for (text, other) in texts.iter().zip(&own).skip(1) {
                    let Some(other) = other else { continue };
                    if !self.processes.judge.agrees(answer, other)
                        && !invariant.allows_drift(answer, other)
                    {
                        let both = [answer, other].map(|answer| shorten(answer.trim(), 60));
                        verdict = Verdict::Broken(cause(Some(both)), texts[0].clone() + text);
                        break;
                    }
                    verdict = Verdict::Holds;
                }
            }
            verdicts.push(verdict);
        }
        Ok(verdicts)
    }

    /// The failure as the solution's own, with both inputs of a relation and the output.
    fn with_evidence(
        &self,
        invariant: &Invariant,
        mut failure: Failure,
    ) -> Result<Option<Failure>> {
        let input = &mut failure.tests[0].input;
        let verdict = self.verdicts(invariant, &[input])?.pop();
        let Some(Verdict::Broken(cause, text)) = verdict else { return Ok(None) };
        // A run that passes leaves its output only to a verbose judge.
        let Solver { program, protocol } = self.processes.solver(self.solution)?;
        let judge =
            Judge { is_verbose: true, protocol: protocol.clone(), ..self.processes.judge.clone() };
        let files = ScratchCase::new(&text, None)?;
        let passed = self.processes.workers.with_one(|it| judge.run(it, program, &files.case))?;
        input.text = text;
        failure.doubts.insert(0, Doubt::Invariant);
        let judgement = Judgement { cause: Some(cause), ..passed };
        Ok(Some(Failure { subject: self.solution, judgement, ..failure }))
    }
}

impl Tester for Invariants<'_> {
    /// An input is made again, and then the solution runs on it and on a twin or two.
    fn price(&self, _: usize) -> Price {
        let run = self.processes.price(self.solution.approach);
        let made = self.source.price();
        Price {
            start: run.start,
            input: 3 * (run.input + made.input),
            cell: 3 * (run.cell + made.cell),
        }
    }

    fn can_count(&self, _: usize) -> Result<bool> {
        self.processes.can_count(self.solution.approach)
    }

    fn count(&self, _: usize, inputs: &[&str], limit: StepLimit) -> Result<Vec<Option<Counts>>> {
        self.processes.count(self.solution.approach, inputs, limit)
    }

    fn try_all(&self, subject: Subject, tests: &[Test], _: Effort) -> Result<Vec<Trial>> {
        let inputs = Vec::from_iter(tests.iter().take(PROBES).map(|test| &test.input));
        let mut trials = Vec::new();
        for verdict in self.verdicts(self.invariants[subject.approach], &inputs)? {
            if let Verdict::Broken(cause, _) = verdict {
                trials.push(Trial::Failed { judgement: Box::new(cause.into()), earlier: 0 });
                break;
            }
            let is_checked = matches!(verdict, Verdict::Holds);
            trials.push(Trial::Passed { is_checked, time: Duration::ZERO });
        }
        Ok(trials)
    }

    fn try_as_a_case(&self, subject: Subject, tests: &[Test]) -> Result<Option<Judgement>> {
        Ok(self.try_all(subject, tests, Effort::default())?.pop().and_then(Trial::failure))
    }

    fn time_used(&self) -> Duration {
        self.processes.time_used()
    }
}
