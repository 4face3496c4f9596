//! Draws single values, and columns of them, in the ways that a style asks for.

use super::Slot;
use super::fill::Filler;
use super::interval::Interval;
use super::numbers::{self, between};
use super::rare::mirror;
use super::style::Pattern::*;
use super::style::Spread::{self, *};
use super::style::Style;
use spec::data::Data;

impl Filler<'_> {
    pub fn spread(&mut self) -> Spread {
        self.random.pick(self.style.spreads)
    }

    pub fn draw(&mut self, spread: Spread, range: Interval) -> i128 {
        let Style { window, is_signed, size, cluster_depth, .. } = self.style;
        let Interval { low, high } = range;
        let constants = &self.plan.constants;
        let random = &mut *self.random;
        range.nearest(match spread {
            Near => {
                let wanted = range.nearest(if is_signed { -window / 2 } else { 0 });
                let start = wanted.min(high - window + 1).max(low);
                between(start, range.nearest(start + window - 1), random)
            }
            Wide => between(low, high, random),
            AnyMagnitude => {
                let centre = range.nearest(0);
                let reach = 1 << random.number(0..=range.width().max(1).ilog2());
                between(range.nearest(centre - reach), range.nearest(centre + reach), random)
            }
            Extremes => random.pick(&[low, low, high, high, low + 1, high - 1, 0, 1, -1, high / 2]),
            Top => high - i128::from(random.chance(0.2)),
            Bottom => low,
            // So few values are nodes or places, and a graph needs all of them.
            Poles if range.width() <= size + 1 => between(low, high, random),
            Poles => {
                let least = if is_signed { low } else { range.nearest(0) };
                random.pick(&[least, least, least, least + 1, high, high])
            }
            Cluster => {
                let top = high - (range.width() as f64 * cluster_depth) as i128;
                top - between(0, window.min(6) - 1, random)
            }
            Round => numbers::round(range, constants, random),
            Constants => {
                let tried =
                    (0..8).filter_map(|_| constants.get(random.number(0..=constants.len())));
                let fitting = tried.map(|&it| i128::from(it)).find(|&it| range.nearest(it) == it);
                let Some(constant) = fitting else { return self.draw(Near, range) };
                constant * random.pick(&[1, 1, 1, 1, 1, 2, -1]) + random.pick(&[0, 0, 0, 1, -1])
            }
        })
    }

    /// The values of one slot, for `count` items in a row.
    pub fn column(&mut self, slot: usize, count: usize) -> Vec<i128> {
        let spread = self.spread();
        let range = self.ranges[slot][0];
        let mut values = Vec::from_iter((0..count).map(|_| self.value(slot, spread, range)));
        let first = values.first().copied().unwrap_or(0);
        let last = values.last().copied().unwrap_or(0);
        match self.random.pick(self.style.patterns) {
            // Queries of one kind alone seldom show anything: they only change, or only ask.
            Equal | Outlier | Reversed if self.plan.slots[slot].is_query_kind => {}
            Any => {}
            Equal => values.fill(first),
            Sorted => values.sort_unstable(),
            Reversed => values.sort_unstable_by(|a, b| b.cmp(a)),
            Alternating => (0..count).for_each(|at| values[at] = [first, last][at % 2]),
            Outlier => {
                let odd = self.random.number(0..=count);
                (0..count).for_each(|at| values[at] = if at == odd { last } else { first });
            }
            Mirrored => mirror(&mut values),
            Runs => {
                for index in (1..count).filter(|_| self.random.chance(0.6)) {
                    values[index] = values[index - 1];
                }
            }
        }
        values
    }

    /// In any of the style's spreads.
    pub fn usual_value(&mut self, slot: usize, range: Interval) -> i128 {
        let spread = self.spread();
        self.value(slot, spread, range)
    }

    /// Like [`Self::draw`], for a slot that may have a set of choices.
    pub fn value(&mut self, slot: usize, spread: Spread, range: Interval) -> i128 {
        let Slot { choices, step, is_query_kind, is_character, .. } = &self.plan.slots[slot];
        if *is_query_kind {
            return between(range.low, range.high, self.random);
        }
        if *step > 1 && choices.is_empty() && !range.in_steps(*step).is_empty() {
            return step * self.draw(spread, range.in_steps(*step));
        }
        let below = |limit: i128| choices.partition_point(|choice| choice.amount() < limit);
        let fitting = &choices[below(range.low)..below(range.high + 1).max(below(range.low))];
        if fitting.is_empty() {
            return self.draw(spread, range);
        }
        if spread == Constants {
            let constant = self.draw(spread, range) as i64;
            if fitting.contains(&Data::Number(constant)) {
                return constant.into();
            }
        }
        let count = fitting.len() as i128;
        let position = match spread {
            // An alphabet has its signs and digits first and its letters last, so take from both ends.
            Near if self.style.is_signed && *is_character => {
                let reach = self.style.window.min(6) / 2;
                between(-reach, reach, self.random).rem_euclid(count)
            }
            Near | Constants => between(0, self.style.window.min(count) - 1, self.random),
            _ => self.draw(spread, Interval::new(0, count - 1)),
        };
        fitting[position as usize].amount()
    }
}
