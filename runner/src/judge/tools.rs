//! Finds and builds a problem's checker and interactor, and reads their verdicts.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use exec::{End, Outcome, Program};
use itertools::Itertools;
use notation::shorten;

use super::Judge;
use crate::build::{Profile, Target, build, compile_cpp};
use crate::problem::{Problem, Role};

/// Luogu's name for a testlib checker beside the cases.
const TESTLIB_CHECKER: &str = "checker.cpp";

#[derive(Clone)]
pub struct Tool {
    role: Role,
    source: Source,
    /// Empty until the source is built.
    pub(super) program: Program,
}

#[derive(Clone, PartialEq)]
enum Source {
    Command,
    Rust,
    Cpp(PathBuf),
}

impl Tool {
    /// A command wins over the problem's Rust, and that over a testlib checker in `folder`.
    pub fn find(
        role: Role,
        command: Option<&str>,
        problem: Option<&Problem>,
        folder: &Path,
    ) -> Result<Option<Self>> {
        Ok(match command {
            Some(command) => {
                let program = Program::parse(command)?.in_folder(folder);
                Some(Self { role, source: Source::Command, program })
            }
            None if problem.is_some_and(|problem| problem.example(role).is_some()) => {
                Some(Self { role, source: Source::Rust, program: Program::default() })
            }
            None => Self::testlib_checker(folder).filter(|_| role == Role::Checker),
        })
    }

    pub fn testlib_checker(folder: &Path) -> Option<Self> {
        let file = Some(folder.join(TESTLIB_CHECKER)).filter(|file| file.is_file())?;
        Some(Self { role: Role::Checker, source: Source::Cpp(file), program: Program::default() })
    }

    pub fn is_rust(&self) -> bool {
        self.source == Source::Rust
    }

    pub(super) fn is_command(&self) -> bool {
        self.source == Source::Command
    }

    /// Why the tool rejects the solution, given all that it `said`. A tool that fails is an error,
    /// since that says nothing about the solution.
    pub(super) fn verdict(&self, outcome: &Outcome, said: &str) -> Result<Option<String>> {
        let role = self.role;
        let rejection = Some(format!("the {role} rejects it: {}", last_words(said)));
        // testlib's exit code for these is the score, whatever else that code means.
        let is_partial = said.lines().any(|line| line.starts_with("partially correct"));
        let points = said.lines().find_map(|line| line.strip_prefix("points ")?.split(' ').next());
        // Python exits with 1 whatever went wrong, and `assert` is how its checkers reject.
        let is_exception =
            said.contains("Traceback (most recent call last)") && !said.contains("AssertionError");
        match (outcome.fault(), outcome.end) {
            (_, End::Exited(_)) if is_partial => Ok(rejection),
            (_, End::Exited(7)) if points.and_then(|it| it.parse().ok()) == Some(1.0) => Ok(None),
            (None, _) => Ok(None),
            // 3 is testlib's "the checker failed", 101 a panic, and 126 to 192 a shell's reports.
            (_, End::Exited(code @ 1..))
                if !matches!(code, 3 | 101 | 126..=192) && !is_exception =>
            {
                Ok(rejection)
            }
            (Some(fault), _) => {
                let words = Some(last_words(said)).filter(|words| !fault.reason.contains(words));
                let cause = [fault.reason].into_iter().chain(words).join(": ");
                bail!("the {role} is at fault, not the solution: {cause}")
            }
        }
    }
}

pub fn last_words(said: &str) -> String {
    let last = said.trim().lines().rfind(|line| !line.starts_with("note: run with `RUST_"));
    shorten(last.unwrap_or("(no message)"), 400)
}

impl Judge {
    /// Gives, for each judge, why one of its tools cannot be built. Cargo is called once for all.
    pub fn build_tools<'a>(
        judges: impl Iterator<Item = &'a mut Self>,
    ) -> Result<Vec<Option<String>>> {
        let (mut faults, mut in_rust) = (Vec::new(), Vec::new());
        for (index, Self { problem, checker, interactor, .. }) in judges.enumerate() {
            faults.push(None);
            for tool in checker.iter_mut().chain(interactor) {
                match (&tool.source, problem.clone()) {
                    (Source::Rust, Some(problem)) => in_rust.push((index, problem, tool)),
                    (Source::Cpp(file), _) => match compile_cpp(file) {
                        Ok(program) => tool.program = program,
                        Err(error) => faults[index] = Some(format!("{error:#}")),
                    },
                    _ => {}
                }
            }
        }
        let targets =
            in_rust.iter().map(|(_, problem, tool)| (&**problem, Target::Example(tool.role)));
        let programs = build(&targets.collect_vec(), Profile::Checked, 1)?.programs;
        for ((index, problem, tool), built) in in_rust.into_iter().zip(programs) {
            match built {
                Ok(program) => tool.program = program,
                Err(message) => {
                    let (role, name) = (tool.role, &problem.name);
                    faults[index] =
                        Some(format!("the {role} of {name} does not compile:\n{message}"));
                }
            }
        }
        Ok(faults)
    }
}
