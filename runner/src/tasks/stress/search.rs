//! Tries generated inputs, from tiny to the judge's largest, until one fails.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use anyhow::{Context, Result, bail};
use notation::shorten;

use super::{Failure, Finding, Generator, Recipe, Stress};
use crate::exec::parallel;

/// A failure is the one that comes first in the run, whichever job found it.
pub enum Search {
    Failed(Recipe, Box<Failure>),
    Passed { inputs: usize, largest: usize, beyond_oracle: usize },
}

impl Stress {
    pub fn search(&self, runs: usize, seed: u64) -> Result<Search> {
        let generator = &self.generator;
        let recipes = recipes(generator, runs, seed);
        let first_failure = AtomicUsize::new(usize::MAX);
        let too_large: Vec<_> =
            generator.shapes.iter().map(|_| AtomicUsize::new(usize::MAX)).collect();
        let jobs = parallel::default_jobs();
        let findings = parallel::map("trying", &recipes, jobs, |launcher, &(run, recipe)| {
            let too_large = &too_large[recipe.shape];
            if run > first_failure.load(Relaxed) || recipe.size >= too_large.load(Relaxed) {
                return Ok(Some(Finding::TooLarge));
            }
            let Some((input, _)) = generator.make(launcher, recipe, &[])? else { return Ok(None) };
            let finding = self.attempt(launcher, &input, None)?;
            match &finding {
                Finding::Failure(_) => _ = first_failure.fetch_min(run, Relaxed),
                Finding::TooLarge => _ = too_large.fetch_min(recipe.size, Relaxed),
                Finding::Invalid(cause) => bail!(
                    "{cause}\nThe input was:\n{}",
                    shorten(&String::from_utf8_lossy(&input), 400)
                ),
                Finding::Agreement => {}
            }
            Ok(Some(finding))
        })?;

        let (mut sizes, mut beyond_oracle) = (Vec::new(), 0);
        for ((_, recipe), finding) in recipes.into_iter().zip(findings) {
            match finding {
                Some(Finding::Failure(failure)) => return Ok(Search::Failed(recipe, failure)),
                Some(Finding::Agreement) => sizes.push(recipe.size),
                Some(_) => beyond_oracle += 1,
                None => {}
            }
        }
        let untested = "nothing was tested: no input was valid and within the oracle's reach";
        let largest = *sizes.iter().max().context(untested)?;
        Ok(Search::Passed { inputs: sizes.len(), largest, beyond_oracle })
    }
}

/// The inputs of a run. Most are tiny, where failures are likeliest for their cost and easiest to
/// read; the rest climb to the judge's limit.
fn recipes(generator: &Generator, runs: usize, seed: u64) -> Vec<(usize, Recipe)> {
    const TINY: usize = 8;
    // A library's generator may change its sequence, and a seed must mean the same in every release.
    let seed_of =
        |run: usize| seed.wrapping_mul(0xD134_2543_DE82_EF95).wrapping_add((run as u64) << 24);
    let shapes = generator.shapes.len();
    let (largest, rounds) = (generator.largest, runs.div_ceil(shapes));
    let tiny_rounds = rounds * 3 / 4;
    let size_in = |round: usize| match round.checked_sub(tiny_rounds) {
        // The square root spends more rounds on the larger of the tiny sizes.
        None => 1 + (TINY as f64 * (round as f64 / tiny_rounds as f64).sqrt()) as usize,
        Some(step) => {
            let progress = (step + 1) as f64 / (rounds - tiny_rounds) as f64;
            (TINY as f64 * (largest as f64 / TINY as f64).powf(progress)).round() as usize
        }
    };
    let recipe = |run: usize| Recipe {
        shape: run % shapes,
        size: size_in(run / shapes).min(largest),
        seed: seed_of(run),
    };
    (0..runs).map(recipe).enumerate().collect()
}
