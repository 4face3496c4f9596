//! Runs one program under limits, and measures it.
//!
//! The runner never starts a solution itself. Each job has a *launcher*, a second copy of this
//! binary that does nothing else, for three reasons:
//!
//! - A child's peak memory starts at its parent's, and a launcher stays small.
//! - Limits are inherited, so each launcher can set its own without a fork.
//! - A launcher sees its socket close however the runner dies, and then kills what it started.
//!
//! A launcher copies the program's stdout into a file without a name, which the runner reads.

mod launcher;
mod meter;
pub mod os;
mod wire;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use crate::cleanup;
use crate::span::Span;
pub use launcher::serve;

/// The argument that makes `judge` a launcher.
pub const LAUNCHER_ARGUMENT: &str = "--internal-launcher";

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    pub memory_bytes: u64,
    pub output_bytes: u64,
}

impl Limits {
    /// For compilers and generators, which are not being judged but must not run away.
    pub const TOOL: Self =
        Self { time: Duration::from_secs(60), memory_bytes: 4 << 30, output_bytes: 256 << 20 };
}

pub struct Invocation<'a> {
    pub command: &'a [OsString],
    pub stdin: Option<&'a Path>,
    pub folder: Option<&'a Path>,
    pub limits: Limits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exited(i32),
    Signalled(i32),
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

#[derive(Debug)]
pub struct Outcome {
    pub end: End,
    pub usage: Usage,
    /// The largest stack that was seen while it ran.
    pub stack_bytes: u64,
    stdout_bytes: u64,
    /// Its start and its end, if it is long.
    pub stderr: String,
}

pub struct LauncherProcess {
    child: Mutex<Child>,
    socket: UnixStream,
}

impl LauncherProcess {
    /// Returns when the launcher and everything that it started have ended.
    pub fn stop(&self) {
        let _ = self.socket.shutdown(Shutdown::Write);
        let _ = self.child.lock().map(|mut child| child.wait());
    }
}

pub struct Launcher {
    process: Arc<LauncherProcess>,
    replies: BufReader<UnixStream>,
    stdout: File,
}

impl Launcher {
    pub fn start() -> Result<Self> {
        let start = || -> io::Result<Self> {
            let stdout = tempfile::tempfile()?;
            let process = cleanup::track(|| {
                let (socket, theirs) = UnixStream::pair()?;
                let mut command = Command::new(os::own_executable()?);
                command.arg(LAUNCHER_ARGUMENT).process_group(0);
                command.stdin(OwnedFd::from(theirs)).stdout(stdout.try_clone()?);
                // A backtrace would count toward the solution's time and memory.
                command.env("RUST_BACKTRACE", "0");
                if os::STACK_CAN_GROW {
                    command.env(harness::internal::RAISED_STACK, "1");
                }
                Ok(LauncherProcess { child: Mutex::new(command.spawn()?), socket })
            })?;
            Ok(Self { replies: BufReader::new(process.socket.try_clone()?), process, stdout })
        };
        start().context("cannot start a launcher process")
    }

    /// Gives the outcome, and the program's stdout. Failing to start the program is an error.
    pub fn run(&mut self, invocation: &Invocation<'_>) -> Result<(Outcome, Span<'_>)> {
        let reply = wire::send_invocation(&self.process.socket, invocation)
            .and_then(|()| wire::receive_reply(&mut self.replies))
            .context("the launcher process has stopped")?;
        let outcome = reply.map_err(|cause| anyhow!(cause))?;
        let stdout = Span::new(&self.stdout, outcome.stdout_bytes);
        Ok((outcome, stdout))
    }
}

impl Drop for Launcher {
    fn drop(&mut self) {
        self.process.stop();
    }
}
