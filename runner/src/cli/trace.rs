//! `judge trace`.

use anyhow::{Result, bail};
use clap::Args;
use judge_core::console::{Status, print};
use messages::message;

use super::{pasted_text, play};
use crate::problem::{Case, Problem, Workspace, cases};
use crate::tasks::run::{tidied, unstored_case};
use crate::trace::{self, Request, Traced};
use crate::view;

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.trace_problem).text())]
    problem: Option<String>,
    #[arg(conflicts_with = "clipboard", help = message!(help.trace_case).text())]
    case: Option<String>,
    #[arg(long, value_name = "A", help = message!(help.trace_approach).text())]
    approach: Option<String>,
    #[arg(long, value_name = "NAME", help = message!(help.trace_search).text())]
    search: Option<String>,
    #[arg(long, conflicts_with = "json", help = message!(help.trace_play).text())]
    play: bool,
    #[arg(long, help = message!(help.trace_json).text())]
    json: bool,
    #[command(flatten)]
    text: pasted_text::Source,
}

pub fn run(options: &Options) -> Result<Status> {
    let terminal = options.play.then(play::terminal).transpose()?;
    let workspace = Workspace::find()?;
    let (name, case) = match (options.problem.as_deref(), options.case.as_deref()) {
        // In a problem's folder, a single word may be one of its cases.
        (Some(word), None)
            if workspace.current_problem().is_some() && workspace.find_problems(word).is_err() =>
        {
            (None, Some(word))
        }
        typed => typed,
    };
    let problem = workspace.chosen_problem(name)?;
    let approach = problem.approach(options.approach.as_deref())?;
    let case = chosen_case(&problem, case, &options.text)?;
    let request = Request { approach, case: &case, search: options.search.as_deref() };
    let trace = match trace::run(&problem, &request)? {
        Traced::Drawn(trace) => trace,
        Traced::NoSearch { candidates, end } => bail!(view::trace::no_search(&candidates, &end)),
    };
    if options.json {
        print::exactly(&format!("{}\n", view::trace::json(&trace)))?;
        view::trace::notices(&trace).iter().for_each(print::note);
    } else {
        let title = format!("{} {approach} {}", problem.name, case.name);
        if let Some(terminal) = terminal {
            play::run(terminal, &trace, title.trim_end())?;
        }
        print::lines(view::trace::report(title.trim_end(), &trace));
    }
    Ok(Status::AsExpected)
}

fn chosen_case(problem: &Problem, typed: Option<&str>, text: &pasted_text::Source) -> Result<Case> {
    if let Some(typed) = typed {
        return cases::chosen(problem.stored_cases()?.iter(), typed).cloned();
    }
    let given = text.read(None)?;
    if given.trim().is_empty() {
        let mut cases = problem.stored_cases()?;
        let sample = cases.iter().position(|case| case.name.starts_with("sample"));
        return Ok(cases.swap_remove(sample.unwrap_or(0)));
    }
    unstored_case(&tidied(problem, &given))
}
