//! Times a problem's correct approaches on each shape of its generator.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use exec::progress::Progress;
use exec::{Launcher, Limits, Program, scratch};
use generate::Recipe;
use messages::{message, say};
use notation::protocol::{TIME_FLAG, TIME_PREFIX};

use crate::build::{Profile, Target, build_one};
use crate::judge::Judge;
use crate::problem::{BRUTE, Problem, ToolFault, Verdict};
use crate::stress::Generator;

/// Approaches take turns within a round, so that the machine's noise reaches all of them.
const ROUNDS: usize = 9;

pub struct Timings {
    pub shape: String,
    pub size: usize,
    /// Empty if the shape has no valid input of this size.
    pub approaches: Vec<Timing>,
}

pub struct Timing {
    pub approach: String,
    pub median_ns: f64,
    /// Half the interquartile range, over the median.
    pub spread: f64,
}

/// With no `sizes`, the judge's largest is timed.
pub fn run(problem: &Arc<Problem>, mut sizes: Vec<usize>) -> Result<Vec<Timings>> {
    ensure!(!problem.is_interactive(), say!(commands.cannot_time_interactive));
    let mut launcher = Launcher::start()?;
    let judge = Judge::of(problem)?;
    let largest = sizes.iter().copied().max().unwrap_or(0);
    let generator = Generator::of(problem, &judge, Profile::Timed)?.stretched_to(largest)?;
    let solver = build_one(problem, Target::Solver, Profile::Timed)?;
    let solver = solver.map_err(|message| {
        anyhow!(say!(commands.cannot_time_uncompiled, problem = problem.name, message))
    })?;
    // The other shapes of the constraints differ only in ways that small inputs show.
    let is_timed = |(_, shape): &(usize, &String)| {
        generator.constraints().is_none() || ["random", "equal", "sorted"].contains(&shape.as_str())
    };
    let shapes: Vec<(usize, &String)> =
        generator.shapes.iter().enumerate().filter(is_timed).collect();
    let names: Vec<&str> = problem.correct_approaches().filter(|name| *name != BRUTE).collect();
    if sizes.is_empty() {
        sizes.push(generator.largest);
    }

    let mut all = Vec::new();
    let progress = Progress::start(message!(commands.timing).text(), shapes.len() * sizes.len());
    for (index, shape) in shapes {
        for &size in &sizes {
            progress.step();
            let mut approaches = Vec::new();
            let recipe = Recipe { shape: index, size, is_exact: true, seed: 1 };
            if let Some(input) = generator.make(&mut launcher, recipe)? {
                let input = scratch::file(input.as_bytes())?;
                let mut times = vec![Vec::new(); names.len()];
                for turn in (0..names.len()).cycle().take(ROUNDS * names.len()) {
                    let program = problem.program(&solver, names[turn]);
                    let time = time_call(&judge, &mut launcher, &program, input.path());
                    let shape = format!("{shape:?}");
                    let place = || say!(commands.approach_on_shape, approach = names[turn], shape);
                    times[turn].push(time.with_context(place)?);
                }
                approaches
                    .extend(names.iter().zip(times).map(|(name, times)| summarise(name, times)));
            }
            all.push(Timings { shape: shape.clone(), size, approaches });
        }
    }
    Ok(all)
}

/// The nanoseconds that the harness measured round the solution's call.
fn time_call(
    judge: &Judge,
    launcher: &mut Launcher,
    program: &Program,
    input: &Path,
) -> Result<f64> {
    let outcome = judge.execute(launcher, &program.with([TIME_FLAG]), input, Limits::TOOL)?.outcome;
    if let Some(fault) = outcome.fault() {
        bail!("{}: {}", Verdict::from(&fault), ToolFault::from(fault));
    }
    let report = outcome.stderr.rsplit_once(TIME_PREFIX);
    let time = report.and_then(|(_, rest)| rest.lines().next()?.parse().ok());
    time.context(message!(commands.no_time))
}

fn summarise(approach: &str, mut times: Vec<f64>) -> Timing {
    times.sort_by(f64::total_cmp);
    let median_ns = times[ROUNDS / 2].max(1.0);
    let spread = (times[ROUNDS * 3 / 4] - times[ROUNDS / 4]) / 2.0 / median_ns;
    Timing { approach: approach.to_owned(), median_ns, spread }
}
