//! The runner's side of a launcher.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tempfile::{NamedTempFile, TempPath};

use crate::unix::Connection;
use crate::wire::{self, Reply, Request, Stdin};
use crate::{Limits, Outcome, Partner, Program, Span, scratch};

pub struct Launcher {
    connection: Connection,
    stdout: NamedTempFile,
    /// `None` until a program has written to this file.
    stdout_bytes: Option<u64>,
    time_used: Duration,
}

impl Launcher {
    pub fn start() -> Result<Self> {
        let connection = Connection::open().context("cannot start a launcher process")?;
        Ok(Self {
            connection,
            stdout: scratch::file(&[])?,
            stdout_bytes: None,
            time_used: Duration::ZERO,
        })
    }

    /// A program that cannot be started is an error. One that fails has an [`Outcome::fault`].
    pub fn run(&mut self, what: &Program, stdin: Option<&Path>, limits: Limits) -> Result<Outcome> {
        self.request(what, Stdin::File(stdin.map(Into::into)), limits)
    }

    /// Joins two programs. The outcome is that of `what`, and has a [`Conversation`](crate::Conversation).
    pub fn converse(
        &mut self,
        what: &Program,
        limits: Limits,
        partner: Partner,
    ) -> Result<Outcome> {
        self.request(what, Stdin::Partner(partner), limits)
    }

    fn request(&mut self, what: &Program, stdin: Stdin, limits: Limits) -> Result<Outcome> {
        let stdout = self.stdout_bytes.is_none().then(|| self.stdout.path().into());
        let request = Request { program: what.clone(), stdin, stdout, limits };
        let reply: Result<Reply> = wire::send(&self.connection.requests, &request)
            .and_then(|()| wire::receive(&mut self.connection.replies));
        let outcome =
            reply.context("the launcher process has stopped")?.map_err(|cause| anyhow!(cause))?;
        self.stdout_bytes = Some(outcome.stdout_bytes);
        self.time_used += outcome.usage.cpu + outcome.usage.idle;
        Ok(outcome)
    }

    /// How long its programs have computed or slept. A busy machine does not lengthen that.
    pub fn time_used(&self) -> Duration {
        self.time_used
    }

    /// What the last program printed.
    pub fn stdout(&self) -> Span<'_> {
        Span::new(self.stdout.as_file(), self.stdout_bytes.unwrap_or(0))
    }

    /// Hands over at most `bytes` of [`Self::stdout`], which the next run would overwrite.
    pub fn keep_stdout(&mut self, bytes: u64) -> Result<TempPath> {
        self.stdout.as_file().set_len(bytes.min(self.stdout_bytes.take().unwrap_or(0)))?;
        Ok(std::mem::replace(&mut self.stdout, scratch::file(&[])?).into_temp_path())
    }
}
