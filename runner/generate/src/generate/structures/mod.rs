//! The structures that problem setters use against the usual wrong ideas.
//!
//! An input is first drawn as usual, which fixes its sizes. Then each field is rewritten, by what its
//! type, ranges and facts show it to be. `table` says what a shape means for each kind of field, and
//! `fit` makes the result keep the facts.

mod fit;
mod graphs;
mod grids;
mod nested;
mod networks;
mod scale;
mod sequences;
mod table;
mod targets;
mod words;

use super::fill::Filler;
use super::interval::Interval;
use super::{Form, Ranges, Slot};
use networks::Network;
use scale::Scale;
use sequences::Sequence;
use spec::data::{Data, overwrite};
use spec::fact::{Expr, Fact, Property};
pub use table::{STRUCTURES, Structure};

/// Rewrites the fields of an input or of a test case.
struct Builder<'a, 'b> {
    filler: &'a mut Filler<'b>,
    structure: &'static Structure,
    /// The slot of each field.
    fields: &'b [usize],
    /// The ranges from before the sizes were fixed.
    outer: &'a Ranges,
    /// The fields that are lists of numbers or strings, as far as they are written.
    sequences: Vec<usize>,
    /// How many sequences and grids have been written.
    turn: usize,
    /// Of the first graph.
    nodes: Option<Interval>,
    /// Its edges lead from the last node to the first.
    is_backwards: bool,
}

impl Filler<'_> {
    /// Gives the finished row at the current place the structure of the style, if that has one.
    pub fn build_structure(&mut self, row: usize, outer: &Ranges) {
        let (Some(structure), plan) = (self.style.structure, self.plan) else { return };
        let fields = &plan.slots[row].children;
        let (sequences, turn, nodes, is_backwards) = Default::default();
        Builder { filler: self, structure, fields, outer, sequences, turn, nodes, is_backwards }
            .build();
    }
}

impl Builder<'_, '_> {
    fn build(&mut self) {
        let slots = &self.filler.plan.slots;
        let mut dictionaries = Vec::new();
        for (field, &slot) in self.fields.iter().enumerate() {
            let list = &slots[slot];
            let is_tree = list.properties.iter().any(|it| matches!(it, Property::TreeTable(_)));
            if self.field(field).items().is_empty() || !list.choices.is_empty() || is_tree {
                continue;
            }
            let item = &slots[list.children[0]];
            match (list.form, item.form) {
                (Form::Number | Form::Row, _) | (_, Form::Tree) => {}
                (_, Form::Number) => self.sequence(field),
                (_, Form::Row) => self.rows(field),
                (_, Form::List) => {
                    let cell = item.children[0];
                    let is_plain = slots[cell].form == Form::Number && item.choices.is_empty();
                    if !is_plain || self.collide(field, cell) {
                        continue;
                    }
                    if self.are_words(field) {
                        dictionaries.push(field);
                    } else {
                        self.table(field, cell);
                    }
                }
            }
        }
        dictionaries.into_iter().for_each(|field| self.dictionary(field));
        self.keep_apart();
        self.lone_numbers();
    }

    /// Two sequences with one structure are often equal, which a fact may forbid.
    fn keep_apart(&mut self) {
        let plan = self.filler.plan;
        for fact in &plan.across {
            let Fact::Differs(one, other) = fact else { continue };
            let field_at = |path: &[Expr]| {
                self.sequences
                    .iter()
                    .copied()
                    .find(|&it| Some(self.fields[it]) == plan.slot_at(path))
            };
            let Some((one, other)) = field_at(one).zip(field_at(other)) else { continue };
            if self.field(one).clone() == *self.field(other) {
                let scale = self.scale(self.item_of(other));
                if let Some(last) = self.field(other).numbers_mut().pop() {
                    sequences::change(last, &scale);
                }
            }
        }
    }

    fn field(&mut self, field: usize) -> &mut Data {
        &mut self.filler.input.at_mut(&self.filler.place).items_mut()[field]
    }

    fn item_of(&self, field: usize) -> usize {
        self.filler.plan.item(self.fields[field])
    }

    fn scale(&self, slot: usize) -> Scale {
        Scale::new(&self.filler.plan.slots[slot], self.filler.ranges[slot][0])
    }

    /// Whether it is a number that says nothing of the input's own layout.
    fn is_amount(&self, slot: usize) -> bool {
        let Slot { form, is_count, is_time, is_query_kind, .. } = &self.filler.plan.slots[slot];
        *form == Form::Number && !is_count && !is_time && !is_query_kind
    }

    fn write_sequence(&mut self, cells: Vec<&mut i64>, slot: usize) {
        let mut values = Vec::from_iter(cells.iter().map(|cell| **cell));
        let scale = self.scale(slot);
        self.structure.sequence.write(&mut values, &scale, self.turn, self.filler.random);
        overwrite(cells, values);
    }

    fn sequence(&mut self, field: usize) {
        let slots = &self.filler.plan.slots;
        let item = self.item_of(field);
        let slot = self.fields[field];
        // Parents have their structure from the style's growth.
        if slots[slot].properties.contains(&Property::Parents) {
            let nodes = self.field(field).items().len() as i128;
            self.nodes.get_or_insert(Interval::new(0, nodes - 1));
            return;
        }
        let first = self.sequences.iter().copied().find(|&other| {
            slots[self.fields[other]].form == slots[slot].form
                && slots[self.item_of(other)].is_character == slots[item].is_character
        });
        let mut list = self.field(field).clone();
        match first {
            Some(first) if self.structure.has_copies => list = self.near_copy(first, field),
            _ => {
                // A search for one string in another takes longest if it is half as long.
                if first.is_some()
                    && self.structure.sequence == Sequence::LastChanged
                    && let Data::List(items) = &mut list
                {
                    items.truncate(self.latitude(slot).nearest(items.len() as i128 / 2 + 1) as usize);
                }
                self.write_sequence(list.numbers_mut(), item);
            }
        }
        self.replace(field, list, true);
        self.sequences.push(field);
        self.turn += 1;
    }

    /// The field with as much of another as fits, and at most one change.
    fn near_copy(&mut self, original: usize, field: usize) -> Data {
        let original = self.field(original).clone();
        let scale = self.scale(self.item_of(field));
        let numbers = original.numbers();
        let drawn = self.field(field).clone();
        let length = numbers.len() as i128;
        let fits = self.latitude(self.fields[field]).nearest(length) == length;
        let mut copy = if fits && self.filler.random.chance(0.8) { original } else { drawn };
        let mut cells = copy.numbers_mut();
        let start = self.filler.random.number(0..=numbers.len().saturating_sub(cells.len()));
        for (cell, &number) in cells.iter_mut().zip(numbers[start..].iter().cycle()) {
            **cell = scale.at(scale.rank_of(number).unwrap_or(scale.near(number)));
        }
        let last = cells.len() - 1;
        let one = self.filler.random.number(0..=last);
        let other = self.filler.random.number(0..=last);
        match self.filler.random.number(0..=4) {
            0 => {}
            1 => (*cells[one], *cells[other]) = (*cells[other], *cells[one]),
            2 => sequences::change(cells[one], &scale),
            _ => sequences::change(cells[last], &scale),
        }
        copy
    }

    /// Nodes become the two ends of the graph, and other numbers targets for the first list.
    fn lone_numbers(&mut self) {
        let slots = &self.filler.plan.slots;
        let list = self.sequences.iter().copied().find(|&it| !slots[self.item_of(it)].is_character);
        if list.is_none() && self.nodes.is_none() {
            return;
        }
        let items = list.map_or(Vec::new(), |list| self.field(list).numbers());
        let mut is_first = true;
        for (field, &slot) in self.fields.iter().enumerate() {
            let Slot { choices, step, .. } = &slots[slot];
            if !self.is_amount(slot) || !choices.is_empty() || *step > 1 {
                continue;
            }
            let room = self.latitude(slot);
            let value = match self.nodes {
                Some(nodes) if room.and(nodes) == room => {
                    let is_start = std::mem::replace(&mut is_first, false);
                    if is_start == self.is_backwards { room.high } else { room.low }
                }
                // A toll on each edge would hide what the lightest ones gain.
                _ if items.is_empty()
                    && self.structure.network == Network::Lattice
                    && self.filler.random.chance(0.6) =>
                {
                    room.nearest(0)
                }
                _ if items.is_empty() => continue,
                _ => self.structure.target.value(&items, room, self.filler.random),
            };
            let mut ranges = self.filler.ranges.clone();
            ranges[slot][0] = Interval::only(value);
            if self.filler.plan.narrow(&mut ranges, false) {
                self.filler.ranges[slot][0] = Interval::only(value);
                *self.field(field) = Data::Number(value as i64);
            }
        }
    }
}
