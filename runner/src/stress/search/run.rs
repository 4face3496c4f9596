//! A whole search: its stages, and then the shrinking of what they have found.

use std::ops::Range;

use anyhow::Result;
use generate::{Inputs, MAX_CELLS, Recipe, Seen, cells};

use super::budget::{Budget, MILLISECOND, Work};
use super::failure::{Failure, Kind};
use super::input::{Input, Subject, Test};
use super::meter::Meter;
use super::oracle::{Reach, Wave};
use super::ports::{Source, Tester};
use super::reproduce;
use super::schedule::{SMALL, Schedule, Stage};
use super::shrink::shrink;
use super::trials::{Candidate, Event, Outcome, Search};

const FIRST_WAVE: usize = 48;
const MAX_WAVE: usize = 16_384;
/// The waves grow until one costs about this much.
const WAVE_WORK: Work = 250 * MILLISECOND;

pub struct Outcomes {
    pub by_approach: Vec<Outcome>,
    pub distinct: usize,
    /// The outer stop has ended a part of it, so its seed may not repeat it.
    pub was_cut_short: bool,
}

/// A guided search changes `inputs` by their structure.
pub fn run(
    source: &dyn Source,
    tester: &dyn Tester,
    inputs: Option<&Inputs>,
    schedule: &Schedule,
    on_event: &mut dyn FnMut(Event<'_>),
) -> Result<Outcomes> {
    let mut search = Search {
        source,
        tester,
        schedule,
        on_event,
        candidates: (0..schedule.approaches).map(|_| Candidate::default()).collect(),
        reach: Reach::new(source, tester, schedule.oracle_limit),
        meter: Meter::start(tester, schedule.budget),
        seen: Seen::default(),
        distinct: 0,
        spare_work: 0,
    };
    for stage in [Stage::Tiny, Stage::Small, Stage::Medium, Stage::Large] {
        search.run_stage(stage)?;
        if stage == Stage::Small {
            search.announce_crashes_in_doubt()?;
        }
        if let Some(inputs) = inputs {
            search.follow_overflows(inputs)?;
        }
    }
    if let Some(inputs) = inputs.filter(|_| schedule.is_guided) {
        search.run_guided_stage(inputs)?;
    }
    finish(search)
}

fn finish(search: Search<'_>) -> Result<Outcomes> {
    let Search { source, tester, schedule, on_event, distinct, .. } = search;
    let mut was_cut_short = search.meter.was_cut_short;
    let mut by_approach = Vec::new();
    for Candidate { mut outcome, .. } in search.candidates {
        let mut failures = std::mem::take(&mut outcome.failures);
        // What an overflow leads to on the judge says all that the bare overflow does.
        if failures.iter().any(|it| it.judgement.overflow.is_some() && it.kind() != Kind::Overflow)
        {
            failures.retain(|it| it.kind() != Kind::Overflow);
        }
        failures.sort_by_key(Failure::rank);
        for (place, failure) in failures.into_iter().enumerate() {
            on_event(Event::Shrinking);
            // The best failure is the one that the user will look at.
            let budget = schedule.shrinking.divided_by(if place == 0 { 1 } else { 3 });
            let mut meter = Meter::start(tester, budget);
            outcome.failures.push(shrink(source, tester, failure, &mut meter)?);
            was_cut_short |= meter.was_cut_short;
        }
        // Shrinking may have removed a doubt.
        outcome.failures.sort_by_key(Failure::rank);
        by_approach.push(outcome);
    }
    Ok(Outcomes { by_approach, distinct, was_cut_short })
}

impl Search<'_> {
    fn run_stage(&mut self, stage: Stage) -> Result<()> {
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
            self.try_wave(0..self.candidates.len(), stage, &tests)?;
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

    /// A solution that runs on the samples seldom crashes on a large share of the legal inputs.
    /// So if it crashes on many of ours, these probably break what the generator cannot keep.
    fn announce_crashes_in_doubt(&mut self) -> Result<()> {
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
            let row = [tests, tests].concat();
            if let Some(failure) = reproduce::in_a_row(self.source, self.tester, subject, row)? {
                self.record(failure, Stage::Large)?;
            }
        }
        Ok(())
    }
}
