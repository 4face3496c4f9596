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
    self, Counts, Doubt, Effort, Failure, Form, Input, Price, Reply, Schedule, Source, StepLimit,
    Subject, TINY, Test, Tester, Trial, seed_of,
};
use super::source::Generated;
use super::tester::{Processes, piece};
use super::workers::Job;
use crate::judge::{Cause, Judge, Judgement, Solver};

/// Lists of this length make a sum pass its modulus, and longer ones only take longer.
const LONGEST: usize = 2000;
const PROBES: usize = 240;
const LIMIT: Duration = Duration::from_millis(200);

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
    let mut tester = Invariants {
        processes,
        source,
        inputs: &constraints.inputs,
        solution,
        invariants: Vec::new(),
    };
    for invariant in &constraints.invariants {
        if tester.is_untrue(invariant)? {
            report.invariants.dismissed.push(invariant.line.clone());
        } else {
            tester.invariants.push(invariant);
        }
    }
    let schedule = Schedule {
        approaches: tester.invariants.len(),
        largest: if constraints.inputs.has_lists() {
            schedule.largest.min(LONGEST)
        } else {
            schedule.largest
        },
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
            let verdicts = self.verdicts(invariant, inputs.iter())?;
            let broken = verdicts.iter().filter(|it| matches!(it, Verdict::Broken(..))).count();
            Ok([broken, verdicts.iter().filter(|it| matches!(it, Verdict::Holds)).count()])
        };
        let examples = self.inputs.examples().iter().map(|data| Input {
            text: self.inputs.write(data),
            recipe: recipe(0),
            form: Form::Data(data.clone()),
        });
        if !invariant.is_relation() || breaches(examples.collect())?[0] == 0 {
            return Ok(false);
        }
        let [broken, kept] =
            breaches(self.source.make(&Vec::from_iter((0..PROBES).map(recipe)), None)?)?;
        Ok(broken > kept)
    }

    /// `None` for an input on which the solution fails, which the main search reports.
    fn answers(&self, texts: &[&str]) -> Result<Vec<Option<String>>> {
        let solver = self.processes.solver(self.solution)?;
        let job = Job { count: texts.len(), piece: piece(&solver.protocol, false), stop: None };
        let limits = self.processes.limits(self.solution, Some(LIMIT), job.piece.min(job.count));
        // Each result also says whether the input has run out of time, which ends them all.
        let process = |launcher: &mut _, range: std::ops::Range<usize>| {
            let batch = solver.answer(launcher, &texts[range], limits)?;
            let is_late = batch.outcome.usage.cpu > limits.time;
            let mut results: Vec<_> =
                batch.answers.into_iter().map(|it| (Some(it), false)).collect();
            // After other inputs, the time was not all its own.
            if batch.has_stopped && (results.is_empty() || !is_late) {
                results.push((None, is_late));
            }
            Ok(results)
        };
        let results = self.processes.workers.in_order(job, process, |(_, is_late)| *is_late)?;
        let mut answers: Vec<_> = results.into_iter().map(|(answer, _)| answer).collect();
        answers.resize(texts.len(), None);
        Ok(answers)
    }

    fn verdicts<'i>(
        &self,
        invariant: &Invariant,
        inputs: impl Iterator<Item = &'i Input>,
    ) -> Result<Vec<Verdict>> {
        // Each group is an input, and those that a relation changes it into.
        let mut groups = Vec::new();
        for input in inputs {
            let data = self.source.data(input);
            let changed = data.iter().flat_map(|data| self.inputs.twins(invariant, data));
            let texts: Vec<String> = [input.text.clone()]
                .into_iter()
                .chain(changed.map(|it| self.inputs.write(&it)))
                .collect();
            groups.push((data, texts));
        }
        let texts: Vec<&str> =
            groups.iter().flat_map(|(_, texts)| texts).map(String::as_str).collect();
        let mut answers = self.answers(&texts)?.into_iter();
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
        let Some(Verdict::Broken(cause, text)) =
            self.verdicts(invariant, [&*input].into_iter())?.pop()
        else {
            return Ok(None);
        };
        // A run that passes leaves its output only to a verbose judge.
        let Solver { program, protocol } = self.processes.solver(self.solution)?;
        let judge =
            Judge { is_verbose: true, protocol: protocol.clone(), ..self.processes.judge.clone() };
        let files = ScratchCase::new(&text, None)?;
        let passed = self
            .processes
            .workers
            .with_one(|launcher| judge.run(launcher, program, &files.case))?;
        input.text = text;
        failure.doubts.insert(0, Doubt::Invariant);
        Ok(Some(Failure {
            subject: self.solution,
            judgement: Judgement { cause: Some(cause), ..passed },
            ..failure
        }))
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

    fn oracle_price(&self) -> Option<Price> {
        None
    }

    fn can_count(&self, _: usize) -> Result<bool> {
        self.processes.can_count(self.solution.approach)
    }

    fn count(&self, _: usize, inputs: &[&str], limit: StepLimit) -> Result<Vec<Option<Counts>>> {
        self.processes.count(self.solution.approach, inputs, limit)
    }

    fn ask_oracle(&self, inputs: &[&str], _: Effort) -> Result<Vec<Reply>> {
        Ok(vec![Reply::NotAsked; inputs.len()])
    }

    fn try_all(&self, subject: Subject, tests: &[Test], _: Effort) -> Result<Vec<Trial>> {
        let inputs = tests.iter().take(PROBES).map(|test| &test.input);
        let mut trials = Vec::new();
        for verdict in self.verdicts(self.invariants[subject.approach], inputs)? {
            if let Verdict::Broken(cause, _) = verdict {
                trials.push(Trial::Failed { judgement: Box::new(cause.into()), earlier: 0 });
                break;
            }
            trials.push(Trial::Passed {
                is_checked: matches!(verdict, Verdict::Holds),
                time: Duration::ZERO,
            });
        }
        Ok(trials)
    }

    fn try_as_a_case(&self, subject: Subject, tests: &[Test]) -> Result<Option<Judgement>> {
        Ok(match self.try_all(subject, tests, Effort::default())?.pop() {
            Some(Trial::Failed { judgement, .. }) => Some(*judgement),
            _ => None,
        })
    }

    fn runs_on_samples(&self, _: Subject) -> Result<bool> {
        self.processes.runs_on_samples(self.solution)
    }

    fn prepare_wrapping(&self, _: usize) -> Result<()> {
        self.processes.prepare_wrapping(self.solution.approach)
    }

    fn may_keep_state(&self) -> bool {
        false
    }

    fn time_used(&self) -> Duration {
        self.processes.time_used()
    }
}
