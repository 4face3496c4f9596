//! The user's own comparison: `COMMAND input actual expected`, as testlib and oj call it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use notation::shorten;

use super::Judge;
use crate::exec::{End, Launcher, Limits};

impl Judge {
    /// Why the checker rejects the output. One that fails is an error, since it says nothing about the solution.
    pub fn check(&self, launcher: &mut Launcher, files: [&Path; 3]) -> Result<Option<String>> {
        let checker = self.checker.as_ref().context("there is no checker")?;
        let files = files.into_iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
        let limits = Limits { time: self.limits.time.max(Duration::from_secs(3)), ..Limits::TOOL };
        let outcome =
            launcher.run(&checker.with(files), None, limits).context("the checker is at fault")?;
        let said = launcher.stdout().part(0, 4096).to_text()? + &outcome.stderr;
        let last_words = shorten(said.trim().lines().last().unwrap_or("(no message)"), 400);
        // Python exits with 1 whatever went wrong, and `assert` is how its checkers reject.
        let is_exception =
            said.contains("Traceback (most recent call last)") && !said.contains("AssertionError");
        match (outcome.fault(), outcome.end) {
            (None, _) => Ok(None),
            // 3 is testlib's "the checker failed", 101 a panic, and 126 to 192 a shell's reports.
            (_, End::Exited(code @ 1..))
                if !matches!(code, 3 | 101 | 126..=192) && !is_exception =>
            {
                Ok(Some(format!("the checker rejects it: {last_words}")))
            }
            (Some(fault), _) => {
                bail!("the checker is at fault, not the solution: {}: {last_words}", fault.reason)
            }
        }
    }
}
