//! Lets the solution guide the search, after the fixed shapes have found nothing.
//!
//! A build that counts its steps says which small inputs cost most, and which reach new code. Those
//! are changed at random, again and again. The costliest are then grown to the largest size. All of
//! this only proposes inputs: the ordinary build gives the verdict. Counts do not depend on the
//! machine, so a seed gives the same inputs in the same order.

use anyhow::Result;
use generate::{Inputs, Recipe, Seen};
use notation::random::Random;
use spec::Data;

use super::budget::{Budget, MICROSECOND, Price, Work};
use super::corpus::{Corpus, Entry, MAX_CELLS};
use super::failure::Kind;
use super::input::{Form, Input};
use super::oracle::Wave;
use super::ports::{Counts, Sifted, StepLimit};
use super::schedule::{SMALL, Schedule, Stage, seed_of};
use super::trials::{Event, Search};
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
/// The oracle is asked so many times in a turn, so that the last generations get answers too.
const ASKINGS: usize = 6;

/// Changing or growing an input, which one core does alone.
const MUTATION: Price = Price { start: 0, input: 6 * MICROSECOND, cell: 250 };
/// A short run stays in the cache, so its steps are cheap.
const SHORT_STEP: Work = 2;

/// One approach's turn.
struct Turn<'a, 'search> {
    search: &'a mut Search<'search>,
    inputs: &'a Inputs,
    approach: usize,
    corpus: Corpus,
    random: Random,
    seen: Seen,
    /// The inputs that growing has started from.
    grown: Seen,
}

impl Search<'_> {
    pub fn run_guided_stage(&mut self, inputs: &Inputs) -> Result<()> {
        let mut open = Vec::new();
        for (approach, candidate) in self.candidates.iter_mut().enumerate() {
            let mut kinds = candidate.outcome.failures.iter().map(|failure| failure.kind());
            let is_slow = kinds.any(|it| matches!(it, Kind::Verdict(Verdict::Tle | Verdict::Mle)));
            candidate.points = 0;
            if candidate.goes_on() && !is_slow && self.tester.can_count(approach)? {
                open.push(approach);
            }
        }
        if open.is_empty() {
            return Ok(());
        }
        (self.on_event)(Event::Guiding);
        let mut whole = self.schedule.budget_of(Stage::Guided);
        // Most of this stage runs on one core, so it gets only half of what the others have left.
        // With an oracle it can also find wrong answers, which is worth the rest.
        let part = if self.tester.oracle_price().is_some() { 1 } else { 2 };
        whole.work = whole.work.map(|work| work + self.spare_work / part);
        let oracles_share = self.schedule.oracle_budget_of(Stage::Guided).divided_by(open.len());
        for (turn, &approach) in open.iter().enumerate() {
            let used = self.meter.time_used();
            let turns_left = (open.len() - turn) as u32;
            let time = whole.time.map(|end| used + end.saturating_sub(used) / turns_left);
            self.meter.renew(Budget { time, ..whole.divided_by(open.len()) });
            let random = Random::new(self.schedule.seed);
            let (corpus, seen, grown) = Default::default();
            Turn { search: self, inputs, approach, corpus, random, seen, grown }
                .run(oracles_share)?;
        }
        Ok(())
    }

    /// An input that no recipe has made.
    pub fn changed(&self, inputs: &Inputs, data: Data, is_large: bool) -> Input {
        let sizes = inputs.sizes(&data);
        let size = sizes.first().map_or(0, |size| size.amount as usize);
        let size = if is_large { size } else { size.min(SMALL) };
        let shape = size % self.schedule.shapes;
        Input::written(inputs, data, Recipe { shape, size, is_exact: is_large, seed: 0 })
    }

    pub fn allows(&self, inputs: &Inputs, input: &Input) -> bool {
        self.schedule.largest >= inputs.largest() || input.recipe.size <= self.schedule.largest
    }

    pub fn sift(&mut self, approach: usize, stage: Stage, inputs: &[Input]) -> Result<Sifted> {
        let price = self.tester.price(approach);
        let sifted = self.source.sift(stage, inputs, price, self.meter.stop())?;
        self.meter.charge(sifted.work);
        Ok(sifted)
    }

    pub fn try_changed(&mut self, approach: usize, stage: Stage, inputs: Vec<Input>) -> Result<()> {
        let tests = self.reach.ask(inputs, Wave::default())?;
        self.try_wave(approach..approach + 1, stage, &tests)
    }
}

impl Turn<'_, '_> {
    fn run(&mut self, oracles_share: Budget) -> Result<()> {
        let mut first = self.inputs.examples().to_vec();
        let Schedule { shapes, seed, largest, .. } = *self.search.schedule;
        for run in 0..shapes * FIRST_SIZES.len() {
            let size = FIRST_SIZES[run / shapes].min(largest);
            let shape = run % shapes;
            let recipe = Recipe { shape, size, is_exact: true, seed: seed_of(!seed, run) };
            first.extend(self.inputs.make(recipe));
        }
        let whole = self.search.meter.work_left();
        let mut left_at_asking = whole;
        let mut mutants = self.breed(first)?;
        loop {
            let earlier = mutants.len();
            for _ in 0..GENERATIONS {
                if !self.may_breed() {
                    break;
                }
                let generation = (0..MUTANTS).filter_map(|_| self.mutant()).collect();
                mutants.extend(self.breed(generation)?);
            }
            // The problem has few small inputs, or none that the solution does in few steps.
            let is_exhausted = mutants.len() - earlier < MUTANTS / 20;
            let is_last = is_exhausted || !self.may_breed();
            let left = self.search.meter.work_left();
            // The last quarter of the work is for growing.
            let is_due = left_at_asking.saturating_sub(left) >= whole / 4 * 3 / ASKINGS as Work;
            if is_last || is_due || oracles_share.work.is_none() {
                left_at_asking = left;
                self.search.reach.allow(oracles_share.divided_by(ASKINGS));
                self.try_rarest_first(std::mem::take(&mut mutants))?;
            }
            self.grow()?;
            if is_exhausted || !self.may_breed() {
                return self.try_rarest_first(mutants);
            }
        }
    }

    /// The oracle may have work for only the first ones.
    fn try_rarest_first(&mut self, mut mutants: Vec<(u64, Input)>) -> Result<()> {
        mutants.sort_by_key(|(alike, _)| *alike);
        let inputs = mutants.into_iter().map(|(_, input)| input).collect();
        self.search.try_changed(self.approach, Stage::Tiny, inputs)
    }

    fn goes_on(&mut self) -> bool {
        self.search.candidates[self.approach].goes_on() && !self.search.meter.is_spent()
    }

    /// The last of the work is kept for growing what has been bred.
    fn may_breed(&mut self) -> bool {
        self.goes_on() && self.search.meter.work_left() > self.search.meter.heavy_input()
    }

    fn mutant(&mut self) -> Option<Data> {
        // Only an oracle can tell that an answer is wrong.
        let seeks_rare = self.search.tester.oracle_price().is_some() && self.random.chance(0.8);
        let rare = seeks_rare.then(|| self.corpus.pick_rare(&mut self.random)).flatten();
        let parent = rare.or_else(|| self.corpus.pick(&mut self.random))?;
        let donor = self.corpus.pick(&mut self.random)?;
        self.search.meter.charge(MUTATION.of(parent.numbers().len()));
        if rare.is_some() && self.random.chance(0.7) {
            return self.inputs.neighbour(parent, donor, &mut self.random);
        }
        self.inputs.mutant(parent, donor, &mut self.random)
    }

    fn count(&mut self, inputs: &[Input], steps: u64) -> Result<Vec<Option<Counts>>> {
        if inputs.is_empty() || !self.goes_on() {
            return Ok(Vec::new());
        }
        let Search { tester, meter, .. } = self.search;
        let texts: Vec<&str> = inputs.iter().map(|input| &*input.text).collect();
        let limit = StepLimit { steps, ends_all: false, stop: meter.stop() };
        let all_counts = tester.count(self.approach, &texts, limit)?;
        let price = tester.price(self.approach);
        meter.pay_for_cells(price, inputs);
        for counts in &all_counts {
            let run = counts.as_ref().map_or(0, |it| it.steps.unwrap_or(steps) + it.library_steps);
            // A crash ends its process, and so does the limit.
            let has_ended = counts.as_ref().is_some_and(|it| it.steps.is_some());
            meter.charge(SHORT_STEP * run + if has_ended { 0 } else { price.start });
        }
        Ok(all_counts)
    }

    /// Counts a generation, and keeps its best. Gives those that ended, each with how common it
    /// is. That is 0 if it crashed or did something new.
    fn breed(&mut self, generation: Vec<Data>) -> Result<Vec<(u64, Input)>> {
        let mut inputs = Vec::new();
        let mut cells = Vec::new();
        for data in generation {
            let count = data.numbers().len();
            if count <= MAX_CELLS
                && let input = self.search.changed(self.inputs, data, false)
                && self.search.allows(self.inputs, &input)
                && self.seen.add(&input.text)
            {
                inputs.push(input);
                cells.push(count);
            }
        }
        let sifted = self.search.sift(self.approach, Stage::Guided, &inputs)?;
        let inputs = sifted.kept(inputs);
        let cells = sifted.kept(cells);
        let all_counts = self.count(&inputs, MUTANT_STEPS)?;
        // Those that end are also run in the ordinary build.
        self.search.meter.pay_for_cells(self.search.tester.price(self.approach), &inputs);
        let mut ended = Vec::new();
        for ((input, cells), counts) in inputs.into_iter().zip(cells).zip(all_counts) {
            let (Form::Data(data), Some(counts)) = (&input.form, counts) else {
                ended.push((0, input));
                continue;
            };
            let alike = self.corpus.add(data, cells, &counts);
            ended.extend(counts.steps.map(|_| (alike, input)));
        }
        Ok(ended)
    }

    fn grow(&mut self) -> Result<()> {
        let mut finalists = Vec::new();
        for entry in self.corpus.costliest_for_their_size().into_iter().take(2) {
            if self.grown.add(&self.inputs.write(&entry.data)) {
                finalists.extend(self.steepest_growth(entry)?);
            }
        }
        finalists.truncate(FINALISTS);
        // It may be an endless loop.
        finalists.extend(self.corpus.stopped().cloned());
        let grown = finalists.into_iter().map(|it| self.search.changed(self.inputs, it, true));
        let mut inputs = Vec::from_iter(grown.filter(|it| self.search.allows(self.inputs, it)));
        inputs.retain(|input| self.grown.add(&input.text));
        let inputs = self.search.sift(self.approach, Stage::Large, &inputs)?.kept(inputs);
        for pair in inputs.chunks(2) {
            if self.goes_on() {
                self.search.meter.pay_for(&[self.approach], pair)?;
                self.search.try_changed(self.approach, Stage::Large, pair.to_vec())?;
            }
        }
        Ok(())
    }

    /// Tries each way to make the input larger, and takes the steepest on to the largest size.
    fn steepest_growth(&mut self, entry: Entry) -> Result<Vec<Data>> {
        const FACTOR: usize = 4;
        let all = self.inputs;
        let largest = self.search.schedule.largest;
        let mut ways = Vec::new();
        let mut inputs = Vec::new();
        let mut seen = Seen::default();
        for growth in generate::Growth::all() {
            let Some(data) = all.grown(&entry.data, growth, FACTOR) else { continue };
            let cells = data.numbers().len();
            let input = self.search.changed(all, data, true);
            self.search.meter.charge(MUTATION.of(cells));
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
        let grown: Vec<Data> =
            best.filter_map(|(_, growth)| all.grown(&entry.data, growth, factor)).collect();
        for data in &grown {
            self.search.meter.charge(MUTATION.of(data.numbers().len()));
        }
        Ok(grown)
    }
}
