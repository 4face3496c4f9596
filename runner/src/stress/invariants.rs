//! With no oracle, looks for answers that break the invariants in problem.toml.
//!
//! It is the same search with another tester, whose "approaches" are the invariants.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use generate::{Inputs, Invariant, Recipe, SHAPES};
use notation::shorten;

use super::search::{
    self, Budget, Call, Doubt, Effort, Failure, Form, Input, Plan, Reply, Source, Subject, TINY,
    Tester, Trial, seed_of,
};
use super::source::Generated;
use super::tester::{Processes, ScratchCase, piece};
use crate::judge::{Cause, Judge, Judgement, Solver};

/// Lists of this length make a sum pass its modulus, and longer ones only take longer.
const LONGEST: usize = 2000;
const PROBES: usize = 240;
const LIMIT: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Checked {
    /// The lines that some input put to the test.
    pub tried: Vec<String>,
    /// Those that fail so often that they are taken to be untrue.
    pub dismissed: Vec<String>,
}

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
    plan: &Plan,
    solution: Subject,
    checked: &mut Checked,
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
            checked.dismissed.push(invariant.line.clone());
        } else {
            tester.invariants.push(invariant);
        }
    }
    let plan = Plan {
        approaches: tester.invariants.len(),
        largest: if constraints.inputs.has_lists() {
            plan.largest.min(LONGEST)
        } else {
            plan.largest
        },
        runs: plan.runs.min(20 * PROBES),
        budget: plan.budget.map(|budget| Budget { approaches: budget.approaches / 4, ..budget }),
        shrinking: plan.shrinking / 4,
        ..*plan
    };
    let outcomes = search::run(source, &tester, None, &plan, &mut |_| {})?.by_approach;
    for (invariant, outcome) in tester.invariants.iter().zip(outcomes) {
        if outcome.checked.count > 0 {
            checked.tried.push(invariant.line.clone());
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
        let [broken, kept] = breaches(self.source.make(&Vec::from_iter((0..PROBES).map(recipe)))?)?;
        Ok(broken > kept)
    }

    /// `None` for an input on which the solution fails, which the main search reports.
    fn answers(&self, texts: &[&str]) -> Result<Vec<Option<String>>> {
        let solver = self.processes.solver(self.solution)?;
        let limits =
            self.processes.limits(self.solution, Effort { limit: Some(LIMIT), patience: None });
        let unanswered = AtomicUsize::new(0);
        let process = |launcher: &mut _, range: std::ops::Range<usize>| {
            let batch = solver.answer(launcher, &texts[range], limits)?;
            let mut answers: Vec<Option<String>> = batch.answers.into_iter().map(Some).collect();
            if batch.has_stopped {
                unanswered.fetch_add(1 + batch.outcome.usage.cpu.as_millis() as usize, Relaxed);
                answers.push(None);
            }
            Ok(answers)
        };
        // Inputs that get no answer may cost about a second in all.
        let is_last = |_: &Option<String>| unanswered.load(Relaxed) > 1000;
        let mut answers = self.processes.in_order(
            (texts.len(), piece(&solver.protocol, false)),
            None,
            process,
            is_last,
        )?;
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
        let input = &mut failure.calls[0].input;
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
        let passed =
            self.processes.pool.with_one(|launcher| judge.run(launcher, program, &files.case))?;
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
    fn ask_oracle(&self, inputs: &[&str], _: Effort) -> Result<Vec<Reply>> {
        Ok(vec![Reply::NotAsked; inputs.len()])
    }

    fn try_all(&self, subject: Subject, calls: &[Call], _: Effort) -> Result<Vec<Trial>> {
        let inputs = calls.iter().take(PROBES).map(|call| &call.input);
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

    fn try_as_a_case(&self, subject: Subject, calls: &[Call]) -> Result<Option<Judgement>> {
        Ok(match self.try_all(subject, calls, Effort::default())?.pop() {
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

    fn now(&self) -> Duration {
        self.processes.now()
    }
}
