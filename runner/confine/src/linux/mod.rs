//! Confines a program on Linux, together with everything that it starts.
//!
//! Landlock decides which files it may open (`paths`), and seccomp which system calls it may make
//! (`filter`). The filter covers what an old Landlock cannot, so any kernel with Landlock will do.
//!
//! The launcher prepares both, and the child takes them on between `fork` and `exec`. So the
//! launcher stays free, and other programs still start without a `fork`.

mod filter;
mod paths;

use std::env;
use std::io;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use exec::{BeforeExec, Confinement};
use landlock::{ABI, RulesetCreated, RulesetStatus};
use messages::{message, say};
use notation::protocol::{LANGUAGE, RAISED_STACK};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities};

use filter::Filter;

/// Any other variable may hold a secret.
const KEPT_VARIABLES: [&str; 8] = [
    "PATH",
    "LD_LIBRARY_PATH",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
    "RUST_BACKTRACE",
    LANGUAGE,
    RAISED_STACK,
];
/// The size that a file may reach, unless the run has a limit of its own.
const FILE_BYTES: u64 = 256 << 20;
/// The newest version of Landlock that is used. An older kernel gives what it has.
const LANDLOCK: ABI = ABI::V6;

/// Tries it once, since a container may forbid what the kernel has.
pub fn check() -> Result<()> {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", ":"]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    confine(&mut shell, &Confinement::default(), None)?;
    let status = shell.status().context(message!(running.shell_does_not_start))?;
    ensure!(status.success(), say!(running.shell_fails, status));
    Ok(())
}

/// Drops the variables that `command` has so far. It can then be started once.
pub fn confine(
    command: &mut Command,
    allowed: &Confinement,
    file_bytes: Option<u64>,
) -> Result<()> {
    static FILTER: LazyLock<Result<Filter, seccompiler::BackendError>> =
        LazyLock::new(|| Filter::new(paths::confines_signals()));
    let filter = FILTER.as_ref().context(message!(running.no_filter))?.clone();
    let ruleset = paths::ruleset(allowed, LANDLOCK)?;
    restrict(command, ruleset, filter, file_bytes.unwrap_or(FILE_BYTES));
    Ok(())
}

fn restrict(command: &mut Command, ruleset: RulesetCreated, filter: Filter, file_bytes: u64) {
    let kept = KEPT_VARIABLES.into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
    command.env_clear().envs(kept);
    exec::enter_before_exec(command, Restrictions { ruleset: Some(ruleset), filter, file_bytes });
}

struct Restrictions {
    ruleset: Option<RulesetCreated>,
    filter: Filter,
    file_bytes: u64,
}

impl BeforeExec for Restrictions {
    fn enter(&mut self) -> io::Result<()> {
        exec::close_others_on_exec()?;
        lower_for_good(Resource::Fsize, self.file_bytes)?;
        lower_for_good(Resource::Core, 0)?;
        drop_capabilities()?;
        let mut ruleset = self.ruleset.take().ok_or(io::ErrorKind::InvalidInput)?;
        paths::allow_own_files(&mut ruleset);
        let status = ruleset.restrict_self().map_err(|_| io::Error::last_os_error())?;
        if status.ruleset == RulesetStatus::NotEnforced {
            return Err(io::ErrorKind::Unsupported.into());
        }
        self.filter.apply()
    }
}

fn lower_for_good(resource: Resource, bytes: u64) -> io::Result<()> {
    let limit = Some(bytes.min(getrlimit(resource).maximum.unwrap_or(u64::MAX)));
    Ok(setrlimit(resource, Rlimit { current: limit, maximum: limit })?)
}

/// Root could raise its limits again. It keeps only the right to open another account's files,
/// which a container needs for a mounted folder, and which Landlock still bounds.
fn drop_capabilities() -> io::Result<()> {
    let mut sets = capabilities(None)?;
    for set in [&mut sets.effective, &mut sets.permitted, &mut sets.inheritable] {
        *set &= CapabilitySet::DAC_OVERRIDE;
    }
    Ok(set_capabilities(None, sets)?)
}

#[cfg(test)]
mod tests;
