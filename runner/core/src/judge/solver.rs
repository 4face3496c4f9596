//! A program that answers inputs, and how it is spoken to.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, absolute, is_separator};

use anyhow::{Context, Result};
use exec::{Fault, Launcher, Limits, Outcome, Program, scratch};
use messages::say;
use notation::encoding::as_printed;
use notation::protocol::{ANSWERS, ANSWERS_MAY_WAIT};
use tempfile::TempPath;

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

/// The names of the files that take the place of stdin and stdout.
/// Without one, that stream is used as usual.
#[derive(Clone, PartialEq)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// A program's run, before anything is compared.
pub struct Run {
    pub outcome: Outcome,
    /// Without this file, the launcher's stdout is the answer.
    pub answers: Option<TempPath>,
    pub printed: String,
    /// The name of the output file, if it was not created.
    pub missing_file: Option<String>,
}

impl Run {
    pub fn new(outcome: Outcome, answers: Option<TempPath>) -> Self {
        Self { outcome, answers, printed: String::new(), missing_file: None }
    }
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
        let mut program = self.program.clone();
        let mut answers = None;
        match &self.protocol {
            Protocol::Stdio => {}
            Protocol::Files(files) => return files.run(launcher, program, input, limits),
            Protocol::Calls => {
                let file = answers.insert(scratch::file(&[])?.into_temp_path());
                program = program.with_variable(ANSWERS, file.as_os_str()).may_write(file);
            }
        }
        Ok(Run::new(launcher.run(&program, Some(input), limits)?, answers))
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
        let answers = if has_stopped { Vec::new() } else { vec![launcher.stdout().to_text()?] };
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

impl Files {
    /// Each run has a folder of its own, so cases neither meet each other nor find an earlier answer.
    fn run(
        &self,
        launcher: &mut Launcher,
        mut program: Program,
        input: &Path,
        limits: Limits,
    ) -> Result<Run> {
        let folder = scratch::empty_folder("case-")?;
        if let Some(name) = &self.input {
            fs::copy(input, folder.path().join(name))
                .with_context(|| say!(common.cannot_write, path = name))?;
        }
        for (index, word) in program.command.iter_mut().enumerate() {
            *word = self.anchored(index, word);
        }
        let program = program.in_folder(folder.path()).may_write(folder.path());
        // One byte more than the limit shows that the limit was passed.
        let limits = Limits { file_bytes: Some(limits.output_bytes + 1), ..limits };
        let outcome = launcher.run(&program, self.input.is_none().then_some(input), limits)?;
        let Some(name) = &self.output else { return Ok(Run::new(outcome, None)) };
        let written = folder.path().join(name);
        let kept = scratch::file(&[])?.into_temp_path();
        let is_written = written.symlink_metadata().is_ok_and(|data| data.is_file());
        if is_written {
            fs::rename(written, &kept)?;
        }
        let missing_file = (!is_written).then(|| name.clone());
        Ok(Run { missing_file, ..Run::new(outcome, Some(kept)) })
    }

    /// A word of the command, so spelled that a file which it names is found from any folder.
    fn anchored(&self, index: usize, word: &OsString) -> OsString {
        let is_data = [&self.input, &self.output].into_iter().flatten().any(|name| *word == **name);
        let is_on_the_path = index == 0 && !word.to_string_lossy().contains(is_separator);
        match absolute(word) {
            Ok(file) if file.is_file() && !is_data && !is_on_the_path => file.into(),
            _ => word.clone(),
        }
    }
}
