//! A launcher that is no process of its own.

use std::fs::File;
use std::path::Path;
use std::process::Stdio;
use std::rc::Rc;

use anyhow::{Context, Result};
use messages::say;

use super::server::Server;
use super::signal::Signal;
use crate::{Confine, End, Limits, Outcome, Partner, Program};

/// No process is started as a launcher here.
pub fn serve_if_launcher(_: Option<Confine>) {}

pub struct Link(Server);

impl Link {
    pub fn open() -> Result<Self> {
        Ok(Self(Server::new()))
    }

    pub fn run(
        &mut self,
        what: &Program,
        stdin: Option<&Path>,
        file: &Path,
        limits: Limits,
    ) -> Result<Outcome> {
        let stdin = match stdin {
            Some(path) => File::open(path)
                .with_context(|| say!(common.cannot_read, path = path.display()))?
                .into(),
            None => Stdio::null(),
        };
        let mut outcome = self.0.run(what, stdin, open(file)?, limits)?;
        note_overflow(&mut outcome);
        Ok(outcome)
    }

    pub fn converse(
        &mut self,
        what: &Program,
        partner: Partner,
        file: &Path,
        limits: Limits,
    ) -> Result<Outcome> {
        let mut outcome = self.0.converse(what, limits, &partner, open(file)?)?;
        note_overflow(&mut outcome);
        Ok(outcome)
    }
}

fn open(file: &Path) -> Result<Rc<File>> {
    Ok(File::options().read(true).write(true).open(file)?.into())
}

/// Under Wine, a stack overflow has the exit code 0.
fn note_overflow(outcome: &mut Outcome) {
    if outcome.end == End::Exited(0) && outcome.reports_stack_overflow() {
        outcome.end = End::Signalled(Signal::STACK_OVERFLOW);
    }
    if let Some(conversation) = &mut outcome.conversation {
        note_overflow(&mut conversation.partner);
    }
}

/// Windows cannot fork, so each run needs an ordinary process.
#[derive(Default)]
pub struct Forks(());

impl Forks {
    pub fn run(&mut self, _: &Program, _input: &str, _: &Path, _: Limits) -> Option<Outcome> {
        None
    }
}
