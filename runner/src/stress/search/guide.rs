//! Lets the solution guide the search, after the fixed shapes have found nothing.
//!
//! A build that counts its steps says which small inputs cost most, and which reach new code. Those
//! are changed at random, again and again. The costliest are then grown to the largest size. All of
//! this only proposes inputs: the ordinary build gives the verdict. Counts do not depend on the
//! machine, so a seed gives the same inputs in the same order.

use std::time::Duration;

use anyhow::Result;
use generate::{Inputs, Recipe, Seen};
use notation::random::Random;
use spec::Data;

use super::corpus::{Corpus, Entry, MAX_CELLS};
use super::schedule::{SMALL, Stage, seed_of};
use super::{Counter, Counts, Event, Form, Input, Kind, Search};
use crate::problem::Verdict;

const FIRST_SIZES: [usize; 6] = [3, 5, 8, 12, 20, 40];
/// In each round, before the best inputs are grown.
const GENERATIONS: usize = 6;
const MUTANTS: usize = 240;
/// Most runs are of changed inputs, so those are stopped soon.
const MUTANT_STEPS: u64 = 200_000;
const GROWN_STEPS: u64 = 2_000_000;
/// An input is grown to the largest size only if its cost rises faster than its size to this power.
const STEEP: f64 = 1.3;
/// In each round, at most so many grown inputs get a run with the real limits.
const FINALISTS: usize = 4;

pub struct Guide<'a> {
    pub inputs: &'a Inputs,
    pub counter: &'a dyn Counter,
    /// For all approaches, with their builds.
    pub time: Duration,
}

/// One approach's turn.
struct Turn<'a, 'search> {
    search: &'a mut Search<'search>,
    guide: &'a Guide<'a>,
    approach: usize,
    corpus: Corpus,
    random: Random,
    seen: Seen,
    /// The inputs that growing has started from.
    grown: Seen,
}

impl Search<'_> {
    pub(super) fn follow(&mut self, guide: &Guide<'_>) -> Result<()> {
        let end = self.tester.now() + guide.time;
        let mut open = Vec::new();
        for (approach, candidate) in self.candidates.iter_mut().enumerate() {
            let mut kinds = candidate.outcome.failures.iter().map(|failure| failure.kind());
            let is_slow = kinds.any(|it| matches!(it, Kind::Verdict(Verdict::Tle | Verdict::Mle)));
            candidate.points = 0;
            if candidate.goes_on() && !is_slow {
                open.push(approach);
            }
        }
        if open.is_empty() {
            return Ok(());
        }
        (self.on_event)(Event::Guiding);
        let counted = guide.counter.prepare(&open)?;
        // The first build in a workspace may take long, and must not leave the search no time.
        let time = end.saturating_sub(self.tester.now()).max(guide.time / 2);
        for &approach in &counted {
            let share = time / counted.len() as u32;
            self.deadline = Some(self.tester.now() + share);
            self.reach.allow(share / 2);
            let (corpus, random) = (Corpus::default(), Random::new(self.plan.seed));
            let (seen, grown) = Default::default();
            Turn { search: self, guide, approach, corpus, random, seen, grown }.run()?;
        }
        Ok(())
    }
}

impl Turn<'_, '_> {
    fn run(&mut self) -> Result<()> {
        let mut first = self.guide.inputs.examples().to_vec();
        let (shapes, seed) = (self.search.plan.shapes, self.search.plan.seed);
        for run in 0..shapes * FIRST_SIZES.len() {
            let size = FIRST_SIZES[run / shapes].min(self.search.plan.largest);
            let seed = seed_of(!seed, run);
            first.extend(self.guide.inputs.make(Recipe {
                shape: run % shapes,
                size,
                is_exact: true,
                seed,
            }));
        }
        self.breed(first)?;
        while self.goes_on() {
            let mut mutants = Vec::new();
            for _ in 0..GENERATIONS {
                let generation = (0..MUTANTS).filter_map(|_| self.mutant()).collect();
                mutants.extend(self.breed(generation)?);
            }
            // The problem has few small inputs, or none that the solution does in few steps.
            let is_exhausted = mutants.len() < MUTANTS / 20;
            // The oracle may have time for only the first ones.
            mutants.sort_by_key(|(priority, _)| *priority);
            self.try_them(Stage::Tiny, mutants.into_iter().map(|(_, input)| input).collect())?;
            self.grow()?;
            if is_exhausted {
                break;
            }
        }
        Ok(())
    }

    fn time_left(&self) -> Duration {
        self.search.time_left(Stage::Large).unwrap_or_default()
    }

    fn goes_on(&self) -> bool {
        self.search.candidates[self.approach].goes_on() && !self.time_left().is_zero()
    }

    fn mutant(&mut self) -> Option<Data> {
        let parent = self.corpus.pick(&mut self.random)?;
        let donor = self.corpus.pick(&mut self.random)?;
        self.guide.inputs.mutant(parent, donor, &mut self.random)
    }

    fn input(&self, data: Data, is_large: bool) -> Input {
        let sizes = self.guide.inputs.sizes(&data);
        let size = sizes.first().map_or(0, |size| size.amount as usize);
        let size = if is_large { size } else { size.min(SMALL) };
        let shape = size % self.search.plan.shapes;
        let recipe = Recipe { shape, size, is_exact: is_large, seed: 0 };
        Input { text: self.guide.inputs.write(&data), recipe, form: Form::Data(data) }
    }

    fn is_allowed(&self, input: &Input) -> bool {
        self.search.plan.largest >= self.guide.inputs.largest()
            || input.recipe.size <= self.search.plan.largest
    }

    fn count(&self, inputs: &[Input], max_steps: u64) -> Result<Vec<Option<Counts>>> {
        if inputs.is_empty() || !self.goes_on() {
            return Ok(Vec::new());
        }
        let texts: Vec<&str> = inputs.iter().map(|input| &*input.text).collect();
        self.guide.counter.count(self.approach, &texts, max_steps, self.time_left())
    }

    /// Counts a generation, and keeps its best. Gives those that ended, each with its priority:
    /// 0 if it crashed or did something new, and else its cost.
    fn breed(&mut self, generation: Vec<Data>) -> Result<Vec<(u64, Input)>> {
        let (mut inputs, mut cells) = (Vec::new(), Vec::new());
        for data in generation {
            let count = data.numbers().len();
            if count <= MAX_CELLS
                && let input = self.input(data, false)
                && self.is_allowed(&input)
                && self.seen.add(&input.text)
            {
                inputs.push(input);
                cells.push(count);
            }
        }
        let all_counts = self.count(&inputs, MUTANT_STEPS)?;
        let mut ended = Vec::new();
        for ((input, cells), counts) in inputs.into_iter().zip(cells).zip(all_counts) {
            let (Form::Data(data), Some(counts)) = (&input.form, counts) else {
                ended.push((0, input));
                continue;
            };
            let is_novel = self.corpus.add(data, cells, &counts);
            ended.extend(counts.steps.map(|steps| (if is_novel { 0 } else { steps }, input)));
        }
        Ok(ended)
    }

    fn try_them(&mut self, stage: Stage, inputs: Vec<Input>) -> Result<()> {
        let search = &mut *self.search;
        let calls = search.reach.ask(search.tester, inputs)?;
        let reached = search.try_calls(self.approach, stage, &calls)?;
        search.note_distinct(&calls[..reached]);
        Ok(())
    }

    fn grow(&mut self) -> Result<()> {
        let mut finalists = Vec::new();
        for entry in self.corpus.costliest_for_their_size().into_iter().take(2) {
            if self.grown.add(&self.guide.inputs.write(&entry.data)) {
                finalists.extend(self.steepest_growth(entry)?);
            }
        }
        finalists.truncate(FINALISTS);
        // It may be an endless loop.
        finalists.extend(self.corpus.stopped().cloned());
        let mut inputs: Vec<Input> = finalists.into_iter().map(|it| self.input(it, true)).collect();
        inputs.retain(|input| self.is_allowed(input) && self.grown.add(&input.text));
        for pair in inputs.chunks(2) {
            if self.goes_on() {
                self.try_them(Stage::Large, pair.to_vec())?;
            }
        }
        Ok(())
    }

    /// Tries each way to make the input larger, and takes the steepest on to the largest size.
    fn steepest_growth(&mut self, entry: Entry) -> Result<Vec<Data>> {
        const FACTOR: usize = 4;
        let (all, largest) = (self.guide.inputs, self.search.plan.largest);
        let (mut ways, mut inputs, mut seen) = (Vec::new(), Vec::new(), Seen::default());
        for growth in generate::Growth::all() {
            let Some(data) = all.grown(&entry.data, growth, FACTOR) else { continue };
            let (cells, input) = (data.numbers().len(), self.input(data, true));
            if seen.add(&input.text) {
                ways.push((growth, cells));
                inputs.push(input);
            }
        }
        let mut steep = Vec::new();
        for ((growth, cells), counts) in ways.into_iter().zip(self.count(&inputs, GROWN_STEPS)?) {
            let Some(Counts { steps, .. }) = counts else { continue };
            let larger = (cells as f64 / entry.cells.max(1) as f64).max(FACTOR as f64);
            let power = steps.map_or(f64::MAX, |it| (it as f64 / entry.steps as f64).log(larger));
            if power > STEEP {
                steep.push((power, growth));
            }
        }
        // Runs that were stopped cannot be compared, so each round takes other ones.
        let mut steep = self.random.shuffled(steep);
        steep.sort_by(|a, b| b.0.total_cmp(&a.0));
        let size = all.sizes(&entry.data).first().map_or(1, |size| size.amount as usize);
        let factor = (largest / size.max(1)).clamp(2, generate::MAX_CELLS);
        // A lower `--size` is a limit, where the problem's own is kept by the ranges.
        let factor = if largest < all.largest() { factor } else { 4 * factor };
        let best = steep.into_iter().take(FINALISTS / 2);
        Ok(best.filter_map(|(_, growth)| all.grown(&entry.data, growth, factor)).collect())
    }
}

#[cfg(test)]
mod tests;
