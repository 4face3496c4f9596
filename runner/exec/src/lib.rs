//! Runs one program under limits, and measures it.
//!
//! The runner never starts a solution itself. Each job has a *launcher*, a second copy of this
//! binary that does nothing else, for three reasons:
//!
//! - A child's peak memory starts at its parent's, and a launcher stays small.
//! - Limits are inherited, so each launcher can set its own without a fork.
//! - A launcher sees its socket close however the runner dies, and then kills what it started.
//!
//! A launcher copies the program's stdout into a scratch file, which the runner reads.

#![deny(unsafe_code)]

mod bytes;
mod claim;
mod fault;
mod meter;
pub mod parallel;
pub mod progress;
pub mod scratch;
mod span;
mod unix;
mod wire;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tempfile::{NamedTempFile, TempPath};

pub use fault::{Fault, Panic, Stream};
pub use span::Span;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use unix::close_others_on_exec;
pub use unix::terminal::{Event, Size, Terminal};
pub use unix::{
    BeforeExec, Cleanup, Confine, Signal, enter_before_exec, lock, make_executable,
    serve_if_launcher, symlink,
};
use wire::{Reply, Request, Stdin};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    pub command: Vec<OsString>,
    pub folder: Option<OsString>,
    pub variables: Vec<(String, OsString)>,
    pub confinement: Option<Confinement>,
}

/// A confined program has no network and signals no other process. Beside these paths, it reads
/// only the system's own files, and writes nothing. A readable folder never opens the whole home or
/// workspace. Of the user's environment it gets only the search paths and the language.
/// It can still see whether any path exists, and its size, owner and times.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Confinement {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
}

impl Program {
    pub fn new(path: impl Into<OsString>) -> Self {
        Self::default().with([path])
    }

    /// Splits a command as a shell would.
    pub fn parse(command: &str) -> Result<Self> {
        let words = shlex::split(command).filter(|words| !words.is_empty());
        let cause = || format!("the command {command:?} is empty, or has an open quote");
        Ok(Self::default().with(words.with_context(cause)?))
    }

    /// The same program with more arguments.
    pub fn with(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.command.extend(arguments.into_iter().map(Into::into));
        program
    }

    pub fn with_variable(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    /// Lets it write this file or folder, even if it is confined.
    pub fn may_write(mut self, path: &Path) -> Self {
        if let Some(confinement) = &mut self.confinement {
            confinement.writable.push(path.into());
        }
        self
    }

    pub fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
    /// Without this, the main thread's stack may grow to the memory limit.
    pub stack_bytes: Option<u64>,
    pub output_bytes: u64,
    /// The size that a file which the program writes may reach.
    pub file_bytes: Option<u64>,
    /// Of a longer stderr, half of this is kept from the start and half from the end.
    pub kept_stderr_bytes: usize,
}

impl Limits {
    /// For compilers and generators, which are not being judged but must not run away.
    pub const TOOL: Self = Self {
        time: Duration::from_secs(60),
        memory_bytes: 4 << 30,
        stack_bytes: None,
        output_bytes: 256 << 20,
        file_bytes: None,
        kept_stderr_bytes: 16 << 10,
    };

    fn stack_limit(&self) -> u64 {
        self.stack_bytes.unwrap_or(u64::MAX).min(self.memory_bytes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(i32),
    Signalled(unix::Signal),
    OutOfTime,
    /// It used the wall-clock limit without using the processor.
    Idle,
    OutOfMemory,
    TooMuchStdout,
    TooMuchStderr,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
}

#[derive(Clone, Debug)]
pub struct Outcome {
    pub end: End,
    pub usage: Usage,
    limits: Limits,
    /// The largest stack that was seen while it ran.
    pub stack_bytes: u64,
    pub stdout_bytes: u64,
    /// Its start and its end, if it is long.
    pub stderr: String,
    pub conversation: Option<Box<Conversation>>,
}

/// A program that gets another's stdout, and writes its stdin.
pub struct Partner {
    pub program: Program,
    pub limits: Limits,
    pub is_recorded: bool,
}

#[derive(Clone, Debug)]
pub struct Conversation {
    pub partner: Outcome,
    /// The partner was still waiting when the program ended, and its stdin was closed.
    pub saw_the_end: bool,
    /// If it was recorded, the last lines: the program's behind `>`, and the partner's behind `<`.
    pub dialogue: String,
}

pub struct Launcher {
    connection: unix::Connection,
    stdout: NamedTempFile,
    /// `None` until a program has written to this file.
    stdout_bytes: Option<u64>,
}

impl Launcher {
    pub fn start() -> Result<Self> {
        let connection = unix::Connection::open().context("cannot start a launcher process")?;
        Ok(Self { connection, stdout: scratch::file(&[])?, stdout_bytes: None })
    }

    /// A program that cannot be started is an error. One that fails has an [`Outcome::fault`].
    pub fn run(&mut self, what: &Program, stdin: Option<&Path>, limits: Limits) -> Result<Outcome> {
        self.request(what, Stdin::File(stdin.map(Into::into)), limits)
    }

    /// Joins two programs. The outcome is that of `what`, and has a [`Conversation`].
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
        Ok(outcome)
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
