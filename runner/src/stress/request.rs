//! What the user asks of a search, and the schedule that follows from it.

use std::time::Duration;

use super::generator::{Generator, Maker};
use super::search::{Budget, ENDLESS, MILLISECOND, Schedule, Work};
use crate::judge::{Protocol, Solver};

#[derive(Clone, Copy, Default)]
pub struct Request<'a> {
    pub approach: Option<&'a str>,
    /// A program to test in place of the approaches.
    pub command: Option<&'a str>,
    pub generator: Option<&'a str>,
    pub oracle: Option<&'a str>,
    pub runs: Option<usize>,
    /// About how long to search, in place of a number of runs.
    pub time: Option<Duration>,
    /// The size of the largest input.
    pub size: Option<usize>,
    pub seed: u64,
    pub depth: Depth,
    /// Findings in doubt are stored as cases too.
    pub saves_doubts: bool,
    /// It is one of two searches, which share the default budget.
    pub is_half: bool,
}

impl Request<'_> {
    /// For two searches that share the runs, the time or the default budget.
    pub(super) fn halves(self) -> (Self, Self) {
        let time = self.time.map(|time| time / 2);
        let half = |runs| Self { runs, time, is_half: true, ..self };
        let first = half(self.runs.map(|runs| runs.div_ceil(2)));
        (first, half(self.runs.map(|runs| (runs / 2).max(1))))
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Depth {
    #[default]
    Full,
    /// The short check of `paste` and `watch`.
    Quick,
}

struct Allowance {
    /// Where one process takes many inputs.
    batched_runs: usize,
    /// Where each input has a fork.
    forked_runs: usize,
    single_runs: usize,
    search: Budget,
    oracle: Budget,
    oracle_limit: Duration,
    shrinking: Budget,
}

/// With the builds, a search that finds nothing then ends within 10 s.
const FULL: Allowance = Allowance {
    batched_runs: 180_000,
    forked_runs: 4500,
    single_runs: 1000,
    search: budget(6600, 6500),
    oracle: budget(2000, 4200),
    oracle_limit: Duration::from_millis(700),
    shrinking: budget(4000, 8000),
};

const QUICK: Allowance = Allowance {
    batched_runs: 18_000,
    forked_runs: 800,
    single_runs: 120,
    search: budget(1400, 4500),
    oracle: budget(900, 2200),
    oracle_limit: Duration::from_millis(200),
    shrinking: budget(1500, 4000),
};

/// Both are in milliseconds.
const fn budget(work: Work, time: u64) -> Budget {
    Budget { work: Some(work * MILLISECOND), time: Some(Duration::from_millis(time)) }
}

/// `solver` is that of one of so many `approaches`.
pub fn schedule(
    approaches: usize,
    solver: &Solver,
    generator: &Generator,
    request: &Request<'_>,
) -> Schedule {
    let allowance = if request.depth == Depth::Full { FULL } else { QUICK };
    let has_constraints = generator.constraints().is_some();
    // A process for each input takes a thousand times as long as the input does.
    let is_batched = solver.protocol == Protocol::Calls && has_constraints;
    let usual_runs = if is_batched {
        allowance.batched_runs
    } else if solver.forks() {
        allowance.forked_runs
    } else {
        allowance.single_runs
    };
    let parts = if request.is_half { 2 } else { 1 };
    let share = |budget: Budget| budget.divided_by(parts);
    let by_clock = |time: Duration| Budget { work: None, time: Some(time) };
    let (runs, budget, oracle_budget) = match (request.runs, request.time) {
        (Some(runs), _) => (runs, Budget::default(), Budget::default()),
        (None, Some(time)) => (ENDLESS, by_clock(time), by_clock(time / 2)),
        (None, None) => (usual_runs / parts, share(allowance.search), share(allowance.oracle)),
    };
    let largest = match (request.size, &generator.maker) {
        (None | Some(usize::MAX), _) => generator.largest,
        // Only the user knows how large a command's inputs may be.
        (Some(size), Maker::Command(_)) => size,
        (Some(size), _) => size.min(generator.largest),
    };
    Schedule {
        approaches,
        shapes: generator.shapes.len(),
        largest,
        runs,
        seed: request.seed,
        budget,
        oracle_budget,
        oracle_limit: allowance.oracle_limit,
        shrinking: allowance.shrinking,
        is_guided: has_constraints
            && request.command.is_none()
            && request.runs.is_none()
            && request.depth == Depth::Full,
    }
}
