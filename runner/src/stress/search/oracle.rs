//! Asks the oracle about the inputs that it can do in time, for as long as its budget lasts.

use std::time::Duration;

use anyhow::Result;
use generate::{Recipe, cells};
use notation::random::Random;

use super::budget::{Budget, Price, Work};
use super::input::{Input, Reply, Test};
use super::ports::{Effort, Tester};
use super::schedule::SMALL;

/// One slow reply may be chance. A size is out of reach after so many at no larger size.
const TELLING_TIMEOUTS: usize = 2;

pub struct Reach {
    /// What made the inputs on which the oracle was too slow.
    timeouts: Vec<Recipe>,
    /// The bytes of the longest input that it has answered.
    longest_answered: usize,
    limit: Duration,
    /// Nothing but a timeout of the oracle uses up its time before its work.
    left: Budget,
}

impl Reach {
    pub fn new(limit: Duration) -> Self {
        Self { timeouts: Vec::new(), longest_answered: 0, limit, left: Budget::default() }
    }

    /// For the next part of the search, in place of what is left.
    pub fn allow(&mut self, budget: Budget) {
        self.left = budget;
    }

    /// The inputs are of one stage. What is left of the budget is spread over `spread_over` inputs
    /// like these, if that is given. Otherwise the first inputs get it.
    pub fn ask(
        &mut self,
        tester: &dyn Tester,
        inputs: Vec<Input>,
        spread_over: Option<usize>,
    ) -> Result<Vec<Test>> {
        let mut tests: Vec<Test> =
            inputs.into_iter().map(|input| Test { input, reply: Reply::NotAsked }).collect();
        let (Some(price), Some(last)) = (tester.oracle_price(), tests.last()) else {
            return Ok(tests);
        };
        let needed =
            spread_over.map_or(0, |count| count as Work * price.of(cells(&last.input.text)));
        let one_in = self.left.work.map_or(1, |left| needed.div_ceil(left.max(1)).max(1));
        // The shapes take turns, so a fixed stride could meet only a few of them.
        let is_chosen =
            |test: &&mut Test| Random::new(test.input.recipe.seed).number(1..=one_in as usize) == 1;
        let waiting = tests.iter_mut().filter(is_chosen).collect();
        self.ask_in_rounds(tester, price, waiting)?;

        // A failure speaks against the input only if the oracle has managed inputs of that length.
        for test in &mut tests {
            if test.reply == Reply::Fails && test.input.text.len() > self.longest_answered {
                test.reply = Reply::NotAsked;
            }
        }
        Ok(tests)
    }

    /// A round ends where the oracle fails or is too slow.
    fn ask_in_rounds(
        &mut self,
        tester: &dyn Tester,
        price: Price,
        mut waiting: Vec<&mut Test>,
    ) -> Result<()> {
        let began = tester.time_used();
        // With no count of work, one wave could take it all and leave the later ones no answers.
        let share = if self.left.work.is_some() { 1 } else { 3 };
        let stop = self.left.time.map(|left| began + left / share);
        let mut start = price.start;
        let mut wanted = usize::MAX;
        while self.left.work != Some(0) && stop.is_none_or(|stop| tester.time_used() < stop) {
            waiting.retain(|test| self.covers(test.input.recipe));
            let Some(first) = waiting.first() else { break };
            let limit = if first.input.recipe.is_exact { self.limit } else { self.limit / 10 };
            let texts = self.affordable(price, &waiting[..wanted.min(waiting.len())]);
            let replies = tester.ask_oracle(&texts, Effort { limit: Some(limit), stop })?;
            // After an early end, the next one is likely to come about as soon.
            wanted = 2 * replies.len() + 16;
            for (test, reply) in waiting.drain(..replies.len()).zip(replies) {
                if self.left.work == Some(0) {
                    break;
                }
                let work = start + price.of(cells(&test.input.text));
                self.left.work = self.left.work.map(|left| left.saturating_sub(work));
                // A crash ends its process.
                start = if reply == Reply::Fails { price.start } else { 0 };
                match reply {
                    Reply::Answer(_) => {
                        self.longest_answered = self.longest_answered.max(test.input.text.len());
                    }
                    Reply::TooSlow => self.timeouts.push(test.input.recipe),
                    Reply::Fails | Reply::NotAsked => {}
                }
                test.reply = reply;
            }
        }
        self.left.time = self.left.time.map(|left| left.saturating_sub(tester.time_used() - began));
        Ok(())
    }

    fn affordable<'t>(&self, price: Price, tests: &'t [&mut Test]) -> Vec<&'t str> {
        let mut left = self.left.work.unwrap_or(Work::MAX);
        let mut texts = Vec::new();
        for test in tests {
            if left == 0 {
                break;
            }
            left = left.saturating_sub(price.of(cells(&test.input.text)));
            texts.push(&*test.input.text);
        }
        texts
    }

    fn covers(&self, recipe: Recipe) -> bool {
        // A long list is slow in any shape, where a short one may only have had large numbers.
        let speaks_against = |slow: &&Recipe| {
            slow.size <= recipe.size && (slow.shape == recipe.shape || slow.size > SMALL)
        };
        self.timeouts.iter().filter(speaks_against).count() < TELLING_TIMEOUTS
    }
}
