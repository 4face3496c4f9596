//! `judge stress`.

use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;
use judge_core::console::Status;
use judge_core::console::print::{self, tell};
use messages::{message, say};

use super::usage::within;
use crate::problem::Workspace;
use crate::stress::{self, Depth, Event, Request, Stressed};
use crate::view::layout::{BAD, NOTABLE};
use crate::view::{self, json};

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.stress_problem).text())]
    problem: Option<String>,
    #[arg(long, value_name = "A", help = message!(help.stress_approach).text())]
    approach: Option<String>,
    #[arg(help = message!(help.stress_command).text())]
    #[arg(long, value_name = "CMD", conflicts_with = "approach")]
    command: Option<String>,
    #[arg(help = message!(help.stress_runs).text())]
    #[arg(long, value_name = "N", value_parser = within::<u32>(1..=1_000_000_000))]
    runs: Option<u32>,
    #[arg(help = message!(help.stress_time).text())]
    #[arg(long, value_name = "SECONDS", conflicts_with = "runs", value_parser = within::<u32>(1..=86_400))]
    time: Option<u32>,
    #[arg(help = message!(help.stress_size).text())]
    #[arg(long, value_name = "N|max", value_parser = super::generate::size)]
    size: Option<usize>,
    #[arg(long, value_name = "N", help = message!(help.seed).text())]
    seed: Option<u64>,
    #[arg(long, value_name = "CMD", help = message!(help.stress_generator).text())]
    generator: Option<String>,
    #[arg(long, value_name = "CMD", help = message!(help.stress_oracle).text())]
    oracle_command: Option<String>,
    #[arg(long, help = message!(help.stress_save).text())]
    save: bool,
    #[arg(long, help = message!(help.json).text())]
    json: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.chosen_problem(options.problem.as_deref())?;
    let request = Request {
        approach: options.approach.as_deref(),
        command: options.command.as_deref(),
        generator: options.generator.as_deref(),
        oracle: options.oracle_command.as_deref(),
        runs: options.runs.map(|runs| runs as usize),
        time: options.time.map(|seconds| Duration::from_secs(seconds.into())),
        size: options.size,
        seed: options.seed.unwrap_or_else(|| fastrand::u32(..).into()),
        depth: Depth::Full,
        saves_doubts: options.save,
        is_half: false,
    };
    let stressed = stress::run(&problem, &request, &mut |event| match event {
        Event::Starts { approaches, oracle } if !options.json => {
            print::prose(view::stress::heading(&problem.name, &approaches, oracle, request.seed))
        }
        event => notify(&event),
    })?;
    let report = match stressed {
        Stressed::Ran(report) => report,
        Stressed::DoesNotCompile(approach, message) => {
            tell(BAD, "CE", say!(commands.does_not_compile, problem = problem.name, message));
            if options.json {
                print::exactly(&json::not_compiled(request.seed, &approach, &message))?;
            }
            return Ok(Status::Failed);
        }
    };
    if options.json {
        print::exactly(&json::stress(&report))?;
    } else {
        print::lines(view::stress::of_report(&report));
    }
    ensure!(!report.lacks_named_tool, say!(commands.named_tool_unusable));
    if !report.findings.is_empty() {
        return Ok(Status::Failed);
    }
    Ok(if report.tried.count == 0 { Status::Unusable } else { Status::AsExpected })
}

/// Tells at once what should not wait for the end.
pub fn notify(event: &Event<'_>) {
    if let Some((label, text)) = view::stress::notice(event) {
        tell(NOTABLE, label, &text);
    }
}
