//! The stages in which the inputs have fixed shapes: tiny, small, medium and large.

use std::ops::Range;

use anyhow::Result;
use generate::{MAX_CELLS, Recipe, cells};

use super::budget::{Budget, MILLISECOND, Work};
use super::candidate::{Candidate, Outcome};
use super::failure::Failure;
use super::input::{Input, Subject, Test};
use super::oracle::Wave;
use super::reproduce;
use super::schedule::{SMALL, Stage};
use super::trials::{Event, Search};

const FIRST_WAVE: usize = 48;
const MAX_WAVE: usize = 16_384;
/// The waves grow until one costs about this much.
const WAVE_WORK: Work = 250 * MILLISECOND;

impl Search<'_> {
    pub fn run_stage(&mut self, stage: Stage) -> Result<()> {
        for candidate in &mut self.candidates {
            candidate.points = 0;
        }
        self.reach.allow(self.schedule.oracle_budget_of(stage));
        let budget = self.schedule.budget_of(stage);
        let runs = self.schedule.runs_of(stage);
        let (Stage::Medium, Some(work)) = (stage, budget.work) else {
            return self.run_waves(stage, runs, budget);
        };
        // Each size has its own work, or a quadratic solution would never get the last.
        let round = self.schedule.medium_round();
        let work = Some(work / runs.len().div_ceil(round).max(1) as Work);
        for start in runs.clone().step_by(round) {
            self.run_waves(stage, start..runs.end.min(start + round), Budget { work, ..budget })?;
        }
        Ok(())
    }

    /// Inputs go in waves, which start small so that an early failure is found at once.
    fn run_waves(&mut self, stage: Stage, runs: Range<usize>, budget: Budget) -> Result<()> {
        self.meter.renew(budget);
        let Range { mut start, end } = runs;
        let mut wave = match stage {
            Stage::Large => 2,
            Stage::Medium => self.schedule.medium_round(),
            _ => FIRST_WAVE,
        };
        let mut large_tests = Vec::new();
        let mut has_had_input = false;
        while start < end && self.candidates.iter().any(Candidate::goes_on) {
            let inputs_left = self.schedule.runs_of(stage).end - start;
            let turn = Wave { inputs_left, is_spread: stage == Stage::Small };
            let runs = start..end.min(start + wave.min(self.affordable_wave(stage)));
            start = runs.end;
            let inputs = self.paid_inputs(stage, runs)?;
            let tests = self.reach.ask(inputs, turn)?;
            self.try_wave(stage, &tests)?;
            (self.on_event)(Event::Made(start));

            // A validator may refuse every input.
            has_had_input |= !tests.is_empty() || self.source.sifting_price(stage).input > 0;
            if !stage.has_real_limit() {
                wave = MAX_WAVE.min(4 * wave);
            } else if stage == Stage::Large && self.tester.may_keep_state() {
                reproduce::keep_for_a_row(&mut large_tests, tests);
            }
            // However little is left, each stage goes on until it has had some input.
            if self.meter.is_spent() && has_had_input {
                break;
            }
        }
        self.spare_work = self.spare_work.saturating_add(self.meter.work_left());
        self.try_in_a_row(&large_tests)
    }

    /// About how many small inputs the next wave can pay for.
    fn affordable_wave(&self, stage: Stage) -> usize {
        let each = self.source.price().of(SMALL) + self.tester.price(0).of(SMALL);
        let each = each + self.source.sifting_price(stage).of(SMALL);
        let count = self.meter.work_left().min(WAVE_WORK) / each.max(1);
        (count as usize).max(2)
    }

    /// Makes the inputs of these runs, and gives those that the budget pays for.
    fn paid_inputs(&mut self, stage: Stage, runs: Range<usize>) -> Result<Vec<Input>> {
        let recipes: Vec<Recipe> = runs.map(|run| self.schedule.recipe(run)).collect();
        let inputs = self.source.make(&recipes, self.meter.stop())?;
        let price = self.source.price();
        let made: Work = inputs.iter().map(|input| price.of(cells(&input.text))).sum();
        let dead_ends = recipes.len().saturating_sub(inputs.len()) as Work;
        // Each has had several attempts.
        let in_vain = 4 * dead_ends * price.of(recipes[0].size.min(MAX_CELLS));

        let sifted = self.source.sift(stage, &inputs, self.tester.price(0), self.meter.stop())?;
        let mut inputs = sifted.kept(inputs);
        let mut open: Vec<usize> = (0..self.candidates.len()).collect();
        open.retain(|&approach| self.candidates[approach].goes_on());
        inputs.truncate(self.meter.pay_for(&open, &inputs)?);
        self.meter.charge(made + in_vain + sifted.work);
        Ok(inputs)
    }

    fn try_wave(&mut self, stage: Stage, tests: &[Test]) -> Result<()> {
        let mut reached = 0;
        for approach in 0..self.candidates.len() {
            reached = reached.max(self.try_tests(approach, stage, tests)?);
        }
        self.note_distinct(&tests[..reached]);
        Ok(())
    }

    /// A solution that runs on the samples seldom crashes on a large share of the legal inputs.
    /// So if it crashes on many of ours, these probably break what the generator cannot keep.
    pub fn announce_crashes_in_doubt(&mut self) -> Result<()> {
        for (approach, candidate) in self.candidates.iter_mut().enumerate() {
            let Outcome { failures, likely_illegal, .. } = &mut candidate.outcome;
            let is_common = candidate.small_crashes >= 3
                && 8 * candidate.small_crashes >= candidate.small_inputs;
            let subject = Subject { approach, wraps: candidate.wraps };
            if is_common
                && failures.iter().any(Failure::may_be_illegal)
                && self.tester.runs_on_samples(subject)?
            {
                *likely_illegal = failures.extract_if(.., |it| it.may_be_illegal()).last();
            }
            for failure in failures.iter().filter(|failure| failure.may_be_illegal()) {
                (self.on_event)(Event::Found(failure));
            }
        }
        Ok(())
    }

    /// A static may overflow only after several large inputs, so those also run in one process.
    fn try_in_a_row(&mut self, tests: &[Test]) -> Result<()> {
        for approach in 0..self.candidates.len() {
            let candidate = &self.candidates[approach];
            if tests.is_empty() || candidate.is_done || candidate.points > 0 {
                continue;
            }
            let subject = Subject { approach, wraps: candidate.wraps };
            if let Some(failure) =
                reproduce::in_a_row(self.source, self.tester, subject, [tests, tests].concat())?
            {
                self.record(failure, Stage::Large)?;
            }
        }
        Ok(())
    }
}
