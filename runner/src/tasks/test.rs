//! Chooses problems, approaches and cases, builds them, and judges them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::paste::bundle;
use crate::build::{Profile, Target, build};
use crate::exec::Program;
use crate::files::short_path;
use crate::judge::{Judge, Report, Submission, Suite, Tool};
use crate::problem::{Config, Problem, Workspace, cases, unknown};
use crate::text::listing;

pub struct Test {
    /// Empty for all.
    pub problems: Vec<String>,
    pub approach: Option<String>,
    /// A folder to use in place of the stored cases.
    pub cases: Option<PathBuf>,
    pub pasted: bool,
    /// Settings that win over problem.toml.
    pub overrides: Config,
    pub jobs: usize,
}

impl Test {
    /// Judges any program on the cases in `folder`.
    pub fn command(&self, command: &str, folder: &Path) -> Result<Report> {
        let (approach, typed_command) = (command.to_owned(), command.to_owned());
        let program = Ok(Program::parse(command)?);
        let name = folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy();
        let judge = self.judge(None, &Config::load(folder)?, folder)?;
        let mut suite = Suite::new(&name, judge, cases::find_some(folder)?);
        let (declared, judgements) = (None, Vec::new());
        suite.submissions.push(Submission {
            approach,
            program,
            declared,
            typed_command,
            judgements,
            checks_overflow: false,
        });
        let mut report = Report {
            suites: vec![suite],
            warnings: Vec::from_iter(skipped(folder)),
            ..Report::default()
        };
        report.judge(self.jobs).map(|()| report)
    }

    pub fn workspace(&self, workspace: &Workspace) -> Result<Report> {
        // A problem with broken data is reported, and does not keep the others from being judged.
        let (mut report, mut problems) = (Report::default(), Vec::new());
        for name in self.problem_names(workspace)? {
            match workspace.problem(&name) {
                Err(error) => report.errors.push((name, format!("{error:#}"))),
                Ok(problem) => problems.push(problem),
            }
        }
        if let Some(approach) = &self.approach {
            let known: Vec<String> =
                problems.iter().flat_map(|p| p.entry.approaches.clone()).collect();
            if !known.is_empty() && !known.contains(approach) {
                return Err(unknown("approach", approach, &known));
            }
            problems.retain(|p| !self.problems.is_empty() || p.entry.approaches.contains(approach));
        }
        report.warnings.extend(problems.iter().flat_map(|p| p.unregistered_approaches()));
        for problem in problems {
            match self.suite(&problem) {
                Err(error) => report.errors.push((problem.name.clone(), format!("{error:#}"))),
                Ok(suite) => {
                    report.warnings.extend(skipped(&self.case_folder(&problem)));
                    report.suites.push(suite);
                }
            }
        }
        if let (Some(folder), []) = (&self.cases, &self.problems[..]) {
            let is_used = |name: &String| workspace.has_problem(name) || folder.ends_with(name);
            let names =
                cases::skipped(folder).into_iter().filter(|name| !is_used(name)).collect_vec();
            let cause = || {
                format!(
                    "skipped in {}, as not named after a problem: {}",
                    short_path(folder),
                    listing(&names)
                )
            };
            report.warnings.extend((!names.is_empty()).then(cause));
        }
        self.submit(&mut report)?;
        report.judge(self.jobs).map(|()| report)
    }

    fn problem_names(&self, workspace: &Workspace) -> Result<Vec<String>> {
        if !self.problems.is_empty() {
            let names: Vec<&str> =
                self.problems.iter().map(|typed| workspace.problem_name(typed)).try_collect()?;
            return Ok(names.into_iter().unique().map(String::from).collect());
        }
        let mut names = workspace.problem_names()?;
        ensure!(!names.is_empty(), "there are no problems to judge; add one with `judge new`");
        if let Some(folder) = &self.cases {
            names.retain(|name| folder.join(name).is_dir() || folder.ends_with(name));
            ensure!(
                !names.is_empty(),
                "no folder in {} is named after a problem; say which problem the cases are for",
                short_path(folder)
            );
        }
        Ok(names)
    }

    fn case_folder(&self, problem: &Problem) -> PathBuf {
        let Some(folder) = &self.cases else { return problem.data_folder.clone() };
        Some(folder.join(&problem.name))
            .filter(|own| own.is_dir())
            .unwrap_or_else(|| folder.clone())
    }

    /// The suite of a problem, still without its submissions.
    fn suite(&self, problem: &Arc<Problem>) -> Result<Suite> {
        problem.approach(self.approach.as_deref())?;
        let cases = match &self.cases {
            Some(_) => cases::find_some(&self.case_folder(problem))?,
            None => problem.stored_cases()?,
        };
        let judge = self.judge(Some(problem), &problem.config, &problem.data_folder)?;
        Ok(Suite { is_stored: self.cases.is_none(), ..Suite::new(&problem.name, judge, cases) })
    }

    fn judge(&self, problem: Option<&Arc<Problem>>, base: &Config, folder: &Path) -> Result<Judge> {
        let own = &self.overrides;
        let config = Config {
            time_limit_ms: own.time_limit_ms.or(base.time_limit_ms),
            memory_limit_mb: own.memory_limit_mb.or(base.memory_limit_mb),
            output_limit_mb: own.output_limit_mb.or(base.output_limit_mb),
            compare: own.compare.or(base.compare),
            float_tolerance: own.float_tolerance.or(base.float_tolerance),
            ignore_case: own.ignore_case.or(base.ignore_case),

            ..base.clone()
        };
        config.validate()?;
        let mut judge = Judge::new(problem, &config, folder)?;
        // Commands that are given as flags run in the current folder.
        let here = Path::new(".");
        if own.checker.is_some() {
            judge.checker = Judge::new(None, own, here)?.checker;
        } else if own.compare.is_some() {
            judge.checker = None;
        } else if let (Some(problem), None) = (problem, &judge.checker) {
            judge.checker = Tool::testlib_checker(&self.case_folder(problem));
        }
        if own.interactor.is_some() {
            judge.interactor = Judge::new(None, own, here)?.interactor;
        }
        Ok(judge)
    }

    /// Builds the chosen approaches of each problem, and adds them to its suite.
    fn submit(&self, report: &mut Report) -> Result<()> {
        let problems =
            report.suites.iter().flat_map(|suite| suite.judge.problem.clone()).collect_vec();
        let mut chosen = Vec::new();
        for (index, problem) in problems.iter().enumerate() {
            let is_chosen = |name: &&String| self.approach.iter().all(|only| only == *name);
            for name in problem.entry.approaches.iter().filter(is_chosen) {
                chosen.push((index, &**problem, name, self.pasted.then(|| bundle(problem, name))));
            }
        }
        let targets = chosen.iter().map(|(_, problem, _, paste)| {
            (*problem, paste.as_ref().map_or(Target::Solver, Target::Paste))
        });
        let builds = build(&targets.collect_vec(), Profile::Checked, self.jobs)?;
        for (&(index, problem, name, _), built) in chosen.iter().zip(builds.programs) {
            let program = built
                .map(|program| if self.pasted { program } else { problem.program(&program, name) });
            let program = program
                .and_then(|program| problem.changed_signature(name).map_or(Ok(program), Err));
            let submission = Submission::new(problem, name, program);
            report.suites[index]
                .submissions
                .push(Submission { checks_overflow: !self.pasted, ..submission });
        }
        report.notes = builds.notes;
        for (name, cause) in builds.broken {
            let is_wanted =
                self.problems.is_empty() || report.suites.iter().any(|suite| suite.name == name);
            report.suites.retain(|suite| suite.name != name);
            if is_wanted { report.errors.push((name, cause)) } else { report.warnings.push(cause) }
        }
        Ok(())
    }
}

fn skipped(folder: &Path) -> Option<String> {
    let names = cases::skipped(folder);
    let rule = "A case is NAME.in with NAME.out or NAME.ans, directly in that folder";
    (!names.is_empty())
        .then(|| format!("skipped in {}: {}. {rule}", short_path(folder), listing(&names)))
}
