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
use crate::view::layout::{BAD, GOOD};
use crate::view::{self, cause, failure};

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.paste_problem).text())]
    problem: Option<String>,
    #[arg(help = message!(help.paste_approach).text())]
    #[arg(long, value_name = "A")]
    approach: Option<String>,
    #[arg(help = message!(help.paste_copy).text())]
    #[arg(long)]
    copy: bool,
    #[arg(help = message!(help.paste_force).text())]
    #[arg(long)]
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
            tell(
                BAD,
                message!(commands.not_printed).text(),
                &say!(commands.force_prints, objection = view::paste::objection(&objection)),
            );
            return Ok(Status::Failed);
        }
        Decision::Given { text, objections } => {
            objections.iter().for_each(|it| print::warning(&view::paste::objection(it)));
            text?
        }
    };
    print::exactly(&text)?;
    if options.copy {
        clipboard::copy(&text)?;
        tell(GOOD, message!(commands.copied).text(), message!(commands.text_copied).text());
    }
    Ok(Status::AsExpected)
}

/// Shows how the paste fared on the stored cases.
fn show(workspace: &Workspace, report: &Report) {
    let notes = [report.notes.clone(), cause::unanswered(report)].concat();
    notes::only_new(workspace, notes).iter().for_each(|note| print::note(note));
    print::lines_on_stderr(failure::all(report, false));
    cause::cautions(report).iter().for_each(|warning| print::warning(warning));
    if let unsure @ 1.. = report.unsure() {
        print::note(&say!(commands.unsure_cases, count = unsure));
    }
}
