//! `judge paste`.

use anyhow::Result;
use clap::Args;
use judge_core::console::Status;
use judge_core::console::print::{self, tell};
use messages::{message, say};

use super::{clipboard, notes, stress};
use crate::judge::Report;
use crate::paste::{self, Decision, Event};
use crate::problem::Workspace;
use crate::view::layout::BAD;
use crate::view::{self, cause, failure};

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.paste_problem).text())]
    problem: Option<String>,
    #[arg(long, value_name = "A", help = message!(help.paste_approach).text())]
    approach: Option<String>,
    #[arg(long, help = message!(help.paste_copy).text())]
    copy: bool,
    #[arg(long, help = message!(help.paste_force).text())]
    force: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.chosen_problem(options.problem.as_deref())?;
    let approach = problem.approach(options.approach.as_deref())?;
    let decision = paste::decide(&problem, approach, options.force, &mut |event| match event {
        Event::Judged(report) => show(&problem.workspace, report),
        // The report on the stored cases has named it.
        Event::Stress(crate::stress::Event::UsesTool(_)) => {}
        Event::Stress(event) => stress::notify(&event),
        Event::Stressed(stressed) => print::lines_on_stderr(view::stress::of_check(stressed)),
    })?;
    let text = match decision {
        Decision::Withheld(objection) => {
            let objection = view::paste::objection(&objection);
            tell(BAD, message!(commands.not_printed), say!(commands.force_prints, objection));
            return Ok(Status::Failed);
        }
        Decision::Given { text, objections } => {
            objections.iter().for_each(|it| print::warning(view::paste::objection(it)));
            text?
        }
    };
    print::exactly(&text)?;
    if options.copy {
        clipboard::copy(&text, message!(commands.text_copied))?;
    }
    Ok(Status::AsExpected)
}

/// Shows how the paste fared on the stored cases.
fn show(workspace: &Workspace, report: &Report) {
    let notes = [report.notes.clone(), cause::unanswered(report)].concat();
    notes::only_new(workspace, notes).iter().for_each(print::note);
    print::lines_on_stderr(failure::all(report, false));
    cause::cautions(report).iter().for_each(print::warning);
    if let unsure @ 1.. = report.unsure() {
        print::note(say!(commands.unsure_cases, count = unsure));
    }
}
