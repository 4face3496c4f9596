//! A copy of each approach that counts its steps, and says which code ran.

mod instrument;
mod library;

use std::fs;
use std::sync::OnceLock;

use anyhow::Result;
use exec::parallel::default_jobs;
use exec::{Fault, Launcher, scratch};
use notation::Signature;

use self::instrument::instrument;
use super::approach::{Approach, Subjects, own_solver};
use super::search::{Counts, StepLimit};
use super::workers::Workers;
use crate::build::{Paste, Profile, build_pastes};
use crate::bundle::bundle;
use crate::judge::{Batch, Judge, Protocol, Solver};
use crate::problem::Problem;

/// The calls in one process. It does not depend on the cores, so that a seed always repeats.
const PIECE: usize = 120;

pub struct Counter<'a> {
    problem: &'a Problem,
    judge: &'a Judge,
    approaches: &'a [Approach],
    /// By approach, once they are built. A text that does not compile with counters has none.
    solvers: OnceLock<Vec<Option<Solver>>>,
}

impl<'a> Counter<'a> {
    pub fn new(problem: &'a Problem, judge: &'a Judge, subjects: &'a Subjects<'_>) -> Self {
        // A command has no text, and a dialogue cannot be replayed from its input alone.
        let is_possible = !subjects.names.is_empty() && judge.interactor.is_none();
        let approaches = if is_possible { subjects.tested() } else { &[] };
        Self { problem, judge, approaches, solvers: OnceLock::new() }
    }

    /// The first call builds the copies.
    pub fn can_count(&self, approach: usize) -> Result<bool> {
        Ok(self.solver(approach)?.is_some())
    }

    pub fn count(
        &self,
        workers: &Workers,
        approach: usize,
        inputs: &[&str],
        limit: StepLimit,
    ) -> Result<Vec<Option<Counts>>> {
        let Some(solver) = self.solver(approach)? else { return Ok(vec![None; inputs.len()]) };
        let piece = if solver.protocol == Protocol::Calls && inputs.len() > 2 { PIECE } else { 1 };
        workers.in_order(
            inputs,
            piece,
            limit.stop,
            |launcher, inputs| self.count_batch(launcher, solver, inputs, limit.steps),
            |counts| limit.ends_all && counts.as_ref().is_some_and(|it| it.steps.is_none()),
        )
    }

    fn solver(&self, approach: usize) -> Result<Option<&Solver>> {
        if self.approaches.is_empty() {
            return Ok(None);
        }
        if let Some(solvers) = self.solvers.get() {
            return Ok(solvers[approach].as_ref());
        }
        let texts = Vec::from_iter(self.approaches.iter().map(|approach| self.text(approach)));
        let targets = Vec::from_iter(texts.iter().map(|text| (self.problem, text)));
        let built = build_pastes(&targets, Profile::Wrapping, default_jobs())?.programs;
        let solvers = built.into_iter().map(|program| Some(own_solver(self.judge, program.ok()?)));
        Ok(self.solvers.get_or_init(|| solvers.collect())[approach].as_ref())
    }

    fn text(&self, approach: &Approach) -> Result<Paste> {
        let paste = bundle(self.problem, &approach.name)?;
        Ok(Paste { text: instrument(&paste.text, self.judge.signature())?, ..paste })
    }

    /// What one process makes of the first inputs, at least one.
    fn count_batch(
        &self,
        launcher: &mut Launcher,
        solver: &Solver,
        inputs: &[&str],
        max_steps: u64,
    ) -> Result<Vec<Option<Counts>>> {
        let judge = self.judge;
        let log = scratch::file(&[])?;
        let program = solver.program.clone().with_variable("JUDGE_COUNTS", log.path());
        let program = program.with_variable("JUDGE_MAX_STEPS", max_steps.to_string());
        let solver = Solver { program, protocol: solver.protocol.clone() };
        let mut given = inputs.to_vec();
        // An object's last line is written when the next object is made.
        if judge.signature().is_some_and(|it| !matches!(it, Signature::Function(_))) {
            given.push(inputs[0]);
        }
        let Batch { answers, outcome, .. } =
            solver.answer_quickly(launcher, &given, judge.limits)?;

        let log = fs::read_to_string(log.path())?;
        let mut all = Vec::new();
        for (index, line) in log.lines().take(inputs.len()).enumerate() {
            let mut words = line.split(' ');
            let steps = words.next().and_then(|steps| steps.parse().ok());
            let library_steps = words.next().and_then(|steps| steps.parse().ok()).unwrap_or(0);
            let path = words.next().and_then(|hash| hash.parse().ok()).unwrap_or(0);
            let features: Vec<u32> = words.filter_map(|word| word.parse().ok()).collect();
            let kind_of_answer = answers.get(index).map_or(0, |answer| kind_of_answer(answer));
            all.push(Some(Counts { steps, library_steps, path, features, kind_of_answer }));
        }
        if all.is_empty() {
            // It has no count of steps, as if it had been stopped for too many.
            let is_late = matches!(outcome.fault(), Some(Fault::Time { .. }));
            all.push(is_late.then(Counts::default));
        }
        Ok(all)
    }
}

/// Its first character and its rough length.
fn kind_of_answer(answer: &str) -> u32 {
    let first = answer.bytes().next().unwrap_or_default();
    (answer.len() * answer.len() + 1).ilog2() << 8 | u32::from(first)
}
