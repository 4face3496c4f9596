//! Finds and calls a problem's checker and interactor.

use std::fs;
use std::path::{Path, PathBuf, absolute};

use anyhow::{Context, Result};
use exec::{Outcome, Program, scratch};
use messages::say;
use tempfile::TempDir;

use super::{Rejection, testlib};
use crate::build::parse_command;
use crate::files::short_path;
use crate::problem::testlib::testlib_role;
use crate::problem::{Problem, Role, addons};
use crate::text::escape;

#[derive(Clone)]
pub struct Tool {
    pub(super) role: Role,
    pub(super) source: Source,
    /// Empty until the source is built.
    pub(super) program: Program,
}

#[derive(Clone, PartialEq)]
pub(super) enum Source {
    Command,
    Rust,
    Cpp(PathBuf),
    Asked(PathBuf),
}

impl Tool {
    /// A command wins over the problem's Rust, and that over a testlib checker in `folder`.
    pub fn find(
        role: Role,
        command: Option<&str>,
        problem: Option<&Problem>,
        folder: &Path,
    ) -> Result<Option<Self>> {
        if let Some(command) = command {
            let program = parse_command(command)?.in_folder(folder);
            return Ok(Some(Self { role, source: Source::Command, program }));
        }
        if problem.is_some_and(|problem| problem.example(role).is_some()) {
            return Ok(Some(Self { role, source: Source::Rust, program: Program::default() }));
        }
        let testlib = testlib_role(folder)?.filter(|(found, _)| *found == role);
        Ok(testlib.map(|(_, file)| Self::testlib(role, file)))
    }

    pub fn testlib(role: Role, file: PathBuf) -> Self {
        Self { role, source: Source::Cpp(file), program: Program::default() }
    }

    /// The checker that `judge ask` got from an assistant, or why it may not run. Nobody has read it,
    /// so it never turns a WA into an AC. Unless problem.toml allows several answers, another one
    /// that it accepts is UNSURE.
    pub(super) fn find_asked(problem: &Problem) -> Option<Result<Self, String>> {
        let file = Some(problem.asked_checker()).filter(|file| file.is_file())?;
        let name = escape(&short_path(&file));
        Some(match (addons::installed().ok()?.can_confine)() {
            Ok(()) => Ok(Self::asked(file, Program::default())),
            Err(why) => Err(say!(running.asked_checker_not_run, name, why)),
        })
    }

    pub fn asked(file: PathBuf, program: Program) -> Self {
        Self { role: Role::Checker, source: Source::Asked(file), program }
    }

    pub fn is_asked(&self) -> bool {
        matches!(self.source, Source::Asked(_))
    }

    pub fn is_rust(&self) -> bool {
        self.source == Source::Rust
    }

    /// Names a program that a stranger wrote, since the user may not know of it.
    pub fn notice(&self) -> Option<String> {
        if let Source::Asked(file) = &self.source {
            return Some(say!(running.rests_on_asked_checker, file = escape(&short_path(file))));
        }
        let Source::Cpp(file) = &self.source else { return None };
        let file = escape(&short_path(file));
        Some(match (addons::installed().ok()?.can_confine)() {
            Ok(()) => say!(running.tool_is_confined, file, role = self.role),
            Err(why) => say!(running.tool_is_free, file, role = self.role, why),
        })
    }

    /// The call `TOOL input output [answer]`. The tool gets copies of the case's files, so it cannot
    /// change stored data. They last as long as the folder.
    pub(super) fn call(
        &self,
        input: &Path,
        output: &Path,
        answer: Option<&Path>,
    ) -> Result<(Program, TempDir)> {
        let folder = scratch::empty_folder("tool-")?;
        let copy = |file: &Path, name: &str| {
            let copy = absolute(folder.path().join(name))?;
            fs::copy(file, &copy).map(|_| copy)
        };
        let output = absolute(output)?;
        let mut files = vec![copy(input, "input")?, output.clone()];
        if let Some(answer) = answer {
            files.push(copy(answer, "answer")?);
        }
        let mut program = self.program.with(files);
        if let Source::Cpp(_) | Source::Asked(_) = self.source {
            // A stranger wrote it, and it may create files where it runs.
            program = program.in_folder(folder.path()).may_write(folder.path()).may_write(&output);
        }
        Ok((program, folder))
    }

    /// Why the tool rejects the solution, given all that it `said`.
    pub(super) fn verdict(&self, outcome: &Outcome, said: &str) -> Result<Option<Rejection>> {
        testlib::verdict(self.role, outcome, said)
            .with_context(|| say!(running.tool_at_fault, role = self.role))
    }
}
