//! Fixes the lengths and the lone numbers of an input or a test case, before its lists are filled.

use super::aim::SMALL_TEST;
use super::fill::{Filler, NEIGHBOURS};
use super::interval::Interval;
use super::numbers::between;
use super::proportions::Tests;
use super::style::Spread;
use super::{Form, Plan, Ranges, Slot, numbers};
use spec::fact::Op;

impl Plan {
    /// The slots that get one value each time `row` is filled: counts, then lengths, then the rest.
    fn members(&self, row: usize) -> Vec<usize> {
        let Slot { path, lists, .. } = &self.slots[row];
        let is_member = |slot: &Slot| {
            slot.path.starts_with(path)
                && slot.form != Form::Row
                && !slot.is_time
                && (slot.lists.len() == lists.len() || (slot.is_single && row == 0))
        };
        let mut members = Vec::from_iter(row..self.slots.len());
        members.retain(|&slot| is_member(&self.slots[slot]));
        members.sort_by_key(|&slot| (!self.slots[slot].is_count, self.is_number(slot)));
        members
    }
}

impl Filler<'_> {
    /// Fills a row whose parts limit each other: the whole input, or one of its test cases.
    pub fn scope(&mut self, row: usize) -> Option<()> {
        let plan = self.plan;
        let outer = self.ranges.clone();
        let mut members = plan.members(row);
        let sizes = members.iter().take_while(|&&slot| plan.is_size(slot)).count();
        // Whichever length comes first may leave no room for the others.
        let favourite = members.get(self.random.number(0..=sizes.max(1) - 1)).copied();
        let mut size = self.style.size;
        if !plan.is_stdin && !self.style.is_lopsided && sizes >= 2 && size >= 100 {
            size = self.balanced_size(&members[..sizes], row);
        }
        // Of test cases, only their number is lopsided.
        let is_lopsided = self.style.is_lopsided && (row == 0 || !plan.is_stdin);
        let aims = match favourite {
            _ if !plan.is_stdin || sizes == 0 => None,
            Some(slot) if is_lopsided => Some(plan.aim(&outer, &[slot], size, Tests::Many)),
            _ => Some(self.aims(row, &members[..sizes])),
        };
        if self.style.is_lopsided && !members.iter().any(|&slot| plan.slots[slot].is_count) {
            members.sort_by_key(|&slot| Some(slot) != favourite);
        }
        let is_small_test = self.style.tests == Tests::LastLarge && !self.is_last_item();
        self.earlier.clear();
        for slot in members {
            let mut room = self.room(slot);
            let step = plan.slots[slot].step;
            if step > 1 {
                room = room.in_steps(step).combine(Op::Multiply, Interval::only(step));
            }
            if plan.is_stdin && plan.has_rule_of_its_own(slot) {
                self.solve_links(slot, self.ranges[slot][0], &mut room);
            }
            let aim = aims.as_ref().map(|aims| aims[slot][0].low);
            let wanted = match (plan.is_size(slot), self.style.is_exact && !plan.has_lists) {
                (true, _) if is_lopsided && Some(slot) != favourite => {
                    between(0, 3, self.random).max(aim.unwrap_or(0))
                }
                (true, _) if is_small_test => between(1, size.min(SMALL_TEST), self.random),
                (true, _) => self.length(aim.unwrap_or(size)),
                (false, true) => {
                    self.lone_number(slot, Interval::new(room.low, room.nearest(size * step)))
                }
                (false, false) => self.lone_number(slot, room),
            };
            let any = between(room.low, room.nearest(room.low + 2 * size), self.random);
            let is_affordable = |it: &i128| !plan.is_size(slot) || *it <= room.low + 2 * size;
            let others = [room.low, room.high, any].into_iter().filter(is_affordable);
            let nearby = NEIGHBOURS.iter().map(|away| room.nearest(wanted) + away * step);
            let mut candidates = nearby.chain(others).filter(|it| room.nearest(*it) == *it);
            let value = candidates.find(|&value| self.fix(slot, value, row))?;
            self.earlier.push(value);
            // A length, or a number with links, is counted later, when it is filled in.
            if plan.is_number(slot) && plan.slots[slot].links.is_empty() {
                self.count(slot, value);
            }
        }
        self.row(row, &|_| None)?;
        self.build_structure(row, &outer);
        if row > 0 {
            self.ranges = outer;
        }
        Some(())
    }

    /// Gives a slot of the row this value, if an input is still possible then.
    fn fix(&mut self, slot: usize, value: i128, row: usize) -> bool {
        // Another slot has often fixed it already, as `n` does a length.
        if self.ranges[slot][0] == Interval::only(value) {
            return true;
        }
        let mut narrowed = self.ranges.clone();
        narrowed[slot][0] = Interval::only(value);
        self.plan.narrow(&mut narrowed, row == 0).then(|| self.ranges = narrowed).is_some()
    }

    /// Whether no item of its list comes after the current place.
    fn is_last_item(&mut self) -> bool {
        let Some((index, list)) = self.place.split_last() else { return true };
        index + 1 == self.input.at_mut(list).items().len()
    }

    fn aims(&mut self, row: usize, sizes: &[usize]) -> Ranges {
        match &self.aimed {
            Some((last, ranges, aims)) if *last == row && *ranges == self.ranges => aims.clone(),
            _ => {
                let aims = self.plan.aim(&self.ranges, sizes, self.style.size, self.style.tests);
                self.aimed = Some((row, self.ranges.clone(), aims.clone()));
                aims
            }
        }
    }

    /// The largest size, up to the wanted one, that all lists can have at once.
    fn balanced_size(&mut self, sizes: &[usize], row: usize) -> i128 {
        let with_half = |size: i128| {
            let mut ranges = self.ranges.clone();
            // Lengths such as n and n - 1 are never quite equal.
            sizes.iter().for_each(|&slot| {
                ranges[slot][0].low = ranges[slot][0].nearest(size.min(ranges[slot][0].high) / 2)
            });
            let cells = |slot: &Slot| {
                slot.lists.iter().map(|&list| 2 * ranges[list][0].low).fold(1, i128::saturating_mul)
            };
            let has_room = |slot: &Slot| slot.lists.len() < 2 || cells(slot) <= self.plan.max_cells;
            let fits =
                self.plan.slots.iter().all(has_room) && self.plan.narrow(&mut ranges, row == 0);
            fits.then_some(ranges)
        };
        let size = self.style.size;
        if let Some(ranges) = with_half(size) {
            // Where two lists share a limit, as the calls of two methods do, each keeps its half.
            if self.style.is_exact {
                self.ranges = ranges;
            }
            return size;
        }
        let smaller = |size: &i128| Some(size * 3 / 4).filter(|size| *size > 0);
        let mut sizes = std::iter::successors(smaller(&size), smaller);
        sizes.find(|size| with_half(*size).is_some()).map_or(1, |size| (size / 2).max(1))
    }

    pub fn length(&mut self, size: i128) -> i128 {
        let is_full = self.style.is_exact || self.random.chance(0.5);
        if is_full { size } else { between(0, size, self.random) }
    }

    fn lone_number(&mut self, slot: usize, room: Interval) -> i128 {
        let Slot { choices, step, is_query_kind, .. } = &self.plan.slots[slot];
        if *is_query_kind {
            return between(room.low, room.high, self.random);
        }
        // Beside long lists, a solution's time depends on numbers such as k most at the ends and in the middle.
        if self.style.is_exact && choices.is_empty() && self.random.chance(0.7) {
            let marks = [room.high, room.high, room.high / 2, room.low];
            return if self.plan.has_lists { self.random.pick(&marks) } else { room.high };
        }
        if choices.is_empty() && !self.earlier.is_empty() && self.random.chance(0.15) {
            let related = numbers::related(&self.earlier, self.random);
            if room.nearest(related) == related && related % step == 0 {
                return related;
            }
        }
        let spread = if self.random.chance(0.2) { Spread::Near } else { self.spread() };
        let mut value = self.value(slot, spread, room);
        // A target is often the sum of several small items.
        if spread == Spread::Near && choices.is_empty() {
            for _ in 0..self.random.pick(&[0, 0, 1, 2]) {
                value += self.draw(spread, room);
            }
        }
        value
    }
}
