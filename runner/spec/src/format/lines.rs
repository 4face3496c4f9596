//! Writes an input with exactly the lines of its layout, since many programs read by line.

use notation::Type;

use super::field::{Field, columns_of, parts};
use super::form::Decimals;
use super::stdin::write_word;
use crate::data::Data;

pub fn write(whole: &Field, data: &Data, decimals: &Decimals) -> String {
    let mut writer = Writer { out: String::new(), is_in_line: false, decimals, variable: "" };
    writer.write(whole, data);
    writer.end_line();
    writer.out
}

struct Writer<'a> {
    decimals: &'a Decimals,
    /// The name of what is being written.
    variable: &'a str,
    out: String,
    /// A list with no items starts a line too, which stays empty.
    is_in_line: bool,
}

impl<'a> Writer<'a> {
    fn start_word(&mut self) {
        if !self.out.is_empty() && !self.out.ends_with('\n') {
            self.out.push(' ');
        }
        self.is_in_line = true;
    }

    fn end_line(&mut self) {
        if std::mem::take(&mut self.is_in_line) {
            self.out.push('\n');
        }
    }

    fn write(&mut self, field: &'a Field, data: &Data) {
        match field {
            Field::LineBreak => self.end_line(),
            Field::Word(kind) => self.word(kind, data),
            Field::Variable { name, field, .. } => {
                self.variable = name;
                self.write(field, data);
            }
            Field::Tuple(fields) => {
                let mut items = data.items().iter();
                for field in fields {
                    if matches!(field, Field::LineBreak) {
                        self.end_line();
                    } else if let Some(item) = items.next() {
                        self.write(field, item);
                    }
                }
            }
            Field::Choice(alternatives) => {
                let kind = data.items().first().and_then(Data::number).unwrap_or(0);
                let Some(alternative) = alternatives.get(kind as usize) else { return };
                self.start_word();
                self.out += &alternative.tag;
                let mut places = columns_of(alternatives).places.swap_remove(kind as usize);
                places.reverse();
                for field in &alternative.fields {
                    if matches!(field, Field::LineBreak) {
                        self.end_line();
                    } else if let Some(item) = places.pop().and_then(|at| data.items().get(at)) {
                        self.write(field, item);
                    }
                }
            }
            Field::List { item, .. } => self.list(item, data.items()),
        }
    }

    fn word(&mut self, kind: &Type, data: &Data) {
        self.start_word();
        match (kind, data) {
            (Type::Float, Data::Number(number)) => {
                self.out += &self.decimals.of(self.variable).text(*number)
            }
            _ => write_word(kind, data, &mut self.out),
        }
    }

    fn list(&mut self, item: &'a Field, items: &[Data]) {
        // A group that starts within a line stays on it, as the pairs do in `k (a b)[k]`.
        let shares_a_line = match item {
            Field::Word(_) => true,
            Field::Tuple(fields) => self.is_in_line && parts(fields).count() == fields.len(),
            _ => false,
        };
        if shares_a_line {
            self.is_in_line = true;
            items.iter().for_each(|data| self.write(item, data));
            return;
        }
        self.end_line();
        for data in items {
            self.write(item, data);
            self.end_line();
        }
    }
}
