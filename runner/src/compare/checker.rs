//! The user's own comparison: `COMMAND input actual expected`, as testlib and oj call it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use super::Difference;
use crate::process::{End, Invocation, Launcher, Limits};
use crate::terminal::clip;
use crate::verdict::abnormal_end;

pub struct Checker {
    pub command: Vec<OsString>,
    /// Where it runs: beside the `problem.toml` that names it.
    pub folder: Option<PathBuf>,
}

impl Checker {
    /// A checker that fails is an error, since it says nothing about the solution.
    pub fn check(
        &self,
        launcher: &mut Launcher,
        files: [&Path; 3],
        solution_limits: Limits,
    ) -> Result<Option<Difference>> {
        let mut command = self.command.clone();
        for file in files {
            command.push(std::path::absolute(file)?.into());
        }
        let limits =
            Limits { time: solution_limits.time.max(Duration::from_secs(3)), ..Limits::TOOL };
        let invocation =
            Invocation { command: &command, stdin: None, folder: self.folder.as_deref(), limits };
        let (outcome, stdout) = launcher.run(&invocation).context("the checker is at fault")?;
        let said = stdout.part(0, 4096).to_text()? + &outcome.stderr;
        let last_words = clip(said.trim().lines().last().unwrap_or("(no message)"), 400);
        // Python exits with 1 whatever went wrong, and `assert` is how its checkers reject.
        let is_exception =
            said.contains("Traceback (most recent call last)") && !said.contains("AssertionError");
        match (abnormal_end(&outcome, limits), outcome.end) {
            (None, _) => Ok(None),
            // 3 is testlib's "the checker failed", 101 a panic, and 126 to 192 a shell's reports.
            (_, End::Exited(code @ 1..))
                if !matches!(code, 3 | 101 | 126..=192) && !is_exception =>
            {
                Ok(Some(format!("the checker rejects it: {last_words}").into()))
            }
            (Some((_, reason)), _) => {
                bail!("the checker is at fault, not the solution: {reason}: {last_words}")
            }
        }
    }
}
