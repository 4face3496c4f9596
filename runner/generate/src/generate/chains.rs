//! Intervals that follow each other, as `start[i] < end[i] <= start[i + 1]` says.
//!
//! Solved item by item, a long chain uses up its range before its end. So its numbers are drawn
//! freely, and put in order afterwards.

use super::Plan;
use super::fill::Filler;
use spec::data::Data;
use spec::fact::{Comparison, Expr, Fact};

impl Plan {
    /// Takes each chain's links from its slots, and leaves the link between intervals to `across`.
    pub(super) fn free_chains(&mut self) {
        for (index, (link, _)) in self.links.iter().enumerate() {
            let Some((inner, ends)) = self.chain(link) else { continue };
            let is_free = ends.iter().all(|&end| {
                let slot = &self.slots[end];
                let is_own = |(it, _): &(usize, Expr)| *it == index || self.links[*it].0 == *inner;
                !slot.is_summed && slot.choices.is_empty() && slot.links.iter().all(is_own)
            });
            if is_free {
                ends.into_iter().for_each(|end| self.slots[end].links.clear());
                self.across.push(Fact::Compare(link.clone(), Vec::new()));
            }
        }
    }

    /// If `link` leads from an interval to the next: the link within one, and the slots of its ends.
    fn chain(&self, link: &Comparison) -> Option<(&Comparison, [usize; 2])> {
        let [end @ Expr::Value(_), next_start] = &link.sides else { return None };
        let next = Expr::Index(0).plus(1);
        let (inner, _) = self.links.iter().find(|(inner, _)| {
            let shifted = inner.sides[0].with_index(0, &next);
            inner.sides[1] == *end && shifted == *next_start && inner.relation.is_order()
        })?;
        link.relation.is_order().then_some(())?;
        let [Expr::Value(start), Expr::Value(end)] = &inner.sides else { return None };
        let ends = [self.slot_at(start)?, self.slot_at(end)?];
        let are_in_one_list = ends.iter().all(|&end| self.slots[end].lists.len() == 1);
        (are_in_one_list && ends[0] != ends[1]).then_some((inner, ends))
    }
}

impl Filler<'_> {
    pub fn order_chain(&mut self, link: &Comparison) -> Option<()> {
        let (inner, ends) = self.plan.chain(link)?;
        let gaps = [inner.relation.gap(), link.relation.gap()];
        let paths = [inner.sides[0].path()?, inner.sides[1].path()?];
        let cells = paths.iter().flat_map(|path| self.input.parts(path));
        let mut numbers = Vec::from_iter(cells.filter_map(Data::number).map(i128::from));
        numbers.sort_unstable();
        // Intervals that touch, or that are single points, are where mistakes show.
        let tightness = self.random.pick(&[0.0, 0.0, 0.3, 0.8]);
        let mut floor = self.ranges[ends[0]][0].low;
        for (number, gap) in numbers.iter_mut().zip(gaps.iter().cycle()) {
            *number = if self.random.chance(tightness) { floor } else { floor.max(*number) };
            floor = *number + gap;
        }
        let mut ceiling = self.ranges[ends[1]][0].high;
        for (number, gap) in numbers.iter_mut().rev().zip(gaps.iter().cycle()) {
            *number = ceiling.min(*number);
            ceiling = *number - gap;
        }
        for (side, path) in paths.into_iter().enumerate() {
            let cells = self.input.parts_mut(path).into_iter();
            for (cell, number) in cells.zip(numbers.iter().skip(side).step_by(2)) {
                *cell = Data::Number(*number as i64);
            }
        }
        Some(())
    }
}
