//! The launcher processes, as the runner starts them, speaks to them and stops them.

use std::io::{self, BufReader};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, anyhow};
use messages::{Language, message};
use notation::protocol::{LANGUAGE, RAISED_STACK};

use super::wire::{self, Reply, Request};
use super::{server, system};
use crate::program::Stdin;
use crate::{Confine, Limits, Outcome, Program};

const LAUNCHER_ARGUMENT: &str = "--internal-launcher";

/// If this process was started as a launcher, serves the runner until that hangs up, and exits.
/// Without a way to `confine`, it refuses the programs that need it.
pub fn serve_if_launcher(confine: Option<Confine>) {
    if std::env::args_os().nth(1).is_some_and(|first| first == LAUNCHER_ARGUMENT) {
        Language::of_environment().unwrap_or_default().adopt();
        let _ = server::serve(confine);
        std::process::exit(0);
    }
}

/// The running launchers, each with a handle on its socket.
pub fn launchers() -> MutexGuard<'static, Vec<(Child, UnixStream)>> {
    static LAUNCHERS: Mutex<Vec<(Child, UnixStream)>> = Mutex::new(Vec::new());
    LAUNCHERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns when the launcher and everything that it started have ended.
pub fn stop((mut child, socket): (Child, UnixStream)) {
    let _ = socket.shutdown(Shutdown::Write).and_then(|()| child.wait());
}

/// The runner's end of a launcher, which stops when this is dropped.
pub struct Link {
    requests: UnixStream,
    /// A pipe of its own: on one socket, reading a message wakes the side that waits for the reply.
    replies: BufReader<ChildStdout>,
    id: u32,
    /// The file that it has open for the output.
    stdout: PathBuf,
}

impl Link {
    pub fn open() -> Result<Self> {
        Self::start().context(message!(running.cannot_start_launcher))
    }

    fn start() -> io::Result<Self> {
        let (requests, theirs) = UnixStream::pair()?;
        let mut command = Command::new(system::own_executable()?);
        command.arg(LAUNCHER_ARGUMENT).process_group(0);
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::piped());
        // A backtrace would count toward the solution's time and memory.
        command.env("RUST_BACKTRACE", "0");
        command.env(LANGUAGE, Language::current().code());
        command.envs(system::STACK_CAN_GROW.then_some((RAISED_STACK, "1")));
        let mut launchers = launchers();
        let handle = requests.try_clone()?;
        let mut child = command.spawn()?;
        let id = child.id();
        let replies = child.stdout.take().expect("it is piped");
        launchers.push((child, handle));
        Ok(Self { requests, replies: BufReader::new(replies), id, stdout: PathBuf::new() })
    }

    /// The output goes to `file`.
    pub fn ask(
        &mut self,
        what: &Program,
        stdin: Stdin,
        file: &Path,
        limits: Limits,
    ) -> Result<Outcome> {
        let stdout = (self.stdout.as_os_str() != file).then(|| file.into());
        let request = Request { program: what.clone(), stdin, stdout, limits };
        let reply: Result<Reply> =
            wire::send(&self.requests, &request).and_then(|()| wire::receive(&mut self.replies));
        let outcome =
            reply.context(message!(running.launcher_stopped))?.map_err(|cause| anyhow!(cause))?;
        file.clone_into(&mut self.stdout);
        Ok(outcome)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        launchers().extract_if(.., |(child, _)| child.id() == self.id).for_each(stop);
    }
}
