//! What holds of a string's words, and of what it stands for.

use std::net::Ipv4Addr;

use crate::data::Data;
use crate::fact::Notation;

pub fn words(characters: &[Data]) -> impl Iterator<Item = &[Data]> {
    characters.split(|it| *it == Data::Number(' ' as i64)).filter(|word| !word.is_empty())
}

pub fn is_written(characters: &[Data], notation: Notation) -> bool {
    let character = |item: &Data| char::from_u32(item.number()?.try_into().ok()?);
    let text: String = characters.iter().map(|item| character(item).unwrap_or('?')).collect();
    match notation {
        Notation::Time { has_seconds } => {
            let widths = if has_seconds { &[2; 3][..] } else { &[2; 2] };
            fields(&text, ':', widths).is_some_and(|it| it[0] < 24 && it.iter().all(|&n| n < 60))
        }
        Notation::Date { years: [first, last] } => {
            let Some(&[year, month, day]) = fields(&text, '-', &[4, 2, 2]).as_deref() else {
                return false;
            };
            let days = match month {
                2 if year % 400 == 0 || (year % 4 == 0 && year % 100 != 0) => 29,
                2 => 28,
                4 | 6 | 9 | 11 => 30,
                1..=12 => 31,
                _ => 0,
            };
            (first..=last).contains(&year) && (1..=days).contains(&day)
        }
        Notation::Ipv4 => text.parse::<Ipv4Addr>().is_ok(),
        Notation::Numeral { low, high } => {
            text.parse().is_ok_and(|n: i128| (low..=high).contains(&n) && n.to_string() == text)
        }
    }
}

/// The numbers between the separators, if they have just so many digits.
fn fields(text: &str, separator: char, widths: &[usize]) -> Option<Vec<i64>> {
    let parts = text.split(separator);
    let are_digits = text.chars().all(|c| c == separator || c.is_ascii_digit());
    if !are_digits || !parts.clone().map(str::len).eq(widths.iter().copied()) {
        return None;
    }
    parts.map(|part| part.parse().ok()).collect()
}
