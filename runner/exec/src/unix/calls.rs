//! The launcher's and the terminal's calls into the operating system, and so all `unsafe` on Unix.

#![allow(unsafe_code)]

use std::io;
use std::os::fd::{BorrowedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use rustix::process::{self, Pid, Resource, WaitId, WaitIdOptions};

use super::signal::Signal;
use crate::End;

const KILL: process::Signal = process::Signal::KILL;
/// macOS counts peak memory in bytes, and Linux in KB.
const MAX_RSS_UNIT: u64 = if cfg!(target_os = "macos") { 1 } else { 1024 };

/// Sets a limit that children inherit, as far as the system allows.
/// Gives the limit as it was.
pub fn set_limit(resource: Resource, bytes: u64) -> u64 {
    let mut limit = process::getrlimit(resource);
    let before = limit.current.replace(bytes.min(limit.maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(resource, limit);
    before.unwrap_or(u64::MAX)
}

/// Says for each source whether reading it would return at once.
pub fn wait_readable<const N: usize>(
    sources: [Option<BorrowedFd<'_>>; N],
    timeout: Duration,
) -> io::Result<[bool; N]> {
    let mut polls: Vec<_> =
        sources.iter().flatten().map(|source| PollFd::new(source, PollFlags::IN)).collect();
    let timeout = Timespec::try_from(timeout).ok();
    retry_on_intr(|| poll(&mut polls, timeout.as_ref()))?;
    let mut ready = polls.iter().map(|poll| !poll.revents().is_empty());
    Ok(sources.map(|source| source.is_some() && ready.next() == Some(true)))
}

/// Does not reap the child, so its id stays reserved and its group can safely be killed.
pub fn has_ended(id: Pid) -> io::Result<bool> {
    let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
    Ok(retry_on_intr(|| process::waitid(WaitId::Pid(id), options))?.is_some())
}

/// Ends a group's leader and the rest of its group. Gives its end, processor time and peak memory.
pub fn kill_and_reap(id: Pid) -> io::Result<(End, Duration, u64)> {
    let _ = [process::kill_process_group, process::kill_process].map(|kill| kill(id, KILL));
    // SAFETY: `rusage` is plain data, for which all zeros are valid.
    let (mut status, mut usage): (libc::c_int, libc::rusage) = (0, unsafe { std::mem::zeroed() });
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { libc::wait4(id.as_raw_pid(), &mut status, 0, &mut usage) } == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let memory_bytes = usage.ru_maxrss as u64 * MAX_RSS_UNIT;
    Ok((end_of(status), time(usage.ru_utime) + time(usage.ru_stime), memory_bytes))
}

/// Reads a status as `wait` gives it.
pub fn end_of(status: libc::c_int) -> End {
    if libc::WIFSIGNALED(status) {
        End::Signalled(Signal(libc::WTERMSIG(status)))
    } else {
        End::Exited(libc::WEXITSTATUS(status))
    }
}

/// Stops this process as an uncaught Ctrl-Z would, and returns when it is continued. Unlike SIGSTOP,
/// that does nothing where there is no shell to continue it.
pub fn suspend() {
    // SAFETY: all zeros are a valid `sigaction`, whose handler is the default one. The pointers
    // are to live values, and the handler that is put back is the one that was there.
    unsafe {
        let (default, mut before): (libc::sigaction, libc::sigaction) = std::mem::zeroed();
        if libc::sigaction(libc::SIGTSTP, &default, &mut before) == 0 {
            libc::raise(libc::SIGTSTP);
            libc::sigaction(libc::SIGTSTP, &before, std::ptr::null_mut());
        }
    }
}

/// What a child does to itself, just before it becomes the program.
pub trait BeforeExec: Send + Sync + 'static {
    /// Runs in the child of a `fork`, so it must neither allocate nor take a lock.
    fn enter(&mut self) -> io::Result<()>;
}

pub fn enter_before_exec(command: &mut Command, mut step: impl BeforeExec) {
    // SAFETY: `enter` only makes system calls. It neither allocates nor takes a lock.
    unsafe { command.pre_exec(move || step.enter()) };
}

/// Makes the program the parent of its descendants that lose theirs.
pub struct AdoptOrphans;

impl BeforeExec for AdoptOrphans {
    fn enter(&mut self) -> io::Result<()> {
        super::system::adopt_orphans();
        Ok(())
    }
}

/// Gives the program an open descriptor under the second number.
pub struct PassOn(pub RawFd, pub RawFd);

impl BeforeExec for PassOn {
    fn enter(&mut self) -> io::Result<()> {
        // SAFETY: the call takes no pointers, and nothing uses the number before `exec`.
        match unsafe { libc::dup2(self.0, self.1) } {
            -1 => Err(io::Error::last_os_error()),
            _ => Ok(()),
        }
    }
}

/// Keeps all but stdin, stdout and stderr from the next program, even what the user's shell left open.
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub fn close_others_on_exec() -> io::Result<()> {
    let first = 3;
    let last = libc::c_uint::MAX;
    let flags = libc::CLOSE_RANGE_CLOEXEC;
    // SAFETY: the call takes no pointers, and with this flag it closes nothing yet.
    match unsafe { libc::syscall(libc::SYS_close_range, first, last, flags) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}

/// A process's account, and its processor time.
#[cfg(target_os = "macos")]
pub fn task_info(id: i32) -> (libc::proc_taskinfo, Duration) {
    unsafe extern "C" {
        /// Fills in the numerator and the denominator that turn Mach's ticks into nanoseconds.
        fn mach_timebase_info(ratio: *mut [u32; 2]) -> libc::c_int;
    }
    let mut ratio = [1, 1];
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: `proc_taskinfo` is plain data, for which all zeros are valid, and both calls get
    // pointers to live values of the sizes that they expect.
    let task = unsafe {
        let mut task: libc::proc_taskinfo = std::mem::zeroed();
        libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size);
        mach_timebase_info(&mut ratio);
        task
    };
    (task, Duration::from_nanos(task.pti_total_user + task.pti_total_system) * ratio[0] / ratio[1])
}
