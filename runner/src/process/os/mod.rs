//! Every call into the operating system, and so all of the project's `unsafe`.

#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::time::Duration;

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
pub use system::{Probe, STACK_CAN_GROW, own_executable};

use super::End;

/// A program and its descendants at one moment.
#[derive(Default)]
pub struct Reading {
    pub cpu: Duration,
    pub memory_bytes: u64,
    pub stack_bytes: u64,
    /// That of the most active thread.
    pub activity: Activity,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    #[default]
    Asleep,
    /// Held up in the kernel, as by a disk.
    #[cfg_attr(target_os = "macos", expect(dead_code, reason = "libproc's task info omits it"))]
    Stalled,
    /// Running, or waiting for a processor.
    Runnable,
}

fn checked(mut call: impl FnMut() -> libc::c_int) -> io::Result<libc::c_int> {
    loop {
        match call() {
            -1 if io::Error::last_os_error().kind() == io::ErrorKind::Interrupted => {}
            -1 => return Err(io::Error::last_os_error()),
            value => return Ok(value),
        }
    }
}

pub fn prepare_launcher() {
    // SAFETY: the pointer is to a live `rlimit`.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 }) };
    system::adopt_orphans();
}

/// Sets the stack limit that children inherit, as far as the system allows.
pub fn set_stack_limit(bytes: u64) {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: both pointers are to a live `rlimit`.
    unsafe {
        if libc::getrlimit(libc::RLIMIT_STACK, &mut limit) == 0 {
            limit.rlim_cur = limit.rlim_max.min(bytes);
            libc::setrlimit(libc::RLIMIT_STACK, &limit);
        }
    }
}

/// Says for each source whether reading it would return at once.
pub fn wait_readable<const N: usize>(
    sources: [Option<BorrowedFd<'_>>; N],
    patience: Duration,
) -> io::Result<[bool; N]> {
    let mut polls = sources.map(|source| libc::pollfd {
        fd: source.map_or(-1, |source| source.as_raw_fd()),
        events: libc::POLLIN,
        revents: 0,
    });
    let milliseconds = patience.as_micros().div_ceil(1000) as libc::c_int;
    // SAFETY: the pointer and the length describe `polls`.
    checked(|| unsafe { libc::poll(polls.as_mut_ptr(), N as libc::nfds_t, milliseconds) })?;
    Ok(polls.map(|poll| poll.revents != 0))
}

/// Does not reap the child, so its id stays reserved and its group can safely be killed.
pub fn has_ended(id: u32) -> io::Result<bool> {
    // SAFETY: `siginfo_t` is plain data, for which all zeros are valid.
    let mut info: libc::siginfo_t = unsafe { std::mem::zeroed() };
    let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
    // SAFETY: the pointer is to a live `siginfo_t`.
    checked(|| unsafe { libc::waitid(libc::P_PID, id, &mut info, flags) })?;
    Ok(info.si_signo != 0)
}

/// A negative id names a group.
fn kill(id: libc::pid_t) {
    // SAFETY: `kill` takes no pointers. Callers pass only children that they have not reaped.
    unsafe { libc::kill(id, libc::SIGKILL) };
}

fn reap(id: libc::pid_t, flags: libc::c_int) -> io::Result<(libc::c_int, libc::rusage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain data, for which all zeros are valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values of the right types.
    checked(|| unsafe { libc::wait4(id, &mut status, flags, &mut usage) })?;
    Ok((status, usage))
}

/// Ends a group's leader and all that it started. Gives its end, processor time and peak memory.
pub fn kill_and_reap(id: u32) -> io::Result<(End, Duration, u64)> {
    let id = id as libc::pid_t;
    kill(-id);
    kill(id);
    let (status, usage) = reap(id, 0)?;
    // This fails when no child is left, which is the usual case.
    while reap(-1, libc::WNOHANG).is_ok() {
        for orphan in system::own_children() {
            kill(orphan);
            reap(orphan, 0)?;
        }
    }
    let end = match libc::WIFSIGNALED(status) {
        true => End::Signalled(libc::WTERMSIG(status)),
        false => End::Exited(libc::WEXITSTATUS(status)),
    };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let memory_bytes = usage.ru_maxrss as u64 * system::MAX_RSS_UNIT;
    Ok((end, time(usage.ru_utime) + time(usage.ru_stime), memory_bytes))
}
