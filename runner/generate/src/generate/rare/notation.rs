//! Writes strings that stand for something: times, dates, addresses and numbers.

use crate::generate::fill::Filler;
use spec::data::Data;
use spec::fact::{Notation, Property};

impl Filler<'_> {
    /// `drawn` is the string so far, and `all` are its properties.
    pub fn written(&mut self, drawn: &Data, notation: Notation, all: &[Property]) -> Data {
        Data::text(&match notation {
            Notation::Time { has_seconds } => {
                let tops = if has_seconds { &[23, 59, 59][..] } else { &[23, 59] };
                let fields = tops.iter().map(|&top| format!("{:02}", self.place_within(0, top)));
                Vec::from_iter(fields).join(":")
            }
            Notation::Date { years } => self.date(all.iter().fold(years, |years, it| match it {
                Property::Written(Notation::Date { years: [first, last] }) => {
                    [years[0].max(*first), years[1].min(*last)]
                }
                _ => years,
            })),
            Notation::Ipv4 => {
                let bytes = (0..4).map(|_| self.place_within(0, 255).to_string());
                Vec::from_iter(bytes).join(".")
            }
            Notation::Numeral { low, high } => {
                let digits =
                    drawn.numbers().into_iter().map(|code| (code - '0' as i64).clamp(0, 9));
                let number = digits.fold(0i128, |number, digit| {
                    number.saturating_mul(10).saturating_add(digit.into())
                });
                let number =
                    if number > high && self.random.chance(0.7) { number / 10 } else { number };
                number.min(high).max(low).to_string()
            }
        })
    }

    fn date(&mut self, [first, last]: [i64; 2]) -> String {
        let any = self.place_within(first as usize, last.max(first) as usize);
        // The rule for leap years has its exceptions at the centuries.
        let year = self.random.pick(&[any, any, any / 4 * 4, any / 100 * 100]).max(first as usize);
        let any = self.place_within(1, 12);
        let month = self.random.pick(&[any, any, any, 2, 3]);
        let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
        let days = [31, 28 + usize::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        format!("{year:04}-{month:02}-{:02}", self.place_within(1, days[month - 1]))
    }
}
