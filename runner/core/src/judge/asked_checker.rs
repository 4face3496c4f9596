//! The checker that `judge ask` got from an assistant. Nobody has read it, so it decides only what
//! would otherwise be UNSURE, and never turns a WA into an AC.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use exec::{Launcher, scratch};

use super::{Judge, Rejection, Tool};
use crate::files::short_path;
use crate::problem::{CaseFile, Problem, Role, addons};
use crate::text::escape;

/// Its file if it may be used, or else why not. `None` if there is no such file.
pub(super) fn find(problem: &Problem) -> Option<Result<PathBuf, String>> {
    let file = Some(problem.asked_checker()).filter(|file| file.is_file())?;
    let name = escape(&short_path(&file));
    if problem.config.several_answers != Some(true) {
        return Some(Err(format!(
            "{name} is not used. If the problem has several right answers, set \
             `several_answers = true` in problem.toml. If not, delete the file"
        )));
    }
    Some((addons::installed().ok()?.can_confine)().map(|()| file).map_err(|why| {
        format!(
            "{name} is not run, since this system cannot confine it ({why}). Once you have read \
             it, move it beside problem.toml, and set `checker = \"python3 checker.py\"` there"
        )
    }))
}

impl Judge {
    /// It was promised one LeetCode call at a time, in plain JSON. Stored cases have many forms.
    pub(super) fn check_each_call(
        &self,
        launcher: &mut Launcher,
        checker: &Tool,
        [input, output]: [&Path; 2],
        answer: &CaseFile,
    ) -> Result<Option<Rejection>> {
        let Some(signature) = self.signature() else {
            return Ok(self.ask(launcher, checker, input, output, Some(&answer.path))?.0);
        };
        let calls = signature.read_cases(&fs::read_to_string(input)?);
        let calls = calls.map_err(|error| anyhow!("bad input: {error}"))?;
        let outputs = String::from_utf8_lossy(&fs::read(output)?).into_owned();
        let answers = self.expected_values(answer.span())?;
        if outputs.lines().count() != calls.len() || answers.lines().count() != calls.len() {
            let message = "each call must have one answer".into();
            return Ok(Some(Rejection { role: Role::Checker, message, points: None }));
        }
        for (call, (output, answer)) in calls.iter().zip(outputs.lines().zip(answers.lines())) {
            let input = scratch::file(call.as_bytes())?;
            let output = scratch::file(output.as_bytes())?;
            let answer = scratch::file(answer.as_bytes())?;
            let (rejection, _) =
                self.ask(launcher, checker, input.path(), output.path(), Some(answer.path()))?;
            if rejection.is_some() {
                return Ok(rejection);
            }
        }
        Ok(None)
    }
}
