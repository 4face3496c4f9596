//! Writes the text of a stdin input.

use notation::Type;

use super::decimals::Decimals;
use super::declarations::kind_of;
use super::field::{Field, Length};
use super::kinds::character;
use super::queries::columns_of;
use crate::data::{Data, FLOAT_SCALE};

/// With exactly the lines of its layout, since many programs read by line.
pub fn by_lines(whole: &Field, data: &Data, decimals: &Decimals) -> String {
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
            Field::Tuple(fields) => self.tuple(fields, data.items().iter()),
            Field::Choice(alternatives) => {
                let kind = data.items().first().and_then(Data::number).unwrap_or(0);
                let Some(alternative) = alternatives.get(kind as usize) else { return };
                self.start_word();
                self.out += &alternative.tag;
                let places = columns_of(alternatives).places.swap_remove(kind as usize);
                let items = places.into_iter().map_while(|at| data.items().get(at));
                self.tuple(&alternative.fields, items);
            }
            Field::List { item, length } => {
                let shares_a_line = item.shares_a_line(self.is_in_line);
                self.list(item, data.items());
                if let Length::Until(closing) = length {
                    self.start_word();
                    self.out += &closing.join(" ");
                    if !shares_a_line {
                        self.end_line();
                    }
                }
            }
        }
    }

    fn tuple<'d>(&mut self, fields: &'a [Field], mut items: impl Iterator<Item = &'d Data>) {
        for field in fields {
            if matches!(field, Field::LineBreak) {
                self.end_line();
            } else if let Some(item) = items.next() {
                self.write(field, item);
            }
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
        if item.shares_a_line(self.is_in_line) {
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

/// For fields that do not say where lines end. Numbers in a row share a line, and each list and
/// each string starts a new one.
pub fn by_types(whole: &Field, data: &Data) -> String {
    let mut out = String::new();
    append(whole, data, &mut out);
    end_line(&mut out);
    out
}

fn end_line(out: &mut String) {
    out.truncate(out.trim_end().len());
    if !out.is_empty() {
        out.push('\n');
    }
}

fn write_word(kind: &Type, data: &Data, out: &mut String) {
    let number = data.number().unwrap_or(0);
    match kind {
        Type::Text => out.extend(data.items().iter().map(character)),
        Type::Char => out.push(character(data)),
        Type::Float => *out += &(number as f64 / FLOAT_SCALE as f64).to_string(),
        _ => notation::Write::write(&number, out),
    }
}

fn append(field: &Field, data: &Data, out: &mut String) {
    match field {
        Field::Word(kind) => {
            write_word(kind, data, out);
            out.push(' ');
        }
        Field::LineBreak | Field::Choice(_) => *out += &by_lines(field, data, &Decimals::default()),
        Field::Variable { field, .. } if matches!(**field, Field::Word(Type::Text)) => {
            end_line(out);
            append(field, data, out);
            end_line(out);
        }
        Field::Variable { field, .. } => append(field, data, out),
        Field::Tuple(fields) => {
            fields.iter().zip(data.items()).for_each(|(field, data)| append(field, data, out))
        }
        Field::List { item, length } => {
            if *length == Length::Prefixed {
                *out += &data.items().len().to_string();
            }
            end_line(out);
            let shares_a_line =
                matches!(kind_of(item), Type::Integer(_) | Type::Float | Type::Char);
            for data in data.items() {
                append(item, data, out);
                if !shares_a_line {
                    end_line(out);
                }
            }
            end_line(out);
        }
    }
}
