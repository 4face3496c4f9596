//! `judge run`.

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use judge_core::console::{Status, print};
use messages::{message, say};

use super::{oracle, pasted_text};
use crate::problem::{Verdict, Workspace, cases};
use crate::tasks::run;
use crate::view::{cause, failure};

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.run_problem).text())]
    problem: Option<String>,
    #[arg(long, value_name = "A", help = message!(help.run_approach).text())]
    approach: Option<String>,
    #[arg(help = message!(help.run_case).text())]
    #[arg(long, value_name = "NAME", conflicts_with = "clipboard")]
    case: Option<String>,
    #[arg(long, requires = "case", help = message!(help.run_save).text())]
    save: bool,
    #[command(flatten)]
    text: pasted_text::Source,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.chosen_problem(options.problem.as_deref())?;
    let name = options.approach.as_deref();
    let is_oracle = name == Some(oracle::APPROACH) && problem.approach(name).is_err();
    ensure!(is_oracle || !options.save, say!(commands.save_needs_oracle));
    let approach = if is_oracle { None } else { Some(problem.approach(name)?) };
    let stored = if options.case.is_some() { problem.stored_cases()? } else { Vec::new() };
    let case =
        options.case.as_ref().map(|typed| cases::chosen(stored.iter(), typed)).transpose()?;
    let input = match case {
        Some(case) => {
            let is_answered = case.answer.is_some();
            ensure!(!options.save || !is_answered, say!(commands.has_answer, case = case.name));
            problem.open_case(&case.input)?.span().to_text()?
        }
        None => run::tidied(&problem, &options.text.read(Some(message!(commands.wanted_input)))?),
    };
    let Some(approach) = approach else {
        return oracle::answer(&problem, &input, if options.save { case } else { None });
    };
    let report = run::run(&problem, approach, &input)?;
    report.notes.iter().for_each(print::note);
    if let Some((_, cause)) = report.errors.first() {
        bail!("{cause}");
    }
    let (_, judgement) =
        report.rows().find_map(|row| row.results().next()).context(message!(commands.not_run))?;
    if judgement.refusal().is_some() {
        bail!(cause::reason(judgement));
    }
    let Some(evidence) = &judgement.evidence else {
        print::lines_on_stderr(failure::all(&report, true));
        return Ok(Status::Failed);
    };
    // The answer alone goes to stdout, so that it can be kept as a case's.
    let answer = match judgement.verdict() {
        Verdict::Ole => String::new(),
        _ => String::from_utf8_lossy(&std::fs::read(&evidence.output)?).into_owned(),
    };
    print::data(&answer)?;
    print::lines_on_stderr(failure::of_run(judgement));
    cause::warnings(judgement).iter().for_each(print::warning);
    Ok(if judgement.verdict().is_failure() { Status::Failed } else { Status::AsExpected })
}
