//! One launcher process, as the runner speaks to it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use messages::message;

use super::connection::Connection;
use super::wire::{self, Reply, Request, Stdin};
use crate::{Limits, Outcome, Partner, Program};

pub struct Link {
    connection: Connection,
    /// The file that it has open for the output.
    stdout: PathBuf,
}

impl Link {
    pub fn open() -> Result<Self> {
        let connection = Connection::open().context(message!(running.cannot_start_launcher))?;
        Ok(Self { connection, stdout: PathBuf::new() })
    }

    pub fn run(
        &mut self,
        what: &Program,
        stdin: Option<&Path>,
        file: &Path,
        limits: Limits,
    ) -> Result<Outcome> {
        self.ask(what, Stdin::File(stdin.map(Into::into)), file, limits)
    }

    pub fn converse(
        &mut self,
        what: &Program,
        partner: Partner,
        file: &Path,
        limits: Limits,
    ) -> Result<Outcome> {
        self.ask(what, Stdin::Partner(partner), file, limits)
    }

    pub fn ask(
        &mut self,
        what: &Program,
        stdin: Stdin,
        file: &Path,
        limits: Limits,
    ) -> Result<Outcome> {
        let stdout = (self.stdout.as_os_str() != file).then(|| file.into());
        let request = Request { program: what.clone(), stdin, stdout, limits };
        let reply: Result<Reply> = wire::send(&self.connection.requests, &request)
            .and_then(|()| wire::receive(&mut self.connection.replies));
        let outcome =
            reply.context(message!(running.launcher_stopped))?.map_err(|cause| anyhow!(cause))?;
        file.clone_into(&mut self.stdout);
        Ok(outcome)
    }
}
