//! Which inputs are tried, in which order, and with what budget.

use std::ops::Range;
use std::time::Duration;

use generate::Recipe;

use super::budget::{Budget, Work};

/// The largest size of the tiny stage.
pub const TINY: usize = 8;
/// The largest size of the small stage.
pub const SMALL: usize = 64;
/// As a number of runs: only the budget ends a stage.
pub const ENDLESS: usize = 1 << 39;
/// Their number is a prime, so that every shape gets every size.
const TINY_SIZES: [usize; 13] = [1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, TINY];
/// The small stage climbs to its top in at most so many runs, and then starts again.
const CLIMB: usize = 4000;
/// Where the judge's own inputs are small, solutions take many steps, and the work ends early.
const STEEP_CLIMB: usize = 241;
/// At least so many large inputs in a row have one size. With more shapes, each gets its turn.
const LARGE_ROUND: usize = 12;
const MEDIUM_SIZES: [usize; 3] = [200, 1500, 8000];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Most inputs are tiny: there a failure is likeliest for its cost, and easiest to read.
    Tiny,
    /// The sizes climb, so a slow program shows where it stops.
    Small,
    /// Long enough for a fault that needs length, and short enough for most oracles.
    Medium,
    /// At the judge's limit. Each has a process of its own, so that its time is known.
    Large,
    /// The solution's own counts choose the inputs, so it has no numbered runs.
    Guided,
}

impl Stage {
    /// Whether its inputs are run with the judge's own time limit.
    pub fn has_real_limit(self) -> bool {
        matches!(self, Self::Medium | Self::Large)
    }
}

#[derive(Clone, Copy)]
pub struct Schedule {
    pub approaches: usize,
    pub shapes: usize,
    /// The size of the judge's largest input.
    pub largest: usize,
    pub runs: usize,
    pub seed: u64,
    /// For the approaches and the source together.
    pub budget: Budget,
    /// The oracle has its own, so a slow one takes nothing from the other checks.
    pub oracle_budget: Budget,
    /// How long the oracle may take on one large input. It gets a tenth of that for a small one.
    pub oracle_limit: Duration,
    /// For each approach's failures.
    pub shrinking: Budget,
    pub is_guided: bool,
}

impl Schedule {
    fn large_round(&self) -> usize {
        self.shapes.max(LARGE_ROUND)
    }

    /// So many medium inputs in a row have one size.
    pub(super) fn medium_round(&self) -> usize {
        let runs = self.runs_of(Stage::Medium).len();
        runs.div_ceil(MEDIUM_SIZES.len()).clamp(1, self.large_round())
    }

    fn has_only_small_inputs(&self) -> bool {
        self.largest <= SMALL
    }

    pub(super) fn runs_of(&self, stage: Stage) -> Range<usize> {
        let round = self.large_round();
        let (medium, large) = match self.runs {
            ENDLESS => (ENDLESS / 4, ENDLESS / 2),
            runs => ((runs / 10).min(MEDIUM_SIZES.len() * round), runs.div_ceil(5).min(2 * round)),
        };
        let first_large = self.runs - large;
        let first_medium = first_large - if self.has_only_small_inputs() { 0 } else { medium };
        let first_small = first_medium - first_medium / 6;
        match stage {
            Stage::Tiny => 0..first_small,
            Stage::Small => first_small..first_medium,
            Stage::Medium => first_medium..first_large,
            Stage::Large => first_large..self.runs,
            Stage::Guided => 0..0,
        }
    }

    /// The stage's own work, and the time of the whole search at which it has to end.
    pub(super) fn budget_of(&self, stage: Stage) -> Budget {
        let (work, time) = match stage {
            Stage::Tiny if !self.is_guided => (28, 40),
            Stage::Tiny => (13, 35),
            Stage::Small if self.has_only_small_inputs() => (24, 65),
            Stage::Small => (9, 50),
            Stage::Medium if self.has_only_small_inputs() => (0, 65),
            Stage::Medium => (6, 72),
            Stage::Large if self.is_guided && self.budget.work.is_none() => (0, 75),
            Stage::Large if self.has_only_small_inputs() => (35, 100),
            Stage::Large => (44, 100),
            Stage::Guided => (28, 100),
        };
        percent(self.budget, work, time)
    }

    /// What a stage leaves of it goes to the next.
    pub(super) fn oracle_budget_of(&self, stage: Stage) -> Budget {
        let share = match (stage, self.has_only_small_inputs()) {
            (Stage::Tiny, _) if !self.is_guided => 50,
            (Stage::Tiny, _) => 23,
            (Stage::Small, true) => 42,
            (Stage::Small, false) => 13,
            (Stage::Medium, true) => 0,
            (Stage::Medium, false) => 29,
            (Stage::Large, _) => 10,
            (Stage::Guided, _) => 25,
        };
        percent(self.oracle_budget, share, share as u32)
    }

    pub(super) fn recipe(&self, run: usize) -> Recipe {
        let small = self.runs_of(Stage::Small);
        let medium = self.runs_of(Stage::Medium);
        let (size, turn) = if run < small.start {
            (TINY_SIZES[run % TINY_SIZES.len()], run)
        } else if run < small.end {
            let climb =
                small.len().min(if self.has_only_small_inputs() { STEEP_CLIMB } else { CLIMB });
            let progress = ((run - small.start) % climb + 1) as f64 / climb as f64;
            let top = self.largest.clamp(TINY, SMALL) as f64;
            ((TINY as f64 * (top / TINY as f64).powf(progress)).round() as usize, run)
        } else if run < medium.end {
            let turn = run - medium.start;
            (MEDIUM_SIZES[turn / self.medium_round() % MEDIUM_SIZES.len()], turn)
        } else {
            (self.largest, run - medium.end)
        };
        Recipe {
            shape: turn % self.shapes,
            size: size.min(self.largest),
            is_exact: run >= small.end,
            seed: seed_of(self.seed, run),
        }
    }
}

fn percent(whole: Budget, of_work: Work, of_time: u32) -> Budget {
    Budget {
        work: whole.work.map(|work| work / 100 * of_work),
        time: whole.time.map(|time| time / 100 * of_time),
    }
}

/// A library's generator may change its sequence, and a seed must mean the same in every release.
pub fn seed_of(seed: u64, run: usize) -> u64 {
    seed.wrapping_mul(0xD134_2543_DE82_EF95).wrapping_add((run as u64) << 24)
}
