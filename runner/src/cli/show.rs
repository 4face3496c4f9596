//! `judge show`.

use std::sync::Arc;

use anyhow::Result;
use clap::Args;
use itertools::Itertools;
use judge_core::console::{Status, print};
use messages::{message, say};

use crate::judge::Judge;
use crate::problem::{Problem, Workspace, cases, unknown};
use crate::tasks::standing;
use crate::view::layout::{FAINT, STRONG, columns, pad, paint, wrap};
use crate::view::{self, evidence};

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.show_problem).text())]
    problem: Option<String>,
    #[arg(help = message!(help.show_case).text())]
    case: Option<String>,
    #[arg(help = message!(help.show_tag).text())]
    #[arg(long = "tag", value_name = "TAG", conflicts_with = "case")]
    tags: Vec<String>,
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    let here = workspace.current_problem().filter(|_| options.tags.is_empty());
    let (names, case) = match (&options.problem, here) {
        // In a problem's folder, a single word may be one of its cases.
        (Some(word), Some(here))
            if options.case.is_none() && workspace.find_problems(word).is_err() =>
        {
            (vec![here], Some(word))
        }
        (Some(typed), _) => (workspace.find_problems(typed)?, options.case.as_ref()),
        (None, Some(here)) => (vec![here], None),
        (None, None) => return list(&workspace, &workspace.problem_names()?, &options.tags),
    };
    match &names[..] {
        [name] if options.tags.is_empty() => draw(&workspace.problem(name)?, case),
        _ => list(&workspace, &names, &options.tags),
    }
}

fn list(workspace: &Workspace, names: &[String], tags: &[String]) -> Result<Status> {
    let mut status = Status::AsExpected;
    let mut known = Vec::new();
    let tags = Vec::from_iter(tags.iter().map(|tag| tag.to_lowercase()));
    for name in names {
        let lines = workspace.problem(name).and_then(|problem| {
            let own = Vec::from_iter(problem.config.tags.iter().map(|tag| tag.to_lowercase()));
            known.extend_from_slice(&own);
            let has_all = tags.iter().all(|tag| own.contains(tag));
            if has_all { summary(&problem) } else { Ok(Vec::new()) }
        });
        match lines {
            Ok(lines) => print::lines(lines),
            Err(error) => status = print::error(&error),
        }
    }
    if let Some(tag) = tags.iter().find(|tag| !known.contains(tag)) {
        print::note(unknown(message!(commands.tag).text(), tag, &known));
    }
    Ok(status)
}

fn draw(problem: &Arc<Problem>, case: Option<&String>) -> Result<Status> {
    if case.is_none() {
        print::lines(summary(problem)?);
        problem.config.url.iter().for_each(print::prose);
    }
    let cases = problem.stored_cases()?;
    let case = match case {
        Some(typed) => cases::chosen(cases.iter(), typed)?,
        None => {
            let names = messages::list(cases.iter().map(|case| &case.name));
            print::lines(wrap(&say!(commands.cases, names), columns()));
            print::prose("");
            cases.iter().find(|case| case.name.starts_with("sample")).unwrap_or(&cases[0])
        }
    };
    let lines = evidence::of_case(&Judge::of(problem)?, case)?;
    let title = wrap(&format!("{} {}", problem.name, case.name), columns());
    print::lines(title.iter().map(|line| paint(STRONG, line)).collect());
    print::lines(lines.iter().map(|line| format!("  {line}")).collect());
    Ok(Status::AsExpected)
}

fn summary(problem: &Problem) -> Result<Vec<String>> {
    let site = problem.config.judge.or(problem.is_leetcode().then(|| problem.site()));
    let count = cases::find(&problem.data_folder)?.len();
    let title = problem.config.title.as_deref().unwrap_or(message!(commands.untitled).text());
    let tags = problem.config.tags.iter().map(|tag| format!(" #{tag}")).join("");
    let title = match site {
        Some(site) => say!(commands.title_with_site, title, site = site.name, count),
        None => say!(commands.title, title, count),
    };
    let heading = format!("{} {title}{tags}", pad(&problem.name, 6));
    let approach = |name: &String| match problem.config.expect.get(name) {
        Some(verdict) => format!("{name} ({verdict})"),
        None => name.clone(),
    };
    let approaches: Vec<String> = problem.entry.approaches.iter().map(approach).collect();
    let mut lines = wrap(&heading, columns());
    let indented = |line: &String| format!("       {}", paint(FAINT, line));
    lines.extend(wrap(&approaches.join(", "), columns() - 7).iter().map(indented));
    let standing = view::standing::lines(standing::of(problem), columns() - 7);
    lines.extend(standing.iter().map(|line| format!("       {line}")));
    Ok(lines)
}
