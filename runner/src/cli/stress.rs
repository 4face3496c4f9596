//! `judge stress`.

use std::time::Duration;

use anyhow::{Result, bail};
use clap::{Args, value_parser};
use judge_core::console::Status;
use judge_core::console::print::{self, tell};

use crate::problem::Workspace;
use crate::stress::{self, Depth, Event, Request, Stressed};
use crate::view::layout::{BAD, NOTABLE};
use crate::view::{self, json};

#[derive(Args)]
pub struct Options {
    /// The problem to test [default: that of the current folder]
    problem: Option<String>,
    /// Test only this approach [default: all that are not wrong on purpose]
    #[arg(long, value_name = "A")]
    approach: Option<String>,
    /// Test this program, in any language, in place of the approaches
    #[arg(long, value_name = "CMD", conflicts_with = "approach")]
    command: Option<String>,
    /// Try exactly so many inputs, however long that takes
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000_000))]
    runs: Option<u32>,
    /// Search for about this long [default: under 10]
    #[arg(long, value_name = "SECONDS", conflicts_with = "runs", value_parser = value_parser!(u32).range(1..=86_400))]
    time: Option<u32>,
    /// The size of the largest input [default: max, which is the judge's limit]
    #[arg(long, value_name = "N|max", value_parser = super::generate::size)]
    size: Option<usize>,
    /// Repeat an earlier run [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Take inputs from `CMD SEED SIZE`
    #[arg(long, value_name = "CMD")]
    generator: Option<String>,
    /// Take answers from this program
    #[arg(long, value_name = "CMD")]
    oracle_command: Option<String>,
    /// Also store a finding that is in doubt
    #[arg(long)]
    save: bool,
    /// Print one JSON object
    #[arg(long)]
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
            print::prose(&view::stress::heading(&problem.name, &approaches, oracle, request.seed))
        }
        event => notify(&event),
    })?;
    match stressed {
        Stressed::DoesNotCompile(approach, message) => {
            tell(BAD, "CE", &format!("{} does not compile\n{message}", problem.name));
            if options.json {
                print::exactly(&json::not_compiled(request.seed, &approach, &message))?;
            }
            Ok(Status::Failed)
        }
        Stressed::Ran(report) => {
            if options.json {
                print::exactly(&json::stress(&report))?;
            } else {
                print::lines(view::stress::of_report(&report));
            }
            if report.lacks_named_tool {
                bail!("a tool that the command names could not be used; see \"set aside\" above");
            }
            if report.findings.is_empty() && report.tried.count == 0 {
                return Ok(Status::Unusable);
            }
            Ok(if report.findings.is_empty() { Status::AsExpected } else { Status::Failed })
        }
    }
}

/// Tells at once what should not wait for the end.
pub fn notify(event: &Event<'_>) {
    if let Some((label, text)) = view::stress::notice(event) {
        tell(NOTABLE, label, &text);
    }
}
