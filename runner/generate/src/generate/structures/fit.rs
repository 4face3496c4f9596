//! How far a structure may change what was drawn, and how the result is made to keep the facts.

use super::Builder;
use crate::generate::fill::Filler;
use crate::generate::interval::Interval;
use crate::generate::{Form, Plan};
use spec::data::Data;

impl Plan {
    /// Whether a comparison ties the slot to the items of a list, which are already there.
    fn limits_items(&self, slot: usize) -> bool {
        self.links.iter().any(|(link, conditions)| {
            let sides = conditions.iter().chain([link]).flat_map(|it| &it.sides);
            let slots = Vec::from_iter(sides.flat_map(|side| self.slots_in(side)));
            let is_item = |other: &usize| {
                let other = &self.slots[*other];
                !other.is_single && other.lists != self.slots[slot].lists
            };
            slots.contains(&slot) && slots.iter().any(is_item)
        })
    }

    /// Whether the slot or one within it has values that must be solved for one by one.
    fn has_linked_numbers(&self, slot: usize) -> bool {
        let own = &self.slots[slot];
        match own.form {
            Form::Number => own.is_summed || !own.links.is_empty(),
            _ => own.children.iter().any(|&child| self.has_linked_numbers(child)),
        }
    }
}

impl Builder<'_, '_> {
    /// The range of a length or a lone number while all the others stay as they are.
    pub fn latitude(&self, slot: usize) -> Interval {
        let plan = self.filler.plan;
        let now = &self.filler.ranges;
        if plan.slots[slot].is_summed || plan.is_tied(slot) || plan.limits_items(slot) {
            return now[slot][0];
        }
        let mut ranges = now.clone();
        ranges[slot][0] = self.outer[slot][0];
        if plan.narrow(&mut ranges, false) { ranges[slot][0] } else { now[slot][0] }
    }

    /// Puts a list in the place of a field. If it cannot keep the links, the old one stays.
    pub fn replace(&mut self, field: usize, new: Data, needs_repair: bool) {
        let slot = self.fields[field];
        let filler = &mut *self.filler;
        let length = Interval::only(new.items().len() as i128);
        filler.place.push(field);
        let old = std::mem::replace(filler.input.at_mut(&filler.place), new);
        let mut fits = true;
        if filler.plan.has_linked_numbers(slot) {
            let wanted = filler.input.at_mut(&filler.place).clone();
            filler.take_back(slot, &old);
            blank(filler.input.at_mut(&filler.place));
            fits = filler.write_near(slot, &wanted).is_some();
        }
        if fits {
            if filler.plan.slots[slot].form != Form::Row {
                filler.ranges[slot][0] = length;
            }
            if needs_repair {
                filler.repair_within(slot);
            }
        } else {
            *filler.input.at_mut(&filler.place) = old;
        }
        filler.place.pop();
    }
}

impl Filler<'_> {
    /// Takes numbers out of the sums that they were counted in.
    fn take_back(&mut self, slot: usize, data: &Data) {
        let own = &self.plan.slots[slot];
        if let (true, Some(number)) = (own.is_summed, data.number()) {
            self.uncount(slot, number.into());
        }
        for (&child, item) in own.children.iter().cycle().zip(data.items()) {
            self.take_back(child, item);
        }
    }

    /// Fills the current place with numbers as near to the wanted ones as the links allow.
    fn write_near(&mut self, slot: usize, wanted: &Data) -> Option<()> {
        if let Some(number) = wanted.number() {
            let value = self.settle(slot, number.into())?;
            *self.input.at_mut(&self.place) = Data::Number(value as i64);
        }
        let children = self.plan.slots[slot].children.iter().cycle();
        for (index, (&child, item)) in children.zip(wanted.items()).enumerate() {
            self.within(index, |filler| filler.write_near(child, item))?;
        }
        Some(())
    }

    /// Repairs the items of the list at the current place, and then the list.
    fn repair_within(&mut self, slot: usize) {
        let plan = self.plan;
        let item = plan.item(slot);
        if plan.slots[slot].form == Form::List && !plan.slots[item].properties.is_empty() {
            for index in 0..self.input.at_mut(&self.place).items().len() {
                self.within(index, |filler| filler.repair(item));
            }
        }
        self.repair(slot);
    }
}

fn blank(data: &mut Data) {
    match data {
        Data::Number(_) => *data = Data::Pending,
        _ => data.items_mut().iter_mut().for_each(blank),
    }
}
