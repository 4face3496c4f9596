//! `judge stress`.

use std::ffi::OsString;
use std::num::NonZeroUsize;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::Status;
use crate::judge::Judge;
use crate::process::Launcher;
use crate::report;
use crate::stress::{self, Comparison, Failure, Generator, Search};
use crate::suite::Subject;
use crate::terminal::{
    BAD, GOOD, count, escape, paint, print_lines, print_prose, short_path, tell,
};
use crate::workspace::{Problem, Workspace, cases};

#[derive(Args)]
pub struct Options {
    problem: String,
    /// Test only this approach [default: all that are not wrong on purpose]
    #[arg(long, value_name = "A")]
    approach: Option<String>,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = "1000")]
    runs: NonZeroUsize,
    /// Repeat an earlier run [default: a new seed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&options.problem)?;
    let only = options.approach.as_deref().map(|name| problem.approach(Some(name))).transpose()?;
    let mut launcher = Launcher::start()?;
    let (generator, solver) = Generator::build(&workspace, &problem, "release", &mut launcher)?;
    let binary = match &solver {
        Ok(binary) => binary,
        Err(message) => {
            tell(BAD, "CE", &format!("{} does not compile\n{message}", problem.name));
            return Ok(Status::Failed);
        }
    };
    let (oracle, approaches) = roles(&problem, only)?;
    let oracle_command = problem.command(binary, oracle);
    let comparison = Comparison { judge: Judge::of(&problem)?, oracle: &oracle_command };
    let commands: Vec<_> = approaches.iter().map(|name| problem.command(binary, name)).collect();
    let programs: Vec<&[OsString]> = commands.iter().map(Vec::as_slice).collect();

    let seed = options.seed.unwrap_or_else(|| fastrand::u32(..).into());
    print_prose(&format!(
        "{}: {} against {oracle}, seed {seed}",
        problem.name,
        approaches.join(", ")
    ));
    let runs = options.runs.get();
    let (recipe, failure) = match stress::search(&comparison, &generator, &programs, runs, seed)? {
        Search::Failed(recipe, failure) => (recipe, failure),
        Search::Passed { inputs, largest, beyond_oracle } => {
            if beyond_oracle > 0 {
                let left_out = count(beyond_oracle, "input");
                print_prose(&format!("{left_out} left out as too large for the oracle"));
            }
            let summary = format!("no failure on {}, up to size {largest}", count(inputs, "input"));
            print_lines(vec![paint(GOOD, summary)]);
            return Ok(Status::AsExpected);
        }
    };
    let (shape, size, verdict) =
        (&generator.shapes[recipe.shape], recipe.size, failure.judgement.verdict);
    print_prose(&format!("{verdict} on shape {shape:?} at size {size}; shrinking it\n"));
    let program = programs[failure.program];
    let failure = stress::shrink(&comparison, &generator, &mut launcher, recipe, program, failure)?;
    save_and_show(
        &problem,
        &Subject::approach(&problem, approaches[failure.program], &solver),
        &failure,
    )?;
    Ok(Status::Failed)
}

/// The oracle, and the approaches to hold against it.
fn roles<'a>(problem: &'a Problem, only: Option<&'a str>) -> Result<(&'a str, Vec<&'a str>)> {
    let name = &problem.name;
    let oracle = problem.oracle().with_context(|| {
        format!(
            "{name} has no oracle. Write a plain, slow solution in the file that \
             `judge new {name} --approach brute` makes, or set `oracle` in problem.toml"
        )
    })?;
    let mut approaches =
        only.map_or_else(|| problem.correct_approaches().collect(), |only| vec![only]);
    approaches.retain(|approach| *approach != oracle);
    ensure!(
        !approaches.is_empty(),
        "{oracle} is the oracle, and there is nothing else to test against it"
    );
    Ok((oracle, approaches))
}

fn save_and_show(problem: &Problem, subject: &Subject, failure: &Failure) -> Result<()> {
    let (case, verb) =
        cases::store(&problem.data_folder, "stress", &failure.input, &failure.answer)?;
    let title = format!("{} {}", problem.name, subject.approach);
    print_lines(report::describe_failure(&title, subject, &case, &failure.judgement));
    print_lines(vec![format!("{verb} as {}", escape(&short_path(&case.input)))]);
    Ok(())
}
