//! `judge test`.

use std::fs::{self, File};
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use exec::parallel;
use judge_core::console::{Status, print, report};

use super::overrides::Overrides;
use crate::judge::Report;
use crate::paste;
use crate::problem::Workspace;
use crate::stress;
use crate::tasks::test::Test;
use crate::test_data;
use crate::view::{json, junit};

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
    overrides: Overrides,
}

impl Options {
    pub fn for_problems(problems: Vec<String>) -> Self {
        Self { problems, ..Self::default() }
    }

    fn test(&self) -> Result<Test> {
        let mut test = Test {
            problems: self.problems.clone(),
            approach: self.approach.clone(),
            cases: self.cases.clone(),
            archive: None,
            case: self.case.clone(),
            is_verbose: self.verbose,
            overrides: self.overrides.config(),
            jobs: self.jobs.map_or_else(parallel::default_jobs, usize::from),
            other_build: self.pasted.then_some(paste::build_approaches),
            judging: Some(stress::judge_with_origins),
        };
        if let Some(zip) = self.cases.as_ref().filter(|path| path.is_file()) {
            let archive = test_data::unpack(zip, zip)?;
            test.cases = Some(archive.folder.clone());
            test.archive = Some(archive.into());
        }
        Ok(test)
    }
}

pub fn run(options: &Options) -> Result<Status> {
    report::status(&judge_and_show(options)?)
}

pub fn judge_and_show(options: &Options) -> Result<Report> {
    options.junit.as_deref().map_or(Ok(()), check_replaceable)?;
    let test = options.test()?;
    let report = match (&options.command, &test.cases) {
        (Some(command), Some(folder)) => test.command(command, folder)?,
        _ => test.workspace(&Workspace::find()?)?,
    };
    if options.json {
        report::tell_notes(&report);
        report::tell_warnings_and_errors(&report);
        print::exactly(&json::report(&report))?;
    } else {
        report::show(&report, options.approach.is_some() || options.case.is_some());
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
