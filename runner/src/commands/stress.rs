//! `judge stress`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::Status;
use crate::judge::Judge;
use crate::process::Launcher;
use crate::stress::{self, Comparison, Failure, Finding, Generator, Recipe};
use crate::suite::Subject;
use crate::terminal::{
    BAD, GOOD, count, escape, paint, print_lines, print_prose, short_path, tell,
};
use crate::workspace::{Problem, Workspace, cases};
use crate::{parallel, report};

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
    let recipes = stress::recipes(&generator, options.runs.get(), seed);
    let Some((recipe, failure)) = search(&comparison, &generator, &recipes, &programs)? else {
        return Ok(Status::AsExpected);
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

/// The failure that comes first in `recipes`, whichever job finds it. Without one, it says so.
fn search(
    comparison: &Comparison<'_>,
    generator: &Generator,
    recipes: &[Recipe],
    programs: &[&[OsString]],
) -> Result<Option<(Recipe, Failure)>> {
    let first_failure = AtomicUsize::new(usize::MAX);
    let too_large: Vec<_> = generator.shapes.iter().map(|_| AtomicUsize::new(usize::MAX)).collect();
    let numbered: Vec<_> = recipes.iter().copied().enumerate().collect();
    let findings = parallel::map(
        "trying",
        &numbered,
        parallel::default_jobs(),
        |launcher, &(run, recipe)| {
            if run > first_failure.load(Relaxed)
                || recipe.size >= too_large[recipe.shape].load(Relaxed)
            {
                return Ok(Some(Finding::TooLarge));
            }
            let Some(input) = generator.make(launcher, recipe)? else { return Ok(None) };
            let finding = comparison.try_generated(launcher, input, programs)?;
            match finding {
                Finding::Failure(_) => _ = first_failure.fetch_min(run, Relaxed),
                Finding::TooLarge => _ = too_large[recipe.shape].fetch_min(recipe.size, Relaxed),
                _ => {}
            }
            Ok(Some(finding))
        },
    )?;

    let (mut sizes, mut beyond_oracle) = (Vec::new(), 0);
    for (recipe, finding) in recipes.iter().zip(findings) {
        match finding {
            Some(Finding::Failure(failure)) => return Ok(Some((*recipe, failure))),
            Some(Finding::Agreement) => sizes.push(recipe.size),
            Some(_) => beyond_oracle += 1,
            None => {}
        }
    }
    let largest = sizes
        .iter()
        .max()
        .context("nothing was tested: no input was valid and within the oracle's reach")?;
    if beyond_oracle > 0 {
        print_prose(&format!(
            "{} left out as too large for the oracle",
            count(beyond_oracle, "input")
        ));
    }
    print_lines(vec![paint(
        GOOD,
        format!("no failure on {}, up to size {largest}", count(sizes.len(), "input")),
    )]);
    Ok(None)
}

fn save_and_show(problem: &Problem, subject: &Subject, failure: &Failure) -> Result<()> {
    let (case, verb) =
        cases::store(&problem.data_folder, "stress", &failure.input, &failure.answer)?;
    let title = format!("{} {}", problem.name, subject.approach);
    print_lines(report::describe_failure(&title, subject, &case, &failure.judgement));
    print_lines(vec![format!("{verb} as {}", escape(&short_path(&case.input)))]);
    Ok(())
}
