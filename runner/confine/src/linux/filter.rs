//! The system calls that a confined program may make, as a seccomp filter.
//!
//! It lists what is allowed, so a call that a later kernel adds is refused too. A refused call
//! fails as if the kernel did not have it, which makes libraries try an older one.
//!
//! Left out on purpose: sockets and io_uring; a file's mode, owner, times and attributes, which
//! Landlock does not guard; tracing, priorities, keys and shared memory; and leaving the group.

use std::collections::BTreeMap;
use std::io;

use libc::*;
use seccompiler::SeccompCmpOp::MaskedEq;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// Stands for the child's id, which is not known before the `fork`. No process has this one.
const OWN_ID: c_int = 0x7654_3210;
const ALL_BITS: c_int = !0;

#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Open files and pipes.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write, SYS_writev, SYS_pwrite64, SYS_pwritev,
    SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_fstatfs,
    SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock, SYS_getdents64, SYS_ppoll, SYS_pselect6,
    SYS_eventfd2, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_recvfrom, SYS_recvmsg,
    // Paths. Landlock guards the calls that change something.
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_umask, SYS_mkdirat, SYS_unlinkat, SYS_renameat,
    SYS_renameat2, SYS_linkat,
    // Threads and children.
    SYS_execve, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex, SYS_rseq,
    SYS_set_tid_address, SYS_set_robust_list, SYS_sched_yield,
    // Its own signals and timers.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_restart_syscall, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_getitimer, SYS_setitimer,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_getrusage, SYS_times, SYS_uname,
    SYS_sysinfo, SYS_getcpu, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_getrandom, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
];

/// Older forms of the same calls, which newer processors do not have.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_FORMS: &[c_long] = &[
    SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait, SYS_getdents, SYS_stat, SYS_lstat,
    SYS_access, SYS_readlink, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_link, SYS_fork,
    SYS_vfork, SYS_arch_prctl, SYS_alarm, SYS_pause, SYS_time, SYS_getpgrp, SYS_getrlimit,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[c_long] = &[];

#[derive(Clone)]
pub struct Filter(BpfProgram);

impl Filter {
    pub fn new(landlock_confines_signals: bool) -> Result<Self, BackendError> {
        let mut rules: BTreeMap<_, _> =
            ALLOWED.iter().chain(OLDER_FORMS).map(|&call| (call, Vec::new())).collect();

        rules.insert(SYS_openat, safe_opening(2)?);
        #[cfg(target_arch = "x86_64")]
        rules.insert(SYS_open, safe_opening(1)?);

        // Other requests change a file's flags, or have the kernel signal a process.
        let requests = [TCGETS, TCGETS2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
        rules.insert(SYS_ioctl, one_of(1, ALL_BITS, &requests.map(|it| it as c_int))?);
        let commands = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_SETLK];
        rules.insert(SYS_fcntl, one_of(1, ALL_BITS, &commands)?);
        rules.insert(SYS_prctl, one_of(0, ALL_BITS, &[PR_SET_NAME, PR_GET_NAME])?);
        rules.insert(SYS_prlimit64, one_of(0, ALL_BITS, &[0, OWN_ID])?);

        // Rust starts a child with such a pair. Unlike datagrams, these reach only each other.
        let kind = !(SOCK_CLOEXEC | SOCK_NONBLOCK);
        let pair = |it| SeccompRule::new(vec![is(0, ALL_BITS, AF_UNIX)?, is(1, kind, it)?]);
        rules.insert(SYS_socketpair, vec![pair(SOCK_STREAM)?, pair(SOCK_SEQPACKET)?]);

        // Every other new namespace needs this one, or a capability.
        rules.insert(SYS_clone, one_of(0, CLONE_NEWUSER, &[0])?);

        for call in [SYS_kill, SYS_tkill, SYS_tgkill] {
            // A filter cannot tell a child from a stranger. It allows the program's first process,
            // and 0, which is its whole group.
            let targets = one_of(0, ALL_BITS, &[0, OWN_ID])?;
            rules.insert(call, if landlock_confines_signals { Vec::new() } else { targets });
        }

        let refusal = SeccompAction::Errno(ENOSYS as u32);
        let processor = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(rules, refusal, SeccompAction::Allow, processor)?.try_into().map(Self)
    }

    /// Binds the calling process. It does not allocate.
    pub fn apply(&mut self) -> io::Result<()> {
        for instruction in self.0.iter_mut().filter(|it| it.k == OWN_ID as u32) {
            instruction.k = std::process::id();
        }
        seccompiler::apply_filter(&self.0).map_err(|_| io::Error::last_os_error())
    }
}

/// Before Linux 6.2, Landlock lets `O_TRUNC` empty a file that is not opened for writing.
fn safe_opening(flags: u8) -> Result<Vec<SeccompRule>, BackendError> {
    let mode = O_WRONLY | O_RDWR;
    let mut rules = one_of(flags, mode | O_TRUNC, &[O_RDONLY])?;
    rules.extend(one_of(flags, mode, &[O_WRONLY, O_RDWR])?);
    Ok(rules)
}

fn one_of(argument: u8, mask: c_int, values: &[c_int]) -> Result<Vec<SeccompRule>, BackendError> {
    values.iter().map(|&value| SeccompRule::new(vec![is(argument, mask, value)?])).collect()
}

/// The bits of `mask` in an argument are `value`.
fn is(argument: u8, mask: c_int, value: c_int) -> Result<SeccompCondition, BackendError> {
    let [mask, value] = [mask, value].map(|bits| u64::from(bits as u32));
    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, MaskedEq(mask), value)
}
