//! `judge bench`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;
use harness::internal::{TIME_FLAG, TIME_PREFIX};

use super::Status;
use crate::cleanup::scratch_file;
use crate::process::{Invocation, Launcher, Limits};
use crate::report::Progress;
use crate::stress::{Generator, Recipe};
use crate::terminal::{FAINT, escape, paint, print_lines, table};
use crate::verdict::abnormal_end;
use crate::workspace::{BRUTE, Workspace};

/// Approaches take turns within a round, so that the machine's noise reaches all of them.
const ROUNDS: usize = 9;

#[derive(Args)]
pub struct Options {
    problem: String,
    /// The sizes to time, in the generator's unit [default: the judge's largest]
    #[arg(long, value_name = "N,…", value_delimiter = ',')]
    size: Vec<NonZeroUsize>,
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&options.problem)?;
    let mut launcher = Launcher::start()?;
    let (generator, solver) = Generator::build(&workspace, &problem, "bench", &mut launcher)?;
    let binary =
        solver.map_err(|message| anyhow!("{} does not compile:\n{message}", problem.name))?;
    let approaches: Vec<&str> =
        problem.correct_approaches().filter(|name| *name != BRUTE).collect();
    let mut sizes: Vec<usize> = options.size.iter().map(|size| size.get()).collect();
    sizes.extend(sizes.is_empty().then_some(generator.largest));

    let titles = ["shape", "size", "approach", "   median", "spread", " ratio"];
    let mut rows = vec![titles.map(|title| paint(FAINT, title)).to_vec()];
    let progress = Progress::counting("timing", generator.shapes.len() * sizes.len());
    for (shape, name) in generator.shapes.iter().enumerate() {
        for &size in &sizes {
            progress.step();
            let place = [escape(name), size.to_string()];
            let Some(input) = generator.make(&mut launcher, Recipe { shape, size, seed: 1 })?
            else {
                rows.push([&place[..], &["(no valid input)".into()]].concat());
                continue;
            };
            let input = scratch_file(&input[..])?;
            let mut times = vec![Vec::new(); approaches.len()];
            for index in (0..approaches.len()).cycle().take(ROUNDS * approaches.len()) {
                let command = problem.command(&binary, approaches[index]);
                let time = time_call(&mut launcher, command, input.path());
                times[index]
                    .push(time.with_context(|| format!("{} on {name:?}", approaches[index]))?);
            }
            times.iter_mut().for_each(|times| times.sort_by(f64::total_cmp));
            for (approach, own) in approaches.iter().zip(&times) {
                rows.push([&place[..], &cells(approach, own, times[0][ROUNDS / 2])].concat());
            }
        }
    }
    drop(progress);
    let mut lines = table(&rows);
    lines.push(paint(
        FAINT,
        "spread: half the interquartile range; ratio: time over the first approach's",
    ));
    print_lines(lines);
    Ok(Status::AsExpected)
}

/// The nanoseconds that the harness measured round the solution's call.
fn time_call(launcher: &mut Launcher, mut command: Vec<OsString>, input: &Path) -> Result<f64> {
    command.push(TIME_FLAG.into());
    let limits = Limits::TOOL;
    let (outcome, _) = launcher.run(&Invocation {
        command: &command,
        stdin: Some(input),
        folder: None,
        limits,
    })?;
    if let Some((verdict, reason)) = abnormal_end(&outcome, limits) {
        bail!("{verdict}: {reason}");
    }
    let time = outcome
        .stderr
        .rsplit_once(TIME_PREFIX)
        .and_then(|(_, rest)| rest.lines().next()?.parse().ok());
    time.context("it reported no time: its main must call `harness::stdin!`, and return")
}

fn cells(approach: &str, sorted_ns: &[f64], first_median: f64) -> [String; 4] {
    let median = sorted_ns[ROUNDS / 2].max(1.0);
    let spread = (sorted_ns[ROUNDS * 3 / 4] - sorted_ns[ROUNDS / 4]) / 2.0 / median;
    let (scale, unit) = if median < 1e6 { (1e3, "µs") } else { (1e6, "ms") };
    [
        approach.to_owned(),
        format!("{:>6.2} {unit}", median / scale),
        format!("{:>6}", format!("±{:.0}%", spread * 100.0)),
        format!("{:>6.2}", median / first_median.max(1.0)),
    ]
}
