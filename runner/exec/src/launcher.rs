//! The runner's side of a launcher.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use tempfile::{NamedTempFile, TempPath};

use crate::program::Stdin;
use crate::system::{Forks, Link};
use crate::{Limits, Outcome, Partner, Program, Span, scratch};

pub struct Launcher {
    link: Link,
    forks: Forks,
    stdout: NamedTempFile,
    stdout_bytes: u64,
    time_used: Duration,
}

impl Launcher {
    pub fn start() -> Result<Self> {
        Ok(Self {
            link: Link::open()?,
            forks: Forks::default(),
            stdout: scratch::file(&[])?,
            stdout_bytes: 0,
            time_used: Duration::ZERO,
        })
    }

    /// A program that cannot be started is an error. One that fails has an [`Outcome::fault`].
    pub fn run(&mut self, what: &Program, stdin: Option<&Path>, limits: Limits) -> Result<Outcome> {
        self.ask(what, Stdin::File(stdin.map(Into::into)), limits)
    }

    /// Like [`Self::run`], but in a fork of [`Program::server`] where that is possible. What fails
    /// here should be run again in the ordinary way, before the user is told of it.
    pub fn fork(&mut self, what: &Program, input: &str, limits: Limits) -> Result<Outcome> {
        if let Some(outcome) = self.forks.run(what, input, self.stdout.path(), limits) {
            return Ok(self.note(outcome));
        }
        self.run(what, Some(scratch::file(input.as_bytes())?.path()), limits)
    }

    /// Joins two programs. The outcome is that of `what`, and has a [`Conversation`](crate::Conversation).
    pub fn converse(
        &mut self,
        what: &Program,
        limits: Limits,
        partner: Partner,
    ) -> Result<Outcome> {
        self.ask(what, Stdin::Partner(partner), limits)
    }

    fn ask(&mut self, what: &Program, stdin: Stdin, limits: Limits) -> Result<Outcome> {
        let outcome = self.link.ask(what, stdin, self.stdout.path(), limits)?;
        Ok(self.note(outcome))
    }

    fn note(&mut self, outcome: Outcome) -> Outcome {
        self.stdout_bytes = outcome.stdout_bytes;
        self.time_used += outcome.usage.cpu + outcome.usage.idle;
        outcome
    }

    /// How long its programs have computed or slept. A busy machine does not lengthen that.
    pub fn time_used(&self) -> Duration {
        self.time_used
    }

    /// What the last program printed.
    pub fn stdout(&self) -> Span<'_> {
        Span::new(self.stdout.as_file(), self.stdout_bytes)
    }

    /// Hands over at most `bytes` of [`Self::stdout`], which the next run would overwrite.
    pub fn keep_stdout(&mut self, bytes: u64) -> Result<TempPath> {
        self.stdout.as_file().set_len(bytes.min(std::mem::take(&mut self.stdout_bytes)))?;
        Ok(std::mem::replace(&mut self.stdout, scratch::file(&[])?).into_temp_path())
    }
}
