//! Asks the oracle about the inputs that it can do in time, for as long as its budget lasts.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::Result;
use generate::{Recipe, Seen, cells};
use notation::random::Random;

use super::budget::{Budget, Price, Work};
use super::input::{Input, Reply, Test};
use super::ports::{Effort, Source, Tester};
use super::schedule::SMALL;

/// One slow reply may be chance. A size is out of reach after so many at no larger size.
const TELLING_TIMEOUTS: usize = 2;

/// An oracle is slow once it has taken so many times its price, and a [`SLICE`] more.
const SLOWNESS: u32 = 3;
/// The time for which a slow oracle gets its inputs in one order.
const SLICE: Duration = Duration::from_millis(60);
/// A slow oracle's inputs are chosen from so many of a wave.
const CHOICE: usize = 3000;
/// A process has more time for more inputs, so that of a slow oracle gets at most so many.
const SLOW_BATCH: usize = 500;

/// Where some inputs stand in their stage.
#[derive(Clone, Copy, Default)]
pub struct Wave {
    /// These and the later ones.
    pub inputs_left: usize,
    /// The sizes climb, so the oracle's work is spread over all. Otherwise the first inputs get it.
    pub is_spread: bool,
}

pub struct Reach<'a> {
    source: &'a dyn Source,
    tester: &'a dyn Tester,
    /// What made the inputs on which the oracle was too slow, and their bytes.
    timeouts: Vec<(Recipe, usize)>,
    /// The bytes of the longest input that it has answered.
    longest_answered: usize,
    limit: Duration,
    /// Only a slow oracle uses up its time before its work.
    left: Budget,
    is_slow: bool,
    slow_rounds: usize,
}

/// A test that waits for its reply, with its place in each of the two orders.
struct Waiting<'t> {
    test: &'t mut Test,
    place: usize,
    weight: Option<usize>,
}

impl<'a> Reach<'a> {
    pub fn new(source: &'a dyn Source, tester: &'a dyn Tester, limit: Duration) -> Self {
        Self {
            source,
            tester,
            timeouts: Vec::new(),
            longest_answered: 0,
            limit,
            left: Budget::default(),
            is_slow: false,
            slow_rounds: 0,
        }
    }

    /// For the next part of the search, on top of what is left.
    pub fn allow(&mut self, budget: Budget) {
        self.left = Budget {
            work: budget.work.map(|work| work + self.left.work.unwrap_or_default()),
            time: budget.time.map(|time| time + self.left.time.unwrap_or_default()),
        };
    }

    /// The inputs are of one stage.
    pub fn ask(&mut self, inputs: Vec<Input>, wave: Wave) -> Result<Vec<Test>> {
        let mut tests = Vec::from_iter(inputs.into_iter().map(Test::unasked));
        let (Some(price), Some(last)) = (self.tester.oracle_price(), tests.last()) else {
            return Ok(tests);
        };
        let is_exact = last.input.recipe.is_exact;
        // A stage of small inputs often ends early, so a wave gets more than its even part.
        let even = tests.len() as f64 / wave.inputs_left.max(1) as f64;
        let part = if is_exact { even / 2.0 } else { 2.0 * even }.max(0.1);
        let part = if even < 1.0 { part.min(1.0) } else { 1.0 };
        let spread_over = if wave.is_spread { wave.inputs_left } else { 0 };
        let needed = spread_over as Work * price.of(cells(&last.input.text));
        let one_in = self.left.work.map_or(1, |left| needed.div_ceil(left.max(1)).max(1));
        // The shapes take turns, so a fixed stride could meet only a few of them.
        let is_chosen =
            |test: &&mut Test| Random::new(test.input.recipe.seed).number(1..=one_in as usize) == 1;
        let mut chosen: Vec<&mut Test> = tests.iter_mut().filter(is_chosen).collect();
        if is_exact {
            chosen.sort_by_key(|test| test.input.text.len());
        }
        let wait = |(place, test)| Waiting { test, place, weight: None };
        self.ask_in_rounds(price, chosen.into_iter().enumerate().map(wait).collect(), part)?;

        // A failure speaks against the input only if the oracle has managed inputs of that length.
        for test in &mut tests {
            if test.reply == Reply::Fails && test.input.text.len() > self.longest_answered {
                test.reply = Reply::NotAsked;
            }
        }
        Ok(tests)
    }

    /// A round ends where the oracle fails or is too slow. A slow one gets only a `part` of its time.
    fn ask_in_rounds(
        &mut self,
        price: Price,
        mut waiting: Vec<Waiting<'_>>,
        part: f64,
    ) -> Result<()> {
        let tester = self.tester;
        let began = tester.time_used();
        let is_exact = waiting.iter().any(|it| it.test.input.recipe.is_exact);
        let mut start = price.start;
        let mut wanted = usize::MAX;
        while self.left.work != Some(0) {
            // With no count of work, one wave could take it all and leave the later ones no answers.
            let usual_part = if self.left.work.is_some() { 1.0 } else { 0.33 };
            let part = if self.is_slow { part } else { usual_part };
            let end = self.left.time.map(|left| began + left.mul_f64(part));
            if end.is_some_and(|end| tester.time_used() >= end) {
                break;
            }
            waiting.retain(|it| self.covers(&it.test.input));
            if self.is_slow && is_exact {
                // Two run side by side, and neither can take the time of many.
                wanted = 2;
            } else if self.is_slow {
                self.order_for_a_slow_oracle(&mut waiting);
                wanted = SLOW_BATCH;
            }
            if waiting.is_empty() {
                break;
            }
            let limit = if is_exact { self.limit } else { self.limit / 10 };
            let (texts, work) = self.affordable(price, &waiting[..wanted.min(waiting.len())]);
            let usual = SLOWNESS * Duration::from_nanos(price.start + work);
            let due =
                tester.time_used() + SLICE + if self.is_slow { Duration::ZERO } else { usual };
            let stop = end.map(|end| end.min(due));
            let replies = tester.ask_oracle(&texts, Effort { limit: Some(limit), stop })?;
            self.is_slow |= end.is_some() && tester.time_used() > due;
            // After an early end, the next one is likely to come about as soon.
            wanted = 2 * replies.len() + 16;
            for (Waiting { test, .. }, reply) in waiting.drain(..replies.len()).zip(replies) {
                if self.left.work == Some(0) {
                    break;
                }
                let work = start + price.of(cells(&test.input.text));
                self.left.work = self.left.work.map(|left| left.saturating_sub(work));
                // A crash ends its process.
                start = if reply == Reply::Fails { price.start } else { 0 };
                let bytes = test.input.text.len();
                match reply {
                    Reply::Answer(_) => self.longest_answered = self.longest_answered.max(bytes),
                    Reply::TooSlow => self.timeouts.push((test.input.recipe, bytes)),
                    Reply::Fails | Reply::NotAsked => {}
                }
                test.reply = reply;
            }
        }
        self.left.time = self.left.time.map(|left| left.saturating_sub(tester.time_used() - began));
        Ok(())
    }

    /// Large values and dense graphs make an input longer, and may take an oracle a thousand times as
    /// long. So two rounds in three take the shortest inputs of each size, and one takes any.
    fn order_for_a_slow_oracle(&mut self, waiting: &mut Vec<Waiting<'_>>) {
        if waiting.first().is_some_and(|first| first.weight.is_none()) {
            waiting.truncate(CHOICE);
            let mut seen = Seen::default();
            self.weigh(waiting);
            // An input that comes twice tells nothing new.
            for it in waiting.iter_mut().filter(|it| !seen.add(&it.test.input.text)) {
                (it.weight, it.place) = (Some(usize::MAX), usize::MAX);
            }
        }
        self.slow_rounds += 1;
        if self.slow_rounds.is_multiple_of(3) {
            waiting.sort_by_key(|it| it.place);
        } else {
            waiting.sort_by_key(|it| (it.weight, it.place));
        }
    }

    /// The weight says how many in a hundred inputs of the same size are shorter.
    fn weigh(&self, waiting: &mut [Waiting<'_>]) {
        let mut by_size: BTreeMap<u64, Vec<&mut Waiting<'_>>> = BTreeMap::new();
        for it in waiting {
            let size = self.source.sizes(&it.test.input).first().map_or(0, |size| size.amount);
            by_size.entry(size).or_default().push(it);
        }
        for group in by_size.into_values() {
            let mut lengths: Vec<usize> = group.iter().map(|it| it.test.input.text.len()).collect();
            lengths.sort_unstable();
            for it in group {
                let shorter = lengths.partition_point(|&length| length < it.test.input.text.len());
                it.weight = Some(100 * shorter / lengths.len());
            }
        }
    }

    /// The first texts that the work pays for, and their price.
    fn affordable<'t>(&self, price: Price, waiting: &'t [Waiting<'_>]) -> (Vec<&'t str>, Work) {
        let mut work = 0;
        let mut texts = Vec::new();
        for Waiting { test, .. } in waiting {
            if self.left.work.is_some_and(|left| work >= left) {
                break;
            }
            work += price.of(cells(&test.input.text));
            texts.push(&*test.input.text);
        }
        (texts, work)
    }

    fn covers(&self, Input { text, recipe, .. }: &Input) -> bool {
        // A long list is slow in any shape, unless its numbers are much smaller. A short one may
        // only have had large numbers.
        let speaks_against = |(slow, bytes): &&(Recipe, usize)| {
            let is_as_long = slow.size > SMALL && *bytes <= 2 * text.len();
            slow.size <= recipe.size && (slow.shape == recipe.shape || is_as_long)
        };
        self.timeouts.iter().filter(speaks_against).count() < TELLING_TIMEOUTS
    }
}
