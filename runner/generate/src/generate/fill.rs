//! Fills in one input, from the outside in.

use notation::random::Random;

use super::interval::Interval;
use super::style::Style;
use super::{Form, Plan, Ranges, Recipe, Slot, graph};
use spec::data::Data;
use spec::fact::Op;

/// How far from a value that does not fit its neighbours are tried.
pub const NEIGHBOURS: [i128; 9] = [0, -1, 1, -2, 2, -3, 3, -4, 4];

/// Gives the value that a column's pattern has for the current row.
pub type Drawn<'a> = &'a dyn Fn(usize) -> Option<i128>;

pub struct Filler<'a> {
    pub plan: &'a Plan,
    pub style: Style,
    pub random: &'a mut Random,
    pub ranges: Ranges,
    pub input: Data,
    /// The way to what is being filled.
    pub place: Vec<usize>,
    /// For each slot, how many values it has had, and their sum.
    used: Vec<(i128, i128)>,
    /// The latest row that sizes were chosen for, with its ranges and its aims. The next test case
    /// has the same.
    pub aimed: Option<(usize, Ranges, Ranges)>,
    /// The sizes and lone numbers that the input or test case has so far.
    pub earlier: Vec<i128>,
}

impl Plan {
    /// `None` if it ran into a dead end.
    pub fn fill(&self, recipe: Recipe, attempt: usize, random: &mut Random) -> Option<Data> {
        let mut filler = Filler {
            plan: self,
            style: Style::new(recipe, attempt, self.has_lists, random),
            random,
            ranges: self.ranges.clone(),
            input: Data::Pending,
            place: Vec::new(),
            used: vec![(0, 0); self.slots.len()],
            aimed: None,
            earlier: Vec::new(),
        };
        filler.scope(0)?;
        filler.repair_across();
        Some(filler.input)
    }

    pub fn has_linked_items(&self) -> bool {
        let is_item = |slot: &&Slot| slot.form == Form::Number && !slot.is_single;
        self.slots.iter().filter(is_item).any(|slot| !slot.links.is_empty())
    }

    pub(super) fn is_size(&self, slot: usize) -> bool {
        self.slots[slot].is_count || self.slots[slot].form != Form::Number
    }
}

impl Filler<'_> {
    /// The range for a slot's next value, given its share of a sum and of the input's size.
    pub fn room(&self, slot: usize) -> Interval {
        let Slot { lists, is_summed, children, .. } = &self.plan.slots[slot];
        let [own, sum] = self.ranges[slot];
        let lengths = lists.iter().map(|&list| self.ranges[list][0]);
        let expected = lengths.map(|length| length.high.min(self.style.size.max(length.low)));
        let total = expected.fold(1, i128::saturating_mul).max(1);
        let mut room = own;
        if self.plan.is_size(slot) {
            let row = children.first().filter(|&&item| !self.plan.is_number(item));
            let inner = row.map_or(1, |&row| self.ranges[row][0].low.max(1));
            // Each part of a sum takes some of it, so a small sum leaves room for few.
            let summed = self.plan.slots.iter().zip(&self.ranges).filter(|(part, [own, _])| {
                part.is_summed && own.low > 0 && part.lists.last() == Some(&slot)
            });
            let cells = summed
                .map(|(_, [own, sum])| sum.high / own.low)
                .fold(self.plan.capacity(children.first().copied()), i128::min);
            room.high = own.nearest(cells / total / inner);
        }
        if *is_summed {
            let (done, so_far) = self.used[slot];
            let left = (total - done - 1).max(0);
            let rest = Interval::only(left).combine(Op::Multiply, own);
            let mut share =
                Interval::new(sum.low - so_far - rest.high, sum.high - so_far - rest.low);
            // One item must not use up what the others should have.
            let fair = own.low + 2 * (share.high - own.low) / (left + 1) + 1;
            share.high = share.high.min(share.low.max(fair));
            room = room.and(share);
            if room.is_empty() {
                room = Interval::only(own.nearest(share.high));
            }
        }
        room
    }

    pub fn count(&mut self, slot: usize, value: i128) {
        let (values, sum) = &mut self.used[slot];
        *values += 1;
        *sum += value;
    }

    pub fn uncount(&mut self, slot: usize, value: i128) {
        let (values, sum) = &mut self.used[slot];
        *values -= 1;
        *sum -= value;
    }

    /// Works on one item of the current place. The place is the same afterwards, also at a dead end.
    pub fn within<T>(&mut self, index: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        self.place.push(index);
        let result = work(self);
        self.place.pop();
        result
    }

    pub fn row(&mut self, row: usize, drawn: Drawn<'_>) -> Option<()> {
        let columns = &self.plan.slots[row].children;
        *self.input.at_mut(&self.place) = Data::List(vec![Data::Pending; columns.len()]);
        for (index, &column) in columns.iter().enumerate() {
            self.within(index, |filler| filler.part(column, drawn))?;
        }
        self.repair(row);
        Some(())
    }

    pub fn part(&mut self, slot: usize, drawn: Drawn<'_>) -> Option<()> {
        let Slot { form, path, choices, links, is_time, .. } = &self.plan.slots[slot];
        let range = self.ranges[slot][0];
        let data = match form {
            Form::Number if *is_time => {
                Data::Number(self.random.number(0..=1 << 30) + drawn(slot).unwrap_or(0) as i64)
            }
            Form::Number if range.width() == 1 && links.is_empty() => {
                Data::Number(range.low as i64)
            }
            Form::Number => {
                let wanted = drawn(slot).unwrap_or_else(|| self.usual_value(slot, range));
                Data::Number(self.settle(slot, wanted)? as i64)
            }
            _ if !choices.is_empty() => self.random.pick(choices),
            Form::Row if self.plan.has_counts(slot) && path.len() > 1 => return self.scope(slot),
            Form::Row => return self.row(slot, drawn),
            Form::List | Form::Tree => return self.list(slot),
        };
        *self.input.at_mut(&self.place) = data;
        Some(())
    }

    fn list(&mut self, slot: usize) -> Option<()> {
        let plan = self.plan;
        let item = plan.item(slot);
        let wanted = self.length(self.style.size);
        let length = self.settle(slot, wanted)? as usize;
        // Each column of the list gets a pattern of its own.
        let Slot { form, children, links, is_summed, .. } = &plan.slots[item];
        let columns = if *form == Form::Row { &children[..] } else { &[item] };
        let mut patterns: Vec<(usize, Vec<i128>)> = Vec::new();
        for &column in columns.iter().filter(|&&column| plan.is_number(column)) {
            let values = if plan.slots[column].is_time {
                // Sometimes all calls of one method come before those of the next.
                vec![if self.random.chance(0.15) { (column as i128) << 30 } else { 0 }; length]
            } else {
                self.column(column, length)
            };
            patterns.push((column, values));
        }
        let is_free = *form == Form::Number && links.is_empty() && !is_summed;
        let items = if is_free {
            patterns[0].1.iter().map(|&value| Data::Number(value as i64)).collect()
        } else {
            vec![Data::Pending; length]
        };
        *self.input.at_mut(&self.place) = match plan.slots[slot].form {
            Form::Tree => {
                Data::Tree(graph::binary_tree(items, self.growth_of(slot), self.random).into())
            }
            _ => Data::List(items),
        };
        if !is_free {
            for index in 0..length {
                let drawn = |column| Some(patterns.iter().find(|it| it.0 == column)?.1[index]);
                self.within(index, |filler| filler.part(item, &drawn))?;
            }
        }
        self.plant_words(slot);
        self.repair(slot);
        Some(())
    }

    /// A value for the current place, as near to `wanted` as what is already there allows.
    pub fn settle(&mut self, slot: usize, wanted: i128) -> Option<i128> {
        let is_number = self.plan.is_number(slot);
        let Slot { links, is_summed, choices, step, .. } = &self.plan.slots[slot];
        if is_number && !is_summed && (links.is_empty() || self.keeps_links(slot, wanted)) {
            return Some(wanted);
        }
        let own = self.ranges[slot][0];
        let mut room = if own.width() == 1 { own } else { self.room(slot) };
        self.solve_links(slot, own, &mut room);
        if room.is_empty() {
            // No value within its share of the size keeps the links, so the share is given up.
            room = own;
            self.solve_links(slot, own, &mut room);
            room.high = room.high.min(room.low + self.style.size);
        }
        let is_redrawn = is_number && !room.is_empty() && !room.contains(wanted);
        let start = if is_redrawn { self.usual_value(slot, room) } else { room.nearest(wanted) };
        let is_choice = |value: i128| {
            !is_number || choices.is_empty() || choices.contains(&Data::Number(value as i64))
        };
        let nearby = NEIGHBOURS.iter().map(|away| start + away * step);
        let mut candidates = nearby.filter(|&value| room.contains(value) && is_choice(value));
        let value = candidates.find(|&value| self.keeps_links(slot, value))?;
        self.count(slot, value);
        Some(value)
    }
}
