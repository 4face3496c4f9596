//! Plants two items that add up to the target.

use std::collections::HashSet;

use crate::generate::across::argument;
use crate::generate::fill::{Filler, NEIGHBOURS};
use crate::generate::interval::Interval;
use spec::data::Data;
use spec::fact::Expr;

impl Filler<'_> {
    pub fn plant_pair(&mut self, list: &[Expr], target: &[Expr], is_unique: bool) -> Option<()> {
        let item = *self.plan.slots[self.plan.slot_at(list)?].children.first()?;
        let values = self.ranges[item][0];
        let sums = self.plan.ranges[self.plan.slot_at(target)?][0];
        let list = argument(list)?;
        let target = argument(target)?;
        let mut numbers =
            Vec::from_iter(self.input.items()[list].numbers().into_iter().map(i128::from));
        let second = self.place_within(1, numbers.len().checked_sub(1).filter(|last| *last > 0)?);
        let first = self.place_within(0, second - 1);
        let sum = sums.nearest(numbers[first] + numbers[second]);
        numbers[second] = values.nearest(sum - numbers[first]);
        numbers[first] = values.nearest(sum - numbers[second]);
        if is_unique {
            part_other_pairs(&mut numbers, [first, second], values)?;
        }
        self.input.items_mut()[list] = Data::list(numbers.into_iter().map(|number| number as i64));
        self.input.items_mut()[target] = Data::Number(sum as i64);
        self.sort_again(list);
        Some(())
    }
}

/// Changes each number that would make a second pair with the sum of the planted one.
fn part_other_pairs(numbers: &mut [i128], planted: [usize; 2], values: Interval) -> Option<()> {
    let mut seen = HashSet::from(planted.map(|place| numbers[place]));
    let sum = numbers[planted[0]] + numbers[planted[1]];
    let mut last = None;
    for (_, number) in numbers.iter_mut().enumerate().filter(|(at, _)| !planted.contains(at)) {
        let nearby = NEIGHBOURS.iter().map(|away| values.nearest(*number + away));
        let mut candidates = nearby.chain(last).chain([values.low, values.high]);
        *number = candidates.find(|value| !seen.contains(&(sum - value)))?;
        seen.insert(*number);
        last = Some(*number);
    }
    Some(())
}
