//! `judge show`.

use anyhow::Result;
use clap::Args;

use super::{Status, print};
use crate::judge::Judge;
use crate::problem::{Problem, Workspace, cases, unknown};
use crate::text::count;
use crate::view::evidence;
use crate::view::layout::{FAINT, STRONG, columns, paint, wrap};

#[derive(Args)]
pub struct Options {
    /// The problem to describe [default: list them all]
    problem: Option<String>,
    /// The case to draw [default: list the cases, and draw the first sample]
    case: Option<String>,
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    let Some(name) = &options.problem else {
        let mut status = Status::AsExpected;
        for name in workspace.problem_names()? {
            match workspace.problem(&name).and_then(|problem| summary(&problem)) {
                Ok(lines) => print::lines(lines),
                Err(error) => status = print::error(&error),
            }
        }
        return Ok(status);
    };
    let problem = workspace.problem(name)?;
    let cases = problem.stored_cases()?;
    let names: Vec<String> = cases.iter().map(|case| case.name.clone()).collect();
    let index = match &options.case {
        Some(name) => {
            let position = |name: &str| names.iter().position(|other| other == name);
            let found = position(name)
                .or_else(|| position(std::path::Path::new(name).file_stem()?.to_str()?));
            found.ok_or_else(|| unknown("case", name, &names))?
        }
        None => {
            print::lines(summary(&problem)?);
            problem.config.url.iter().for_each(|url| print::prose(url));
            print::lines(wrap(&format!("cases: {}", names.join(", ")), columns()));
            print::prose("");
            names.iter().position(|name| name.starts_with("sample")).unwrap_or(0)
        }
    };
    let lines = evidence::of_case(&Judge::of(&problem)?, &cases[index])?;
    let title = wrap(&format!("{} {}", problem.name, names[index]), columns());
    print::lines(title.iter().map(|line| paint(STRONG, line)).collect());
    print::lines(lines.iter().map(|line| format!("  {line}")).collect());
    Ok(Status::AsExpected)
}

fn summary(problem: &Problem) -> Result<Vec<String>> {
    let site = problem.config.judge.or(problem.is_leetcode().then(|| problem.site()));
    let site = site.map(|site| format!("{}, ", site.name));
    let cases = count(cases::find(&problem.data_folder)?.len(), "case");
    let title = problem.config.title.as_deref().unwrap_or("untitled");
    let heading = format!("{:<6} {title} ({}{cases})", problem.name, site.unwrap_or_default());
    let approach = |name: &String| match problem.config.expect.get(name) {
        Some(verdict) => format!("{name} ({verdict})"),
        None => name.clone(),
    };
    let approaches: Vec<String> = problem.entry.approaches.iter().map(approach).collect();
    let mut lines = wrap(&heading, columns());
    let indented = |line: &String| format!("       {}", paint(FAINT, line));
    lines.extend(wrap(&approaches.join(", "), columns() - 7).iter().map(indented));
    Ok(lines)
}
