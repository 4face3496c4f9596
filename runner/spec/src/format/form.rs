//! What a stdin input must be like beyond its facts: a query has just the columns of its kind, and a
//! decimal has no more digits than the samples show.

use std::collections::HashMap;

use notation::Type;

use super::field::{Field, columns_of, parts};
use super::{Format, Layout, stdin};
use crate::data::{Data, FLOAT_SCALE};
use crate::fact::Expr;

/// For a decimal that no sample shows.
const USUAL_DIGITS: Digits = Digits { least: 0, most: 2 };

/// How many digits the samples have after a variable's decimal point.
#[derive(Clone, Copy)]
pub struct Digits {
    pub least: usize,
    pub most: usize,
}

/// By the name of the variable.
#[derive(Clone, Default)]
pub struct Decimals(HashMap<String, Digits>);

impl Decimals {
    pub fn note(&mut self, variable: &str, word: &str) {
        let count = word.split_once('.').map_or(0, |(_, digits)| digits.len());
        let digits = self.0.entry(variable.into()).or_insert(Digits { least: count, most: count });
        *digits = Digits { least: digits.least.min(count), most: digits.most.max(count) };
    }

    pub fn of(&self, variable: &str) -> Digits {
        self.0.get(variable).copied().unwrap_or(USUAL_DIGITS)
    }
}

impl Digits {
    /// The distance between neighbouring values, as they are held.
    fn step(self) -> i64 {
        (FLOAT_SCALE / 10i64.pow(self.most.min(9) as u32)).max(1)
    }

    /// Where all samples have equally many digits, a program may count on that.
    pub fn text(self, number: i64) -> String {
        let scale = FLOAT_SCALE.unsigned_abs();
        let (whole, part) = (number.unsigned_abs() / scale, number.unsigned_abs() % scale);
        let part = format!("{part:0width$}", width = scale.ilog10() as usize);
        let part = format!("{:0<width$}", part.trim_end_matches('0'), width = self.least);
        let (sign, point) =
            (if number < 0 { "-" } else { "" }, if part.is_empty() { "" } else { "." });
        format!("{sign}{whole}{point}{part}")
    }
}

impl Format {
    pub fn learn_decimals(&mut self, samples: &[String]) {
        if let Layout::Lines(whole) = &self.layout {
            samples.iter().for_each(|text| stdin::note_decimals(whole, text, &mut self.decimals));
        }
    }

    /// The distance between neighbouring values at a path.
    pub fn step_at(&self, path: &[Expr]) -> i64 {
        match (&self.layout, self.kind_at(path), self.describe(path)) {
            (Layout::Lines(_), Some(Type::Float), Some(name)) => {
                self.decimals.of(name.split('[').next().unwrap_or_default()).step()
            }
            _ => 1,
        }
    }

    /// Gives an input its form. `None` if a part that is written is missing.
    pub fn put_in_form(&self, mut data: Data) -> Option<Data> {
        if let Layout::Lines(whole) = &self.layout {
            self.form(whole, "", &mut data)?;
        }
        Some(data)
    }

    fn form(&self, field: &Field, variable: &str, data: &mut Data) -> Option<()> {
        match (field, data) {
            (Field::Variable { name, field, .. }, data) => self.form(field, name, data)?,
            (Field::Word(Type::Float), Data::Number(number)) => {
                *number -= *number % self.decimals.of(variable).step()
            }
            (Field::Word(Type::Text), Data::List(characters)) => {
                characters.iter().try_for_each(is_visible)?
            }
            (Field::Word(Type::Char), data) => is_visible(data)?,
            (Field::Word(Type::Integer(_)), Data::Number(_)) => {}
            (Field::List { item, .. }, Data::List(items)) => {
                items.iter_mut().try_for_each(|data| self.form(item, variable, data))?
            }
            (Field::Tuple(fields), Data::List(items)) if parts(fields).count() == items.len() => {
                parts(fields).zip(items).try_for_each(|(field, data)| self.form(field, "", data))?
            }
            (Field::Choice(alternatives), Data::List(row)) => {
                let columns = columns_of(alternatives);
                let used = columns.places.get(usize::try_from(row.first()?.number()?).ok()?)?;
                for (place, field) in (1..).zip(columns.fields) {
                    let data = row.get_mut(place)?;
                    if used.contains(&place) {
                        self.form(field, "", data)?;
                    } else {
                        *data = Data::Pending;
                    }
                }
            }
            _ => return None,
        }
        Some(())
    }
}

/// Input is read by words, so a space would split one.
fn is_visible(character: &Data) -> Option<()> {
    let character = char::from_u32(character.number()?.try_into().ok()?)?;
    (!character.is_whitespace() && !character.is_control()).then_some(())
}
