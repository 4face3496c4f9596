//! `judge add`.

use anyhow::Result;
use clap::Args;

use super::{Status, pasted_text, print};
use crate::problem::Workspace;
use crate::tasks::import;

#[derive(Args)]
pub struct Options {
    problem: String,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.problem(&options.problem)?;
    let text = pasted_text::read(Some("an example, or the judge's Input, Output and Expected"))?;
    let added = import::add_cases(&problem, &text)?;
    added.cases.iter().for_each(|(case, is_new)| print::stored(case, *is_new));
    added.notes.iter().for_each(|note| print::prose(note));
    Ok(Status::AsExpected)
}
