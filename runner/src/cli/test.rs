//! `judge test`.

use std::fs::{self, File};
use std::io::Read;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use exec::parallel;
use judge_core::console::{Status, print, report};
use messages::{message, say};

use super::overrides::Overrides;
use crate::files::create_parent;
use crate::judge::Report;
use crate::paste;
use crate::problem::Workspace;
use crate::stress;
use crate::tasks::test::Test;
use crate::test_data;
use crate::view::{json, junit};

#[derive(Args, Default)]
pub struct Options {
    #[arg(value_name = "PROBLEM", help = message!(help.test_problems).text())]
    problems: Vec<String>,
    #[arg(long, value_name = "A", help = message!(help.test_approach).text())]
    approach: Option<String>,
    #[arg(long, value_name = "DIR|ZIP", help = message!(help.test_cases).text())]
    cases: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = message!(help.test_case).text())]
    case: Option<String>,
    #[arg(short, long, help = message!(help.test_verbose).text())]
    verbose: bool,
    #[arg(help = message!(help.test_command).text())]
    #[arg(long, value_name = "PROGRAM", requires = "cases", conflicts_with_all = ["problems", "approach"])]
    command: Option<String>,
    #[arg(long, conflicts_with = "command", help = message!(help.test_pasted).text())]
    pasted: bool,
    #[arg(short, long, value_name = "N", help = message!(help.test_jobs).text())]
    jobs: Option<NonZeroUsize>,
    #[arg(long, help = message!(help.test_json).text())]
    json: bool,
    #[arg(long, value_name = "FILE", help = message!(help.test_junit).text())]
    junit: Option<PathBuf>,
    #[command(flatten, next_help_heading = message!(help.overrides).text())]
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
        let saved = create_parent(path).and_then(|()| fs::write(path, junit::render(&report)));
        saved.with_context(|| say!(common.cannot_write, path = path.display()))?;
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
    ensure!(is_ours, say!(commands.not_a_report, path = path.display()));
    Ok(())
}
