//! The search's counter: a copy of each approach that counts its steps, and says which code ran.

mod instrument;

use std::fs;
use std::sync::OnceLock;
use std::time::Duration;

use anyhow::Result;
use exec::parallel::default_jobs;
use exec::{Launcher, Limits, scratch};
use notation::Signature;

use super::search::{Counter, Counts};
use super::tester::Processes;
use crate::build::{Paste, Profile, build_pastes};
use crate::bundle::bundle;
use crate::judge::{Protocol, Solver};

/// The calls in one process. It does not depend on the cores, so that a seed always repeats.
const PIECE: usize = 120;
/// For time that goes into the standard library, where no step is counted.
const TIME: Duration = Duration::from_millis(250);

pub struct Counting<'a> {
    processes: &'a Processes<'a>,
    /// By approach.
    solvers: Vec<OnceLock<Solver>>,
}

impl<'a> Counting<'a> {
    pub fn new(processes: &'a Processes<'a>) -> Self {
        Self { processes, solvers: vec![OnceLock::new(); processes.approaches.len()] }
    }

    fn text(&self, approach: usize) -> Result<Paste> {
        let Processes { problem, judge, approaches, .. } = self.processes;
        let paste = bundle(problem, &approaches[approach].name)?;
        Ok(Paste { text: instrument::instrument(&paste.text, judge.signature())?, ..paste })
    }

    /// What one process makes of the first inputs, at least one.
    fn count_batch(
        &self,
        launcher: &mut Launcher,
        solver: &Solver,
        inputs: &[&str],
        max_steps: u64,
    ) -> Result<Vec<Option<Counts>>> {
        let judge = self.processes.judge;
        let log = scratch::file(&[])?;
        let program = solver.program.clone().with_variable("JUDGE_COUNTS", log.path());
        let program = program.with_variable("JUDGE_MAX_STEPS", max_steps.to_string());
        let solver = Solver { program, protocol: solver.protocol.clone() };
        let mut given = inputs.to_vec();
        // An object's last line is written when the next object is made.
        if judge.signature().is_some_and(|it| !matches!(it, Signature::Function(_))) {
            given.push(inputs[0]);
        }
        let answers =
            solver.answer(launcher, &given, Limits { time: TIME, ..judge.limits })?.answers;

        let mut all = Vec::new();
        for (index, line) in fs::read_to_string(log.path())?.lines().take(inputs.len()).enumerate()
        {
            let mut words = line.split(' ');
            let steps = words.next().and_then(|steps| steps.parse().ok());
            let mut features: Vec<u32> = words.filter_map(|word| word.parse().ok()).collect();
            features.extend(answers.get(index).map(|answer| kind_of_answer(answer)));
            all.push(Some(Counts { steps, features }));
        }
        if all.is_empty() {
            all.push(None);
        }
        Ok(all)
    }
}

/// Its first character and its rough length, as a feature that no block has.
fn kind_of_answer(answer: &str) -> u32 {
    let first = answer.bytes().next().unwrap_or_default();
    1 << 31 | (answer.len() * answer.len() + 1).ilog2() << 8 | u32::from(first)
}

impl Counter for Counting<'_> {
    /// A text that does not compile with counters only goes without guidance.
    fn prepare(&self, approaches: &[usize]) -> Result<Vec<usize>> {
        let Processes { problem, judge, .. } = self.processes;
        let texts: Vec<_> = approaches.iter().map(|&approach| self.text(approach)).collect();
        let targets: Vec<_> = texts.iter().map(|text| (*problem, text)).collect();
        let programs = build_pastes(&targets, Profile::Wrapping, default_jobs())?.programs;
        let mut counted = Vec::new();
        for (&approach, program) in approaches.iter().zip(programs) {
            if let Ok(program) = program {
                self.solvers[approach].get_or_init(|| judge.solver(&program));
                counted.push(approach);
            }
        }
        Ok(counted)
    }

    fn count(
        &self,
        approach: usize,
        inputs: &[&str],
        max_steps: u64,
        patience: Duration,
    ) -> Result<Vec<Option<Counts>>> {
        let solver = self.solvers[approach].get().expect("the approach was prepared");
        let piece = if solver.protocol == Protocol::Calls { PIECE } else { 1 };
        self.processes.in_order(
            (inputs.len(), piece),
            Some(patience),
            |launcher, range| self.count_batch(launcher, solver, &inputs[range], max_steps),
            |_| false,
        )
    }
}
