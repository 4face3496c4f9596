//! Tells what a list of tuples or of lists is, and writes the structure for that.

use super::grids::{Grid, KINDS_OF_CELL};
use super::sequences::{HASH_BLOCK, Sequence};
use super::words::Dictionary;
use super::{Builder, Structure};
use crate::generate::Form;
use spec::data::Data;
use spec::fact::Property;

/// Strings that may be longer than this are texts in their own right, and not words.
const LONGEST_WORD: i128 = 2000;

impl Builder<'_, '_> {
    /// A list of tuples: edges, calls, or anything else, whose columns are then sequences.
    pub fn rows(&mut self, field: usize) {
        let plan = self.filler.plan;
        let slots = &plan.slots;
        let list = &slots[self.fields[field]];
        let columns = &slots[self.item_of(field)].children;
        // A test case has been built by itself.
        if plan.has_counts(self.item_of(field)) {
            return;
        }
        // On stdin, each line of a maze is a row with one string.
        if let [line] = columns[..]
            && let Some(&cell) = slots[line].children.first()
            && slots[line].choices.is_empty()
            && self.filler.ranges[line][0].width() == 1
            && slots[cell].is_character
            && self.scale(cell).count <= KINDS_OF_CELL
            && self.structure.grid != Grid::Open
        {
            return self.grid(field, cell, false);
        }
        let are_calls = plan.are_calls(self.fields[field]);
        if !are_calls && let Some((column, nodes)) = self.ends_of_edges(list) {
            return self.edge_list(field, column, nodes);
        }
        if list.is_graph() {
            return;
        }
        let sequence = self.structure.sequence;
        let has_runs = !matches!(sequence, Sequence::Drawn | Sequence::AgainstLowerMedian);
        let mut rows = self.field(field).clone();
        for (index, &column) in columns.iter().enumerate() {
            let cells = rows.items_mut().iter_mut().map(|row| &mut row.items_mut()[index]);
            let own = &slots[column];
            if self.is_amount(column) {
                self.write_sequence(cells.flat_map(Data::numbers_mut).collect(), column);
            } else if own.is_time && has_runs {
                // Each method has one long run. Those that are given more come first, since they
                // tend to store what the others ask for.
                let run = (16 - columns.len().min(16) as i64) * 64 + field as i64;
                (0..).zip(cells).for_each(|(at, time)| *time = Data::Number((run << 30) + at));
            } else if own.form == Form::List && own.choices.is_empty() {
                if self.is_amount(own.children[0]) && own.properties.is_empty() {
                    for cell in cells {
                        self.write_sequence(cell.numbers_mut(), own.children[0]);
                        // Strings with one hash have to differ.
                        self.turn += usize::from(sequence == Sequence::AgainstMedianOrHash);
                    }
                }
                self.turn += 1;
            }
        }
        self.replace(field, rows, true);
    }

    /// Gives the first two strings of a list the same hash, if the structure is for that and they are
    /// long enough. Says whether it did.
    pub fn collide(&mut self, field: usize, cell: usize) -> bool {
        let is_text = self.filler.plan.slots[cell].is_character;
        if self.structure.sequence != Sequence::AgainstMedianOrHash || !is_text {
            return false;
        }
        let mut list = self.field(field).clone();
        let [one, other, ..] = list.items_mut() else { return false };
        let length = one.items().len();
        if length < HASH_BLOCK {
            return false;
        }
        // The shorter length keeps a limit on the sum of all.
        if other.items().len() < length {
            one.clone_from(other);
        } else {
            other.clone_from(one);
        }
        for string in [one, other] {
            self.write_sequence(string.numbers_mut(), cell);
            self.turn += 1;
        }
        self.replace(field, list, true);
        true
    }

    /// Whether a list of strings is no picture.
    pub fn are_words(&self, field: usize) -> bool {
        let slots = &self.filler.plan.slots;
        let row = self.item_of(field);
        let cell = slots[row].children[0];
        let lengths = self.filler.ranges[row][0];
        let properties = &slots[self.fields[field]].properties;
        let are_distinct = properties.iter().any(|it| matches!(it, Property::Distinct(_)));
        let is_text = |slot: &usize| {
            slots[*slot].form == Form::List && slots[slots[*slot].children[0]].is_character
        };
        let is_as_long = |slot: &usize| is_text(slot) && self.filler.plan.is_tied(*slot);
        slots[cell].is_character
            && (lengths.high <= LONGEST_WORD || self.fields.iter().any(is_text))
            && (are_distinct || lengths.width() > 1 || self.fields.iter().any(is_as_long))
    }

    /// A list of lists of numbers or characters.
    pub fn table(&mut self, field: usize, cell: usize) {
        let is_ragged = self.filler.ranges[self.item_of(field)][0].width() > 1;
        if self.are_adjacency_lists(field) {
            return self.adjacency_lists(field);
        }
        if self.is_adjacency_matrix(field, cell) {
            return self.adjacency_matrix(field, cell);
        }
        self.grid(field, cell, is_ragged);
    }

    fn grid(&mut self, field: usize, cell: usize, is_ragged: bool) {
        let scale = self.scale(cell);
        let mut table = self.field(field).clone();
        let rows = table.items_mut();
        let width = rows.iter().map(|row| row.numbers().len()).max().unwrap_or(0);
        let filled: usize = rows.iter().map(|row| row.numbers().len()).sum();
        if (is_ragged && scale.is_text) || width == 0 || rows.len() * width > 4 * filled {
            rows.iter_mut().for_each(|row| self.write_sequence(row.numbers_mut(), cell));
        } else {
            let Structure { grid, is_zero_open, .. } = *self.structure;
            let cells = grid.cells([rows.len(), width], &scale, is_zero_open, self.filler.random);
            for (row, values) in rows.iter_mut().zip(cells.chunks(width)) {
                row.set_numbers(values.iter().copied());
            }
        }
        self.replace(field, table, true);
        self.turn += 1;
    }

    pub fn dictionary(&mut self, field: usize) {
        let slots = &self.filler.plan.slots;
        let word = self.item_of(field);
        let scale = self.scale(slots[word].children[0]);
        let mut texts = self.sequences.clone();
        texts.retain(|&text| slots[self.item_of(text)].is_character);
        let words = Vec::from_iter(self.field(field).items().iter().map(Data::numbers));
        let is_linked = !slots[word].links.is_empty();
        let longest = words.iter().map(Vec::len).max().unwrap_or(0);
        let mut dictionary = Dictionary {
            words,
            texts: texts.iter().map(|&text| self.field(text).numbers()).collect(),
            scale: &scale,
            shortest: if is_linked { longest } else { self.filler.ranges[word][0].low as usize },
            fewest: self.latitude(self.fields[field]).low as usize,
        };
        dictionary.build(self.structure.words, self.filler.random);
        let words = dictionary.words.into_iter().map(Data::list);
        self.replace(field, Data::List(words.collect()), true);
        for (text, letters) in texts.into_iter().zip(dictionary.texts) {
            self.replace(text, Data::list(letters), true);
        }
    }
}
