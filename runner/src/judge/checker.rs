//! The user's own comparison: `COMMAND input actual expected`, as testlib and oj call it.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use notation::shorten;

use super::Judge;
use crate::exec::{End, Launcher, Limits};

/// How interpreters say that a script is missing or broken. They exit with 1 or 2, as a checker
/// does to reject an output.
const TROUBLE: [&str; 8] = [
    "error",
    "no such file",
    "can't open",
    "cannot open",
    "cannot find",
    "not found",
    "no module",
    "unexpected",
];

impl Judge {
    /// Why the checker rejects the output. One that fails is an error, since it says nothing about
    /// the solution.
    pub(super) fn check(
        &self,
        launcher: &mut Launcher,
        files: [&Path; 3],
    ) -> Result<Option<String>> {
        let Some(said) = self.rejection(launcher, files)? else { return Ok(None) };
        let [input, _, expected] = files;
        let lower = said.to_lowercase().replace("assertionerror", "");
        if TROUBLE.iter().any(|words| lower.contains(words))
            && self.rejection(launcher, [input, expected, expected])?.is_some()
        {
            bail!(
                "the checker is at fault, not the solution: it fails on the stored answer too: {}",
                last_words(&said)
            );
        }
        Ok(Some(format!("the checker rejects it: {}", last_words(&said))))
    }

    /// All that the checker says, if it rejects.
    fn rejection(&self, launcher: &mut Launcher, files: [&Path; 3]) -> Result<Option<String>> {
        let Some(checker) = &self.checker else { return Ok(None) };
        let files = files.into_iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
        let limits = Limits { time: self.limits.time.max(Duration::from_secs(3)), ..Limits::TOOL };
        let outcome =
            launcher.run(&checker.with(files), None, limits).context("the checker is at fault")?;
        let said = launcher.stdout().part(0, 4096).to_text()? + &outcome.stderr;
        // Python exits with 1 whatever went wrong, and `assert` is how its checkers reject.
        let is_exception =
            said.contains("Traceback (most recent call last)") && !said.contains("AssertionError");
        match (outcome.fault(), outcome.end) {
            (None, _) => Ok(None),
            // 3 is testlib's "the checker failed", 101 a panic, and 126 to 192 a shell's reports.
            (_, End::Exited(code @ 1..))
                if !matches!(code, 3 | 101 | 126..=192) && !is_exception =>
            {
                Ok(Some(said))
            }
            (Some(fault), _) => bail!(
                "the checker is at fault, not the solution: {}: {}",
                fault.reason,
                last_words(&said)
            ),
        }
    }
}

fn last_words(said: &str) -> String {
    shorten(said.trim().lines().last().unwrap_or("(no message)"), 400)
}
