//! `judge test`.

use std::fs::{self, File};
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use exec::parallel;
use itertools::Itertools;

use super::Status;
use super::print::{self, tell};
use crate::judge::Report;
use crate::problem::{Config, Workspace};
use crate::tasks::test::Test;
use crate::view::layout::{BAD, NOTABLE};
use crate::view::{cause, failure, json, junit, table};

#[derive(Args, Default)]
pub struct Options {
    /// The problems or contests to judge [default: that of the current folder, or all]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Judge only this approach
    #[arg(long, value_name = "A")]
    approach: Option<String>,
    /// Take the cases from a zip, from DIR, or from its folders named after problems
    #[arg(long, value_name = "DIR|ZIP")]
    cases: Option<PathBuf>,
    /// Judge only this case
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Show every case that is judged, with nothing cut
    #[arg(short, long)]
    verbose: bool,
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
    #[command(flatten, next_help_heading = "In place of problem.toml's settings")]
    overrides: Config,
}

impl Options {
    pub fn for_problems(problems: Vec<String>) -> Self {
        Self { problems, ..Self::default() }
    }

    fn test(&self) -> Result<Test> {
        let test = Test {
            problems: self.problems.clone(),
            approach: self.approach.clone(),
            case: self.case.clone(),
            is_verbose: self.verbose,
            pasted: self.pasted,
            overrides: self.overrides.clone(),
            jobs: self.jobs.map_or_else(parallel::default_jobs, usize::from),
            ..Test::default()
        };
        self.cases.iter().try_fold(test, |test, path| test.with_cases(path))
    }
}

pub fn run(options: &Options) -> Result<Status> {
    let report = judge_and_show(options)?;
    if report.confirms_nothing() {
        bail!("nothing was confirmed: no answer is known to be right or wrong");
    }
    Ok(match report.failed() {
        _ if report.has_bad_data() => Status::Unusable,
        0 => Status::AsExpected,
        _ => Status::Failed,
    })
}

pub fn judge_and_show(options: &Options) -> Result<Report> {
    options.junit.as_deref().map_or(Ok(()), check_replaceable)?;
    let test = options.test()?;
    let report = match (&options.command, &test.cases) {
        (Some(command), Some(folder)) => test.command(command, folder)?,
        _ => test.workspace(&Workspace::find()?)?,
    };
    report.notes.iter().for_each(|note| tell(NOTABLE, "note:", note));
    if !options.json {
        print::lines(failure::all(&report, options.approach.is_some() || options.case.is_some()));
    }
    cause::all_warnings(&report).iter().for_each(|warning| tell(NOTABLE, "warning:", warning));
    // A broken checker or answer has the same thing to say about every case.
    let errors = report.errors.iter().chunk_by(|(problem, _)| problem);
    for (_, mut errors) in &errors {
        errors.by_ref().take(5).for_each(|(_, cause)| tell(BAD, "error:", cause));
        if let more @ 1.. = errors.count() {
            tell(BAD, "error:", &format!("and {more} more for this problem"));
        }
    }
    if options.json {
        print::exactly(&json::report(&report))?;
    } else if !report.suites.is_empty() {
        print::lines(table::verdicts(&report));
    }
    if let Some(path) = &options.junit {
        let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let saved = folder.and_then(|()| fs::write(path, junit::render(&report)));
        saved.with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(report)
}

/// Only an empty file or an earlier report may be replaced.
fn check_replaceable(path: &Path) -> Result<()> {
    let mut start = Vec::new();
    if path.is_file() {
        File::open(path)?.take(junit::OPENING.len() as u64).read_to_end(&mut start)?;
    }
    let is_ours = start.is_empty() || start == junit::OPENING.as_bytes();
    ensure!(is_ours, "{} exists and is not a report of judge; name another file", path.display());
    Ok(())
}
