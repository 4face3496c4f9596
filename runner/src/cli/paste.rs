//! `judge paste`.

use anyhow::Result;
use clap::Args;

use super::print::{self, tell};
use super::{Status, clipboard};
use crate::judge::Report;
use crate::problem::Workspace;
use crate::tasks::paste::{bundle, try_out};
use crate::text::count;
use crate::view::failure;
use crate::view::layout::{BAD, GOOD, NOTABLE};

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
    let problem = Workspace::find()?.problem(&options.problem)?;
    let approach = problem.approach(options.approach.as_deref())?;
    let paste = bundle(&problem, approach);
    let objection = match problem.config.expect.get(approach) {
        Some(verdict) => Some(format!("{approach} is wrong on purpose ({verdict})")),
        None => match try_out(&problem, approach, &paste) {
            Err(error) if options.force => Some(format!("{error:#}")),
            report => objection(&report?),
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
    print::exactly(&text)?;
    if options.copy {
        clipboard::copy(&text)?;
        tell(GOOD, "copied:", "the text is on the clipboard");
    }
    Ok(Status::AsExpected)
}

/// Shows how the paste fared, and gives what speaks against it.
fn objection(report: &Report) -> Option<String> {
    report.note.iter().for_each(|note| tell(NOTABLE, "note:", note));
    print::lines_on_stderr(failure::all(report, false));
    let row = report.rows().next()?;
    match row.failures().count() {
        _ if row.submission.program.is_err() => Some("the paste does not compile".into()),
        0 => None,
        failed => {
            Some(format!("the paste fails {failed} of {}", count(row.suite.cases.len(), "case")))
        }
    }
}
