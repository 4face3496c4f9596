//! `judge ask`.

use std::io::IsTerminal;

use anyhow::Result;
use clap::Args;
use judge_core::console::Status;
use judge_core::console::print::{self, tell};

use super::clipboard;
use crate::ask;
use crate::problem::Workspace;
use crate::text::escape_lines;
use crate::view::layout::GOOD;

#[derive(Args)]
pub struct Options {
    /// The problem to ask about [default: that of the current folder]
    problem: Option<String>,
    /// Also put the request on the clipboard
    #[arg(long)]
    copy: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.chosen_problem(options.problem.as_deref())?;
    let request = ask::request(&problem)?;
    let is_terminal = std::io::stdout().is_terminal();
    print::exactly(&if is_terminal { escape_lines(&request) + "\n" } else { request.clone() })?;
    if options.copy {
        clipboard::copy(&request)?;
        tell(GOOD, "copied:", "the request is on the clipboard");
    }
    Ok(Status::AsExpected)
}
