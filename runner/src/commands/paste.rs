//! `judge paste`.

use anyhow::Result;
use clap::Args;

use super::Status;
use crate::judge::Judge;
use crate::paste::{Trial, bundle, clipboard};
use crate::process::Launcher;
use crate::suite::{self, Suite};
use crate::terminal::{BAD, GOOD, NOTABLE, count, eprint_lines, print_exactly, tell};
use crate::workspace::{Problem, Workspace};
use crate::{parallel, report};

#[derive(Args)]
pub struct Options {
    problem: String,
    /// Paste this approach [default: the first]
    #[arg(long, value_name = "A")]
    approach: Option<String>,
    /// Also put the text on the clipboard
    #[arg(long)]
    copy: bool,
    /// Print the text even if it fails here
    #[arg(long)]
    force: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&options.problem)?;
    let approach = problem.approach(options.approach.as_deref())?;
    let paste = bundle(&problem, approach);
    let objection = match problem.config.expect.get(approach) {
        Some(verdict) => Some(format!("{approach} is wrong on purpose ({verdict})")),
        None => match try_out(&workspace, &problem, approach, &paste) {
            Err(error) if options.force => Some(format!("{error:#}")),
            result => result?,
        },
    };
    if let Some(objection) = objection {
        if !options.force {
            tell(BAD, "not printed:", &format!("{objection}; --force prints it anyway"));
            return Ok(Status::Failed);
        }
        tell(NOTABLE, "warning:", &objection);
    }
    let text = paste?;
    print_exactly(&text)?;
    if options.copy {
        clipboard::copy(&text)?;
        tell(GOOD, "copied:", "the text is on the clipboard");
    }
    Ok(Status::AsExpected)
}

/// Compiles and judges the paste, and gives what speaks against it.
fn try_out(
    workspace: &Workspace,
    problem: &Problem,
    approach: &str,
    paste: &Result<String>,
) -> Result<Option<String>> {
    let cases = problem.stored_cases()?;
    let subject =
        Trial::prepare(workspace)?.subject(&mut Launcher::start()?, problem, approach, paste)?;
    let (name, judge) = (problem.name.clone(), Judge::of(problem)?);
    let suites = [Suite { name, judge, cases, is_stored: true, subjects: vec![subject] }];
    let rows = suite::run(&suites, parallel::default_jobs())?;
    eprint_lines(report::failures(&rows, false));
    let total = count(suites[0].cases.len(), "case");
    Ok(match rows[0].failures().count() {
        0 => None,
        _ if rows[0].subject.program.is_err() => Some("the paste does not compile".into()),
        failed => Some(format!("the paste fails {failed} of {total}")),
    })
}
