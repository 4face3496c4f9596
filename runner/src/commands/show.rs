//! `judge show`.

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::Status;
use crate::judge::Judge;
use crate::report::Exhibit;
use crate::terminal::{FAINT, STRONG, columns, escape, paint, print_lines, print_prose, wrap};
use crate::workspace::cases::{self, Case};
use crate::workspace::{Problem, Workspace, unknown};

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
                Ok(lines) => print_lines(lines),
                Err(error) => status = super::report_error(&error),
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
            print_lines(summary(&problem)?);
            problem.config.url.iter().for_each(|url| print_prose(url));
            print_lines(wrap(&escape(&format!("cases: {}", names.join(", "))), columns()));
            print_prose("");
            names.iter().position(|name| name.starts_with("sample")).unwrap_or(0)
        }
    };
    draw(&problem, &cases[index])?;
    Ok(Status::AsExpected)
}

fn summary(problem: &Problem) -> Result<Vec<String>> {
    let site = problem.config.judge.or(problem.is_leetcode().then(|| problem.site()));
    let site = site.and_then(|site| Some(format!("{}, ", site.to_possible_value()?.get_name())));
    let cases = crate::terminal::count(cases::find(&problem.data_folder)?.len(), "case");
    let title = problem.config.title.as_deref().unwrap_or("untitled");
    let heading = format!("{:<6} {title} ({}{cases})", problem.name, site.unwrap_or_default());
    let approach = |name: &String| match problem.config.expect.get(name) {
        Some(verdict) => format!("{name} ({verdict})"),
        None => name.clone(),
    };
    let approaches: Vec<String> = problem.entry.approaches.iter().map(approach).collect();
    let mut lines = wrap(&escape(&heading), columns());
    let indented = |line: &String| format!("       {}", paint(FAINT, line));
    lines.extend(wrap(&approaches.join(", "), columns() - 7).iter().map(indented));
    Ok(lines)
}

fn draw(problem: &Problem, case: &Case) -> Result<()> {
    let judge = Judge::of(problem)?;
    let (input, answer) = (judge.open(&case.input)?, judge.open(&case.answer)?);
    let title = wrap(&escape(&format!("{} {}", problem.name, case.name)), columns());
    print_lines(title.iter().map(|line| paint(STRONG, line)).collect());
    let lines =
        Exhibit { judge: &judge, input: input.span(), stderr: "" }.of_case(answer.span())?;
    print_lines(lines.iter().map(|line| format!("  {line}")).collect());
    Ok(())
}
