//! `judge settle`.

use anyhow::Result;
use clap::{ArgGroup, Args};
use judge_core::console::{Status, print};
use messages::message;

use crate::problem::Workspace;
use crate::stress::{self, Settlement, Shown};
use crate::view;

#[derive(Args)]
#[command(group(ArgGroup::new("ruling").required(true)))]
pub struct Options {
    #[arg(help = message!(help.settle_problem).text())]
    problem: Option<String>,
    #[arg(help = message!(help.settle_case).text())]
    case: Option<String>,
    #[arg(long, group = "ruling", help = message!(help.settle_legal).text())]
    legal: bool,
    #[arg(long, group = "ruling", help = message!(help.settle_illegal).text())]
    illegal: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    let current = workspace.current_problem();
    let is_problem = |word: &str| workspace.find_problem(word).is_some();
    let (name, case) = match (options.problem.clone(), options.case.clone()) {
        (None, _) if current.is_none() => (Shown::last_problem(&workspace)?, None),
        (Some(word), None) if current.is_some() && !is_problem(&word) => (current, Some(word)),
        // The path of a case's file names both.
        (Some(word), None) if std::path::Path::new(&word).is_file() => {
            (Some(word.clone()), Some(word))
        }
        both => both,
    };
    let problem = workspace.chosen_problem(name.as_deref())?;
    let ruling = if options.legal { Settlement::Legal } else { Settlement::Illegal };
    let settled = stress::settle(&problem, case.as_deref(), ruling)?;
    for line in view::settle::lines(&problem.name, &settled, ruling) {
        print::prose(&line);
    }
    Ok(Status::AsExpected)
}
