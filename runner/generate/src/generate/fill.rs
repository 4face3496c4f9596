//! Fills in one input, from the outside in.

use notation::random::Random;

use super::interval::Interval;
use super::style::Style;
use super::{Form, Plan, Ranges, Recipe, Slot, graph};
use spec::data::Data;
use spec::fact::Op;

/// How far from a value that does not fit its neighbours are tried.
pub const NEIGHBOURS: [i128; 9] = [0, -1, 1, -2, 2, -3, 3, -4, 4];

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
        let style = Style::new(recipe, attempt, self.has_lists, random);
        let used = vec![(0, 0); self.slots.len()];
        let mut filler = Filler {
            plan: self,
            style,
            random,
            ranges: self.ranges.clone(),
            input: Data::Pending,
            place: Vec::new(),
            used,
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
        let (Slot { lists, form, is_summed, is_count, children, .. }, [own, sum]) =
            (&self.plan.slots[slot], self.ranges[slot]);
        let total = lists
            .iter()
            .map(|&list| {
                self.ranges[list][0].high.min(self.style.size.max(self.ranges[list][0].low))
            })
            .fold(1, i128::saturating_mul)
            .max(1);
        let mut room = own;
        if *form != Form::Number || *is_count {
            let inner = children
                .first()
                .filter(|&&item| self.plan.slots[item].form != Form::Number)
                .map_or(1, |&item| self.ranges[item][0].low.max(1));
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
            share.high = share
                .high
                .min(share.low.max(own.low + 2 * (share.high - own.low) / (left + 1) + 1));
            room = Some(room.and(share))
                .filter(|room| !room.is_empty())
                .unwrap_or(Interval::only(own.nearest(share.high)));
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

    /// `drawn` gives the value that a column's pattern has for this row.
    pub fn row(&mut self, row: usize, drawn: &mut dyn FnMut(usize) -> Option<i128>) -> Option<()> {
        let columns = &self.plan.slots[row].children;
        *self.input.at_mut(&self.place) = Data::List(vec![Data::Pending; columns.len()]);
        for (index, &column) in columns.iter().enumerate() {
            self.within(index, |filler| filler.part(column, drawn))?;
        }
        self.repair(row);
        Some(())
    }

    pub fn part(
        &mut self,
        slot: usize,
        drawn: &mut dyn FnMut(usize) -> Option<i128>,
    ) -> Option<()> {
        let Slot { form, choices, children, is_time, .. } = &self.plan.slots[slot];
        let is_fixed = self.ranges[slot][0].width() == 1;
        let data = match form {
            Form::Number if *is_time => {
                Data::Number(self.random.number(0..=1 << 30) + drawn(slot).unwrap_or(0) as i64)
            }
            Form::Number if is_fixed && self.plan.slots[slot].links.is_empty() => {
                Data::Number(self.ranges[slot][0].low as i64)
            }
            Form::Number => {
                let wanted = drawn(slot).unwrap_or_else(|| {
                    self.style.value(
                        slot,
                        self.style.spread(self.random),
                        self.ranges[slot][0],
                        self.plan,
                        self.random,
                    )
                });
                Data::Number(self.settle(slot, wanted)? as i64)
            }
            _ if !choices.is_empty() => self.random.pick(choices),
            Form::Row
                if children.iter().any(|&column| self.plan.slots[column].is_count)
                    && self.plan.slots[slot].path.len() > 1 =>
            {
                return self.scope(slot);
            }
            Form::Row => return self.row(slot, drawn),
            Form::List | Form::Tree => return self.list(slot),
        };
        *self.input.at_mut(&self.place) = data;
        Some(())
    }

    fn list(&mut self, slot: usize) -> Option<()> {
        let plan = self.plan;
        let item = self.plan.slots[slot].children[0];
        let wanted = self.length(self.style.size);
        let length = self.settle(slot, wanted)? as usize;
        // Each column of the list gets a pattern of its own.
        let columns = if plan.slots[item].form == Form::Row {
            &plan.slots[item].children[..]
        } else {
            &[item]
        };
        let mut patterns: Vec<(usize, Vec<i128>)> = Vec::new();
        for &column in columns.iter().filter(|&&column| plan.slots[column].form == Form::Number) {
            let values = if plan.slots[column].is_time {
                // Sometimes all calls of one method come before those of the next.
                vec![if self.random.chance(0.15) { (column as i128) << 30 } else { 0 }; length]
            } else {
                self.style.column(column, self.ranges[column][0], length, plan, self.random)
            };
            patterns.push((column, values));
        }
        let is_free = plan.slots[item].form == Form::Number
            && plan.slots[item].links.is_empty()
            && !plan.slots[item].is_summed;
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
                let mut drawn =
                    |column| Some(patterns.iter().find(|(own, _)| *own == column)?.1[index]);
                self.within(index, |filler| filler.part(item, &mut drawn))?;
            }
        }
        self.plant_words(slot);
        self.repair(slot);
        Some(())
    }

    /// A value for the current place, as near to `wanted` as what is already there allows.
    pub fn settle(&mut self, slot: usize, wanted: i128) -> Option<i128> {
        let plan = self.plan;
        let is_number = self.plan.slots[slot].form == Form::Number;
        let Slot { links, is_summed, .. } = &plan.slots[slot];
        if is_number
            && !is_summed
            && (links.is_empty()
                || self.solve_links(slot, Interval::only(wanted), &mut { Interval::ANY }))
        {
            return Some(wanted);
        }
        let mut room =
            if self.ranges[slot][0].width() == 1 { self.ranges[slot][0] } else { self.room(slot) };
        self.solve_links(slot, self.ranges[slot][0], &mut room);
        if room.is_empty() {
            // No value within its share of the size keeps the links, so the share is given up.
            room = self.ranges[slot][0];
            self.solve_links(slot, room, &mut room);
            room.high = room.high.min(room.low + self.style.size);
        }
        let redraw = |filler: &mut Self| {
            filler.style.value(slot, filler.style.spread(filler.random), room, plan, filler.random)
        };
        let start = if is_number && room.nearest(wanted) != wanted && !room.is_empty() {
            redraw(self)
        } else {
            room.nearest(wanted)
        };
        let is_choice = |value: i128| {
            !is_number
                || plan.slots[slot].choices.is_empty()
                || plan.slots[slot].choices.contains(&Data::Number(value as i64))
        };
        let mut candidates = NEIGHBOURS
            .iter()
            .map(|away| start + away * plan.slots[slot].step)
            .filter(|&value| room.low <= value && value <= room.high && is_choice(value));
        let value = candidates
            .find(|&value| self.solve_links(slot, Interval::only(value), &mut { room }))?;
        self.count(slot, value);
        Some(value)
    }
}
