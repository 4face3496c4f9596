//! Builds the checkers and interactors of many problems at once.

use anyhow::{Context, Result};
use itertools::Itertools;
use messages::say;

use super::Judge;
use super::tools::{Source, Tool};
use crate::build::{Profile, Target, build};
use crate::files::short_path;
use crate::problem::addons;
use crate::text::explained;

impl Judge {
    pub fn tool_notices(&self) -> impl Iterator<Item = String> {
        let without_checker = self.problem.as_ref().filter(|_| self.checker.is_none());
        let unused = without_checker.and_then(|problem| Tool::find_asked(problem)?.err());
        self.checker.iter().chain(&self.interactor).filter_map(Tool::notice).chain(unused)
    }

    /// Gives, for each judge, why one of its tools cannot be built. Cargo is called once for all.
    pub fn build_tools<'a>(
        judges: impl Iterator<Item = &'a mut Self>,
    ) -> Result<Vec<Option<String>>> {
        let mut faults = Vec::new();
        let mut in_rust = Vec::new();
        for (index, Self { problem, checker, interactor, .. }) in judges.enumerate() {
            faults.push(None);
            for tool in checker.iter_mut().chain(interactor) {
                let prepared = match (&tool.source, problem.clone()) {
                    (Source::Rust, Some(problem)) => {
                        in_rust.push((index, problem, tool));
                        continue;
                    }
                    (Source::Cpp(file), _) => (addons::installed()?.compile_testlib)(file),
                    (Source::Asked(file), Some(problem)) => {
                        (addons::installed()?.asked_checker)(&problem).context(short_path(file))
                    }
                    _ => continue,
                };
                match prepared {
                    Ok(program) => tool.program = program,
                    Err(error) => faults[index] = Some(explained(&error)),
                }
            }
        }
        let targets =
            in_rust.iter().map(|(_, problem, tool)| (&**problem, Target::Example(tool.role)));
        let programs = build(&targets.collect_vec(), Profile::Checked)?.programs;
        for ((index, problem, tool), built) in in_rust.into_iter().zip(programs) {
            match built {
                Ok(program) => tool.program = program,
                Err(message) => {
                    let role = tool.role;
                    let name = &problem.name;
                    faults[index] = Some(say!(running.tool_does_not_compile, role, name, message));
                }
            }
        }
        Ok(faults)
    }
}
