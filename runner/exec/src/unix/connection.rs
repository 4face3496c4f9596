//! Starts and stops launchers.

use std::io::{self, BufReader};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use messages::Language;
use notation::protocol::{LANGUAGE, RAISED_STACK};

use super::{server, system};
use crate::Confine;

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
pub struct Connection {
    pub requests: UnixStream,
    /// A pipe of its own: on one socket, reading a message wakes the side that waits for the reply.
    pub replies: BufReader<ChildStdout>,
    id: u32,
}

impl Connection {
    /// How many are open.
    pub fn count() -> usize {
        launchers().len()
    }

    pub fn open() -> io::Result<Self> {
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
        Ok(Self { requests, replies: BufReader::new(replies), id })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        launchers().extract_if(.., |(child, _)| child.id() == self.id).for_each(stop);
    }
}
