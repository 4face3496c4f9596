//! A decimal has no more digits than the samples show, or one digit if they show none.

use std::collections::HashMap;

use crate::data::FLOAT_SCALE;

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
        let shown = self.0.get(variable).copied().unwrap_or(USUAL_DIGITS);
        Digits { most: shown.most.max(1), ..shown }
    }
}

impl Digits {
    /// The distance between neighbouring values, as they are held.
    pub fn step(self) -> i64 {
        (FLOAT_SCALE / 10i64.pow(self.most.min(9) as u32)).max(1)
    }

    /// Where all samples have equally many digits, a program may count on that.
    pub fn text(self, number: i64) -> String {
        let scale = FLOAT_SCALE.unsigned_abs();
        let whole = number.unsigned_abs() / scale;
        let part = number.unsigned_abs() % scale;
        let part = format!("{part:0width$}", width = scale.ilog10() as usize);
        let part = format!("{:0<width$}", part.trim_end_matches('0'), width = self.least);
        let sign = if number < 0 { "-" } else { "" };
        let point = if part.is_empty() { "" } else { "." };
        format!("{sign}{whole}{point}{part}")
    }
}
