//! After an overflow, looks for an input on which it changes the answer.
//!
//! A sum that wraps is harmless until it lands on a number that matters, which chance never does.

use anyhow::Result;
use generate::{Inputs, Recipe, Seen};
use notation::random::Random;

use super::budget::Budget;
use super::input::Input;
use super::schedule::{Stage, TINY, seed_of};
use super::trials::Search;

const ATTEMPTS: usize = 1200;
/// They get one in so many parts of the budgets, on top of those of the stages.
const PARTS: usize = 12;
/// So many inputs are tried that differ little from a large one that has overflowed.
const NEIGHBOURS: usize = 16;

impl Search<'_> {
    /// Each approach has its turn once, after the stage in which it first overflows.
    pub fn follow_overflows(&mut self, inputs: &Inputs) -> Result<()> {
        let Budget { work, time } = self.schedule.budget;
        // With no budget, the user has said how many inputs to try.
        if work.is_none() && time.is_none() {
            return Ok(());
        }
        for approach in 0..self.candidates.len() {
            let candidate = &mut self.candidates[approach];
            if !candidate.wraps || candidate.is_done || candidate.has_had_wraps {
                continue;
            }
            candidate.has_had_wraps = true;
            candidate.points = 0;
            let work = self.schedule.budget.divided_by(PARTS).work;
            self.meter.renew(Budget { work, time });
            self.reach.allow(self.schedule.oracle_budget.divided_by(PARTS));
            let mut wrapping = self.wrapping_inputs(inputs);
            wrapping.truncate(self.meter.pay_for(&[approach], &wrapping)?);
            let wrapping = self.sift(approach, Stage::Guided, &wrapping)?.kept(wrapping);
            self.try_changed(approach, Stage::Tiny, wrapping)?;
            self.try_neighbours(approach, inputs)?;
        }
        Ok(())
    }

    /// Where only a large input overflows, another small argument may let the wrapped value decide.
    fn try_neighbours(&mut self, approach: usize, inputs: &Inputs) -> Result<()> {
        let failures = &self.candidates[approach].outcome.failures;
        let overflow = failures.iter().find(|failure| failure.judgement.overflow.is_some());
        let input = overflow.map(|failure| &failure.tests[0].input).filter(|it| it.recipe.is_exact);
        let Some(data) = input.and_then(|input| inputs.read(&input.text).pop()) else {
            return Ok(());
        };
        let mut random = Random::new(self.schedule.seed);
        for donor in inputs.examples().iter().cycle().take(NEIGHBOURS) {
            if !self.candidates[approach].goes_on() || self.meter.is_spent() {
                break;
            }
            let Some(near) = inputs.neighbour(&data, donor, &mut random) else { continue };
            let near = vec![self.changed(inputs, near, true)];
            self.meter.pay_for(&[approach], &near)?;
            let near = self.sift(approach, Stage::Large, &near)?.kept(near);
            self.try_changed(approach, Stage::Large, near)?;
        }
        Ok(())
    }

    fn wrapping_inputs(&self, inputs: &Inputs) -> Vec<Input> {
        let mut random = Random::new(self.schedule.seed);
        let mut seen = Seen::default();
        let make = |run: usize| {
            let recipe = Recipe {
                shape: run % self.schedule.shapes,
                size: random.number(1..=TINY).min(self.schedule.largest),
                is_exact: false,
                seed: seed_of(self.schedule.seed, run),
            };
            let data = inputs.wrapping(&inputs.make(recipe)?, &mut random)?;
            let input = self.changed(inputs, data, false);
            (self.allows(inputs, &input) && seen.add(&input.text)).then_some(input)
        };
        (0..ATTEMPTS).filter_map(make).collect()
    }
}
