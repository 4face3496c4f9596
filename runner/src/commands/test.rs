//! `judge test`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Args;

use super::Status;
use crate::cargo::Build;
use crate::compare::Mode;
use crate::judge::{Judge, split_command};
use crate::parallel;
use crate::paste::{Trial, bundle};
use crate::report::{self, Report, json, junit, table};
use crate::suite::{self, Subject, Suite};
use crate::terminal::{BAD, NOTABLE, print_exactly, print_lines, short_path, tell};
use crate::workspace::config::Config;
use crate::workspace::{Problem, Workspace, cases, unknown};

#[derive(Args, Default)]
pub struct Options {
    /// The problems to judge [default: all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Judge only this approach
    #[arg(long, value_name = "A")]
    approach: Option<String>,
    /// Take the cases from DIR, or from its folders named after problems
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// Judge any program, with no workspace; split as a shell would, and run directly
    #[arg(long, value_name = "PROGRAM", requires = "cases", conflicts_with_all = ["problems", "approach"])]
    command: Option<String>,
    /// Judge each approach's paste, compiled as its judge would compile it
    #[arg(long, conflicts_with = "command")]
    pasted: bool,
    /// How many cases run at once [default: the number of cores]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Print one JSON object in place of the table
    #[arg(long)]
    json: bool,
    /// Also write a JUnit report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    #[command(flatten)]
    overrides: Overrides,
}

#[derive(Args, Default)]
#[command(next_help_heading = "In place of problem.toml's settings")]
struct Overrides {
    /// Processor time for one case [default: 2000]
    #[arg(long, value_name = "N")]
    time_limit_ms: Option<u32>,
    /// Peak memory, stack included [default: 256]
    #[arg(long, value_name = "N")]
    memory_limit_mb: Option<u32>,
    /// The most that stdout or stderr may take [default: 64]
    #[arg(long, value_name = "N")]
    output_limit_mb: Option<u32>,
    /// How outputs are compared [default: json for LeetCode, else lines]
    #[arg(long, value_name = "MODE")]
    compare: Option<Mode>,
    /// The absolute or relative error that floats may have
    #[arg(long, value_name = "ERROR")]
    float_tolerance: Option<f64>,
    /// Decide with `COMMAND input actual expected`, where exit 0 is AC
    #[arg(long, value_name = "COMMAND", conflicts_with = "compare")]
    checker: Option<String>,
}

impl Options {
    pub fn for_problems(problems: Vec<String>) -> Self {
        Self { problems, ..Self::default() }
    }

    fn jobs(&self) -> usize {
        self.jobs.map_or_else(parallel::default_jobs, usize::from)
    }
}

impl Overrides {
    fn judge<'a>(
        &self,
        problem: Option<&'a Problem>,
        base: &Config,
        folder: &Path,
    ) -> Result<Judge<'a>> {
        let config = Config {
            time_limit_ms: self.time_limit_ms.or(base.time_limit_ms),
            memory_limit_mb: self.memory_limit_mb.or(base.memory_limit_mb),
            output_limit_mb: self.output_limit_mb.or(base.output_limit_mb),
            compare: self.compare.or(base.compare),
            float_tolerance: self.float_tolerance.or(base.float_tolerance),
            checker: self
                .checker
                .clone()
                .or(base.checker.clone().filter(|_| self.compare.is_none())),
            ..Config::default()
        };
        config.validate()?;
        Judge::new(problem, &config, if self.checker.is_some() { Path::new(".") } else { folder })
    }
}

pub fn run(options: &Options) -> Result<Status> {
    options.junit.as_deref().map_or(Ok(()), junit::check_destination)?;
    match (&options.command, &options.cases) {
        (Some(command), Some(folder)) => judge_command(options, command, folder),
        _ => judge_workspace(options, &Workspace::find()?),
    }
}

fn judge_command(options: &Options, command: &str, folder: &Path) -> Result<Status> {
    let subject = Subject {
        approach: command.to_owned(),
        program: Ok(split_command(command)?),
        declared: None,
        typed_command: command.to_owned(),
    };
    let suite = Suite {
        name: folder.file_name().unwrap_or(folder.as_os_str()).to_string_lossy().into_owned(),
        judge: options.overrides.judge(None, &Config::load(folder)?, folder)?,
        cases: cases::find_some(folder)?,
        is_stored: false,
        subjects: vec![subject],
    };
    judge_and_report(options, &[suite], Vec::new(), Vec::new())
}

fn judge_workspace(options: &Options, workspace: &Workspace) -> Result<Status> {
    // A problem with broken data is reported, and does not keep the others from being judged.
    let mut errors = Vec::new();
    let mut problems = Vec::new();
    for name in problem_names(options, workspace)? {
        match workspace.problem(&name) {
            Err(error) => errors.push((name, format!("{error:#}"))),
            Ok(problem) => problems.push(problem),
        }
    }
    if let Some(approach) = &options.approach {
        let known: Vec<String> = problems.iter().flat_map(|p| p.entry.approaches.clone()).collect();
        if !known.is_empty() && !known.contains(approach) {
            return Err(unknown("approach", approach, &known));
        }
        problems.retain(|p| !options.problems.is_empty() || p.entry.approaches.contains(approach));
    }

    let mut suites = Vec::new();
    for problem in &problems {
        match plan(options, problem) {
            Ok(suite) => suites.push(suite),
            Err(error) => errors.push((problem.name.clone(), format!("{error:#}"))),
        }
    }
    if suites.is_empty() {
        bail!("{}", errors.into_iter().map(|(_, cause)| cause).collect::<Vec<_>>().join("\n"));
    }
    add_subjects(options, workspace, &mut suites)?;
    let warnings = problems.iter().flat_map(Problem::unregistered_approaches).collect();
    judge_and_report(options, &suites, errors, warnings)
}

fn problem_names(options: &Options, workspace: &Workspace) -> Result<Vec<String>> {
    if !options.problems.is_empty() {
        let mut seen = std::collections::HashSet::new();
        let names =
            options.problems.iter().map(|typed| workspace.problem_name(typed).map(String::from));
        let mut names = names.collect::<Result<Vec<_>>>()?;
        names.retain(|name| seen.insert(name.clone()));
        return Ok(names);
    }
    let mut names = workspace.problem_names()?;
    ensure!(!names.is_empty(), "there are no problems to judge; add one with `judge new`");
    if let Some(folder) = &options.cases {
        names.retain(|name| folder.join(name).is_dir() || folder.ends_with(name));
        ensure!(
            !names.is_empty(),
            "no folder in {} is named after a problem; say which problem the cases are for",
            short_path(folder)
        );
    }
    Ok(names)
}

/// The suite of a problem, still without its programs.
fn plan<'a>(options: &Options, problem: &'a Problem) -> Result<Suite<'a>> {
    problem.approach(options.approach.as_deref())?;
    let cases = match &options.cases {
        Some(folder) if folder.join(&problem.name).is_dir() => {
            cases::find_some(&folder.join(&problem.name))?
        }
        Some(folder) => cases::find_some(folder)?,
        None => problem.stored_cases()?,
    };
    Ok(Suite {
        name: problem.name.clone(),
        judge: options.overrides.judge(Some(problem), &problem.config, &problem.data_folder)?,
        cases,
        is_stored: options.cases.is_none(),
        subjects: Vec::new(),
    })
}

fn add_subjects(options: &Options, workspace: &Workspace, suites: &mut [Suite<'_>]) -> Result<()> {
    let problems: Vec<&Problem> = suites.iter().filter_map(|suite| suite.judge.problem).collect();
    let chosen: Vec<(usize, &String)> = (0..problems.len())
        .flat_map(|index| problems[index].entry.approaches.iter().map(move |name| (index, name)))
        .filter(|(_, name)| options.approach.as_ref().is_none_or(|only| only == *name))
        .collect();
    let subjects = if options.pasted {
        let trial = Trial::prepare(workspace)?;
        parallel::map("compiling", &chosen, options.jobs(), |launcher, &(index, name)| {
            trial.subject(launcher, problems[index], name, &bundle(problems[index], name))
        })?
    } else {
        let build = Build::problems(workspace, &problems, &["--release"])?;
        let binaries: Vec<_> = problems.iter().map(|problem| build.solver(problem)).collect();
        chosen
            .iter()
            .map(|&(index, name)| Subject::approach(problems[index], name, &binaries[index]))
            .collect()
    };
    for ((index, _), subject) in chosen.into_iter().zip(subjects) {
        suites[index].subjects.push(subject);
    }
    Ok(())
}

fn judge_and_report(
    options: &Options,
    suites: &[Suite<'_>],
    errors: Vec<(String, String)>,
    warnings: Vec<String>,
) -> Result<Status> {
    let report = Report { rows: suite::run(suites, options.jobs())?, errors, warnings };
    if !options.json {
        print_lines(report::failures(&report.rows, options.approach.is_some()));
    }
    report.warnings.iter().for_each(|warning| tell(NOTABLE, "warning:", warning));
    report.errors.iter().for_each(|(_, cause)| tell(BAD, "error:", cause));
    match options.json {
        true => print_exactly(&json::render(&report)?)?,
        false => print_lines(table::render(&report)),
    }
    if let Some(path) = &options.junit {
        junit::write(&report, path)?;
    }
    Ok(match report.failed() {
        _ if report.has_bad_data() => Status::Unusable,
        0 => Status::AsExpected,
        _ => Status::Failed,
    })
}
