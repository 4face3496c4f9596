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
    for (case, is_new) in import::add_cases(&problem, &text)? {
        print::stored(&case, is_new);
    }
    Ok(Status::AsExpected)
}
