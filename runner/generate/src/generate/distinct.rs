//! Makes rows differ in a list whose length is already written, so that none may be left out.

use std::collections::HashSet;

use super::fill::{Drawn, Filler};
use super::interval::Interval;
use super::slots::has_bare_index;
use super::{Form, Plan, Ranges};
use spec::data::Data;
use spec::fact::{Op, Relation};

/// For one row, where free ones are plenty.
const REDRAWS: usize = 64;

impl Plan {
    /// The slots of these columns of a row, or with none, of all its columns.
    pub(super) fn columns(&self, row: usize, columns: &[usize]) -> Vec<usize> {
        let children = &self.slots[row].children;
        match columns {
            _ if self.slots[row].form != Form::Row => vec![row],
            [] => children.clone(),
            _ => columns.iter().filter_map(|&column| children.get(column).copied()).collect(),
        }
    }

    /// Whether a bound says that the first column is below the second, or at most the second.
    pub(super) fn order_of(&self, columns: [usize; 2]) -> Option<Relation> {
        let mut orders = self.bounds.iter().filter(|bound| bound.relation.is_order());
        let places = columns.map(|column| Some((column, 0)));
        let found = orders.find(|it| it.sides.each_ref().map(|side| self.place_of(side)) == places);
        found.map(|bound| bound.relation)
    }

    /// Whether a rule such as `a[i][j] != i` says more of a slot's values than its range does.
    pub(super) fn has_rule_of_its_own(&self, slot: usize) -> bool {
        let mut links = self.slots[slot].links.iter().map(|(link, _)| &self.links[*link].0);
        links.any(|link| link.sides.iter().any(has_bare_index))
    }

    /// At most how many different values some columns can have together.
    pub(super) fn variety(&self, columns: &[usize], ranges: &Ranges) -> i128 {
        let of = |&slot: &usize| match self.slots[slot].choices.len() {
            _ if self.slots[slot].form != Form::Number => Interval::ANY.high,
            0 => ranges[slot][0].width(),
            choices => choices as i128,
        };
        let all = columns.iter().map(of).fold(1, i128::saturating_mul);
        match *columns {
            [low, high] if self.order_of([low, high]).is_some() => {
                let side = Interval::only(of(&low).max(of(&high)));
                let twice = side.combine(Op::Multiply, Interval::only(side.low + 1));
                all.min(twice.high / 2)
            }
            _ => all,
        }
    }
}

impl Filler<'_> {
    /// Draws each repeated row of the list at the current place again. With no `columns`, whole rows
    /// are compared.
    pub fn redraw_repeated_rows(&mut self, list: usize, columns: &[usize]) {
        let plan = self.plan;
        let item = plan.item(list);
        let key = |row: &Data| row.key(columns);
        let rows = self.input.at_mut(&self.place).items();
        let mut seen = HashSet::with_capacity(rows.len());
        let count = rows.len();
        let repeated = Vec::from_iter((0..count).filter(|&at| !seen.insert(key(&rows[at]))));
        if repeated.is_empty() {
            return;
        }
        let slots = plan.columns(item, columns);
        let mut pool = self.all_keys(&slots, 8 * count as i128 + 64);
        let tries = pool.as_ref().map_or(REDRAWS, Vec::len);
        let plain = self.style.plain();
        let style = std::mem::replace(&mut self.style, plain);
        for at in repeated {
            let is_mended = (0..tries).any(|_| {
                let values = pool.as_mut().and_then(Vec::pop).unwrap_or_default();
                let drawn = |slot| values.get(slots.iter().position(|it| *it == slot)?).copied();
                self.within(at, |filler| {
                    filler.redraw(item, &drawn)
                        && seen.insert(key(filler.input.at_mut(&filler.place)))
                })
            });
            if !is_mended {
                break;
            }
        }
        self.style = style;
    }

    /// Fills the current place again. At a dead end, what was there comes back whole.
    fn redraw(&mut self, slot: usize, drawn: Drawn<'_>) -> bool {
        let old = self.input.at_mut(&self.place).clone();
        let ranges = self.ranges.clone();
        let is_filled = self.part(slot, drawn).is_some();
        if !is_filled {
            *self.input.at_mut(&self.place) = old;
            self.ranges = ranges;
        }
        is_filled
    }

    /// Every combination of the slots' values in a random order, if there are no more than `most`.
    fn all_keys(&mut self, slots: &[usize], most: i128) -> Option<Vec<Vec<i128>>> {
        let mut keys = vec![Vec::new()];
        for &slot in slots {
            let range = self.ranges[slot][0];
            let own = &self.plan.slots[slot];
            let is_range = own.form == Form::Number && own.choices.is_empty();
            if !is_range || range.width() * keys.len() as i128 > most {
                return None;
            }
            let longer =
                |key: Vec<i128>| (range.low..=range.high).map(move |it| [&key[..], &[it]].concat());
            keys = keys.into_iter().flat_map(longer).collect();
        }
        Some(self.random.shuffled(keys))
    }
}
