//! A program that answers inputs, and how it is spoken to.

use std::fs;
use std::path::Path;

use anyhow::Result;
use exec::{Fault, Launcher, Limits, Outcome, Program, scratch};
use notation::encoding::as_printed;
use notation::protocol::{ANSWERS, ANSWERS_MAY_WAIT};

use super::own_folder::Files;
use super::run::Run;

/// From so many calls on, a process is first run without a write for each answer.
const MANY_CALLS: usize = 1024;

#[derive(Clone)]
pub struct Solver {
    pub program: Program,
    pub protocol: Protocol,
}

#[derive(Clone, PartialEq)]
pub enum Protocol {
    /// A process reads one input on stdin, and prints its answer.
    Stdio,
    Files(Files),
    /// As on LeetCode, a process gets many calls. It writes one answer a line into the file that
    /// [`ANSWERS`] names, which leaves stdout to the solution.
    Calls,
}

/// What one process made of some inputs.
pub struct Batch {
    /// To the first inputs.
    pub answers: Vec<String>,
    /// It stopped at the input after those.
    pub has_stopped: bool,
    pub outcome: Outcome,
}

impl Solver {
    pub fn run(&self, launcher: &mut Launcher, input: &Path, limits: Limits) -> Result<Run> {
        match &self.protocol {
            Protocol::Stdio => {
                Ok(Run::new(launcher.run(&self.program, Some(input), limits)?, None))
            }
            Protocol::Files(files) => files.run(launcher, &self.program, input, limits),
            Protocol::Calls => {
                let answers = scratch::file(&[])?.into_temp_path();
                let program = self
                    .program
                    .clone()
                    .with_variable(ANSWERS, answers.as_os_str())
                    .may_write(&answers);
                Ok(Run::new(launcher.run(&program, Some(input), limits)?, Some(answers)))
            }
        }
    }

    /// Starts one process, and gives it as many of the `inputs` as it can take, at least the first.
    /// If there are several, each must be a single call.
    pub fn answer(
        &self,
        launcher: &mut Launcher,
        inputs: &[&str],
        limits: Limits,
    ) -> Result<Batch> {
        // Calls without arguments could not be told apart.
        let takes_many = self.protocol == Protocol::Calls && !inputs[0].is_empty();
        let inputs = if takes_many { inputs } else { &inputs[..1] };
        if inputs.len() >= MANY_CALLS {
            let program = self.program.clone().with_variable(ANSWERS_MAY_WAIT, "1");
            let batch = Self { program, ..self.clone() }.answer_once(launcher, inputs, limits)?;
            // Any other end may have lost answers, and would be blamed on the wrong input.
            let is_sound = match batch.outcome.fault() {
                None => !batch.has_stopped,
                Some(Fault::Time { .. }) => !batch.answers.is_empty(),
                Some(_) => false,
            };
            if is_sound {
                return Ok(batch);
            }
        }
        self.answer_once(launcher, inputs, limits)
    }

    /// Like [`Self::answer`], in a fork where that is possible. See [`Launcher::fork`].
    pub fn answer_quickly(
        &self,
        launcher: &mut Launcher,
        inputs: &[&str],
        limits: Limits,
    ) -> Result<Batch> {
        if !self.forks() {
            return self.answer(launcher, inputs, limits);
        }
        let outcome = launcher.fork(&self.program, inputs[0], limits)?;
        let has_stopped = outcome.fault().is_some();
        let mut answers = Vec::new();
        if !has_stopped {
            answers.push(String::from_utf8_lossy(&launcher.stdout().to_vec()?).into_owned());
        }
        Ok(Batch { answers, has_stopped, outcome })
    }

    pub fn forks(&self) -> bool {
        self.protocol == Protocol::Stdio && self.program.server.is_some()
    }

    fn answer_once(
        &self,
        launcher: &mut Launcher,
        inputs: &[&str],
        limits: Limits,
    ) -> Result<Batch> {
        let file = scratch::file(inputs.concat().as_bytes())?;
        let Run { outcome, answers, missing_file, .. } = self.run(launcher, file.path(), limits)?;
        let bytes = answers.map_or_else(|| launcher.stdout().to_vec(), fs::read)?;
        let text = as_printed(String::from_utf8_lossy(&bytes).into_owned());
        let answers: Vec<String> = if inputs.len() > 1 {
            let lines = text.split_inclusive('\n').filter(|line| line.ends_with('\n'));
            lines.take(inputs.len()).map(String::from).collect()
        } else if outcome.fault().is_some()
            || missing_file.is_some()
            || (self.protocol == Protocol::Calls && text.is_empty())
        {
            Vec::new()
        } else {
            vec![text]
        };
        Ok(Batch { has_stopped: answers.len() < inputs.len(), answers, outcome })
    }
}
