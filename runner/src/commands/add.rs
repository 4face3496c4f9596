//! `judge add`.

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::{Status, pasted_text};
use crate::scaffold::page::{self, Example};
use crate::terminal::{print_prose, short_path};
use crate::workspace::{Problem, Workspace, cases};

#[derive(Args)]
pub struct Options {
    problem: String,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.problem(&options.problem)?;
    let text = pasted_text::read(Some("an example, or the judge's Input, Output and Expected"))?;
    let examples = page::examples(&text);
    ensure!(
        !examples.is_empty(),
        "the text needs an `Input`, and after it an `Expected` or an `Output`"
    );
    let is_verdict = ["Wrong Answer", "解答错误"].iter().any(|verdict| text.contains(verdict));
    ensure!(
        !is_verdict || examples.iter().all(|example| example.is_from_panel),
        "this `Output` is the wrong answer; copy the judge's `Expected` too"
    );

    for (input, answer) in page::read_each(&examples, |example| case(&problem, example))? {
        let (case, outcome) =
            cases::store(&problem.data_folder, "added", input.as_bytes(), answer.as_bytes())?;
        print_prose(&format!("{outcome} as {}", short_path(&case.input)));
    }
    Ok(Status::AsExpected)
}

fn case(problem: &Problem, example: &Example) -> Result<(String, String)> {
    if !problem.is_leetcode() {
        return Ok(example.for_program());
    }
    let unknown = "the first approach does not parse, so the problem's types are unknown";
    example.for_leetcode(problem.signature().context(unknown)?)
}
