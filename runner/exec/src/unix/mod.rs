//! Everything that knows of Unix. Another system would provide the items that this file exports.

mod calls;
mod conversation;
mod dialogue;
mod server;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;
pub mod terminal;

use std::fmt;
use std::fs::{self, File, Permissions};
use std::io::{self, BufReader};
use std::net::Shutdown;
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::fs::{FlockOperation, Mode, OFlags};
use signal_hook::consts::{SIGBUS, SIGHUP, SIGINT, SIGQUIT, SIGSEGV, SIGTERM};
use signal_hook::low_level::{emulate_default_handler, signal_name};

use crate::scratch;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use calls::close_others_on_exec;
pub use calls::{BeforeExec, enter_before_exec};
pub use server::Confine;
pub use std::os::unix::ffi::OsStringExt;
pub use std::os::unix::fs::{FileExt, symlink};

const LAUNCHER_ARGUMENT: &str = "--internal-launcher";
const ENDING_SIGNALS: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signal(pub(crate) i32);

impl Signal {
    pub fn is_bad_access(self) -> bool {
        matches!(self.0, SIGSEGV | SIGBUS)
    }
}

impl fmt::Display for Signal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} (signal {})", signal_name(self.0).unwrap_or("a signal"), self.0)
    }
}

/// If this process was started as a launcher, serves the runner until that hangs up, and exits.
/// Without a way to `confine`, it refuses the programs that need it.
pub fn serve_if_launcher(confine: Option<Confine>) {
    if std::env::args_os().nth(1).is_some_and(|first| first == LAUNCHER_ARGUMENT) {
        let _ = server::serve(confine);
        std::process::exit(0);
    }
}

/// Marks the files in `folder` as programs. A confined linker cannot, as it may change no mode.
pub fn make_executable(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() {
            fs::set_permissions(entry.path(), Permissions::from_mode(0o700))?;
        }
    }
    Ok(())
}

/// Waits until no other runner holds `folder`, and holds it until the result is dropped.
pub fn lock(folder: &Path) -> io::Result<File> {
    let file = File::open(folder)?;
    // Some network file systems have no locks. Commands that run one at a time need none.
    let _ = rustix::io::retry_on_intr(|| rustix::fs::flock(&file, FlockOperation::LockExclusive));
    Ok(file)
}

/// Holds `folder` until the result is dropped. `None` if it is held, or if there are no locks.
pub fn try_lock(folder: &Path) -> Option<File> {
    let flags = OFlags::DIRECTORY | OFlags::NOFOLLOW | OFlags::CLOEXEC;
    let handle = rustix::fs::open(folder, flags, Mode::empty()).ok()?;
    rustix::fs::flock(&handle, FlockOperation::NonBlockingLockExclusive).ok()?;
    Some(handle.into())
}

/// The running launchers, each with a handle on its socket.
fn launchers() -> MutexGuard<'static, Vec<(Child, UnixStream)>> {
    static LAUNCHERS: Mutex<Vec<(Child, UnixStream)>> = Mutex::new(Vec::new());
    LAUNCHERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns when the launcher and everything that it started have ended.
fn stop((mut child, socket): (Child, UnixStream)) {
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
    pub fn open() -> io::Result<Self> {
        let (requests, theirs) = UnixStream::pair()?;
        let mut command = Command::new(system::own_executable()?);
        command.arg(LAUNCHER_ARGUMENT).process_group(0);
        command.stdin(OwnedFd::from(theirs)).stdout(Stdio::piped());
        // A backtrace would count toward the solution's time and memory.
        command.env("RUST_BACKTRACE", "0");
        command.envs(system::STACK_CAN_GROW.then_some((notation::protocol::RAISED_STACK, "1")));
        let (mut launchers, handle) = (launchers(), requests.try_clone()?);
        let mut child = command.spawn()?;
        let (id, replies) = (child.id(), child.stdout.take().expect("it is piped"));
        launchers.push((child, handle));
        Ok(Self { requests, replies: BufReader::new(replies), id })
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        launchers().extract_if(.., |(child, _)| child.id() == self.id).for_each(stop);
    }
}

/// Restores the terminal, stops the launchers and removes the scratch folder: when dropped, and
/// before a signal ends the process. At the start, it removes the scratch folders of killed runs.
pub struct Cleanup(());

impl Cleanup {
    pub fn install() -> io::Result<Self> {
        scratch::remove_leftovers();
        let mut signals = signal_hook::iterator::Signals::new(ENDING_SIGNALS)?;
        std::thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                // The locks stay held, so that no other thread creates anything, or exits first.
                let _locks = Self::run();
                let _ = emulate_default_handler(signal);
            }
        });
        Ok(Self(()))
    }

    fn run() -> impl Sized {
        let (terminal, mut launchers) = (terminal::restore(), launchers());
        launchers.drain(..).for_each(stop);
        (terminal, launchers, scratch::remove())
    }
}

impl Drop for Cleanup {
    fn drop(&mut self) {
        Self::run();
    }
}
