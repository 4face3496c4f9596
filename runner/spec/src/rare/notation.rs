//! Strings that stand for something: times, dates, addresses and numbers.

use std::net::Ipv4Addr;

use super::idiom::{Idiom, Line};
use crate::data::Data;
use crate::fact::{Expr, Fact, Notation, Path, Property, all_facts};
use crate::format::Format;

pub(crate) const ALL_YEARS: [i64; 2] = [1, 9999];

pub(super) const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &["hh:mm (:ss)?|00 ≤ hh ≤ 23|00 ≤ mm ≤ 59"],
        allows: Some(
            "{Valid}|{Strings}|format|formatted|24-hour|follow|格式|形式|符合|采用|遵循|按|24小时制|时间",
        ),
        meaning: |line| written(line.bare()?, Notation::Time { has_seconds: line.has("mm:ss") }),
    },
    Idiom {
        needs: &["yyyy-mm-dd|(valid|calendar) date|(有效|公历)日期"],
        allows: Some(
            "{Valid}|{Strings}|{Range}|{To}|format|formatted|date|two dates|gregorian|year|jan 1st|dec 31st|\
             as shown in the examples|格式|形式|日期|年|1月1日|12月31日|这两天|如示例所示",
        ),
        meaning: |line| match line.numbers()?[..] {
            [] => written(line, Notation::Date { years: ALL_YEARS }),
            [first @ 1000..=9999, last @ 1000..=9999] => {
                written(line, Notation::Date { years: [first as i64, last as i64] })
            }
            _ => None,
        },
    },
    Idiom {
        needs: &["ipv4"],
        allows: Some("{Valid}|{Strings}|address|地址"),
        meaning: |line| written(line.bare()?, Notation::Ipv4),
    },
    Idiom {
        needs: &["represent|representing|代表|表示", "integer|number|整数|数字", "{Range}"],
        allows: Some("{Strings}"),
        meaning: |line| match line.numbers()?[..] {
            [low @ (0..), high] if line.has("]") && !line.lists.is_empty() => {
                written(line, Notation::Numeral { low, high })
            }
            _ => None,
        },
    },
];

fn written(line: &Line<'_>, notation: Notation) -> Option<Vec<Fact>> {
    all_facts(line.strings()?.iter().map(|string| facts(line.format, string, notation)))
}

fn facts(format: &Format, string: &Path, notation: Notation) -> Option<Vec<Fact>> {
    let (signs, lengths) = match notation {
        Notation::Time { has_seconds } => (":", [if has_seconds { 8 } else { 5 }; 2]),
        Notation::Date { .. } => ("-", [10; 2]),
        Notation::Ipv4 => (".", [7, 15]),
        Notation::Numeral { low, high } => ("", [low, high].map(|end| end.to_string().len())),
    };
    let mut alphabet = Data::text(&format!("0123456789{signs}")).items().to_vec();
    alphabet.sort_unstable();
    let length = Expr::Length(string.clone());
    Some(vec![
        Fact::at_most(Expr::at(lengths[0]), length.clone()),
        Fact::at_most(length, Expr::at(lengths[1])),
        Fact::Has(format.items(string)?, Property::OneOf(alphabet)),
        Fact::Has(string.clone(), Property::Written(notation)),
    ])
}

pub(crate) fn holds(characters: &[Data], notation: Notation) -> bool {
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
