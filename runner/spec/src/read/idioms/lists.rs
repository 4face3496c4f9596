//! Idioms for the values of a list, and for those that two lists share.

use crate::data::Data;
use crate::fact::{Expr, Fact, Property, Relation};
use crate::rare::idiom::{Idiom, Line, is_integers, is_sequence};
use crate::rare::tree_table::column_of;

pub const IDIOMS: &[Idiom] = &[
    Idiom { needs: &["subset|子集"], allows: None, meaning: subset },
    Idiom {
        needs: &[
            "no ({Numbers}|word|string|common)|disjoint|(不会有|没有)相同|没有公共|没有交集",
            "both|common|disjoint|(不会有|没有)相同|没有公共|没有交集",
        ],
        allows: Some("{Among}|{Numbers}|{Words}|{Strings}"),
        meaning: |line| {
            let [one, list] = line.two_lists()?;
            Some(vec![Fact::Among { part: line.format.items(&one)?, list, is_member: false }])
        },
    },
    Idiom {
        needs: &[
            "no two? (adjacent|consecutive)|不存在(两个)?相邻|没有相邻|不存在连续",
            "same|equal|identical|repeating|repeated|相同|相等|重复",
        ],
        allows: Some("{Numbers}|{Characters}|{Strings}|letter|字母"),
        meaning: neighbours_differ,
    },
    Idiom {
        needs: &["exactly once|(恰好|只|仅)出现一次|恰好一次", "{Range}|到|至"],
        allows: Some("{Numbers}|{Among}|to|数字"),
        meaning: permutation,
    },
    Idiom {
        needs: &["no two|(不存在|没有|不会有)两", "same|share|相同|一样"],
        allows: Some("{Numbers}|pair|row|个"),
        meaning: distinct_column,
    },
    Idiom {
        needs: &["power of (two|2)|2的幂"],
        allows: Some("integer|整数|次方"),
        meaning: power_of_two,
    },
];

/// Of lists with repeats, "subset" may count them or not, so both must be free of repeats.
fn subset(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [part, list] = line.two_lists()?;
    Some(vec![
        Fact::at_most(Expr::Length(part.clone()), Expr::Length(list.clone())),
        Fact::Has(part.clone(), Property::Distinct(Vec::new())),
        Fact::Has(list.clone(), Property::Distinct(Vec::new())),
        Fact::Among { part: line.format.items(&part)?, list, is_member: true },
    ])
}

fn neighbours_differ(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [list] = &line.bare()?.subject(is_sequence)?[..] else { return None };
    let item = |at: Expr| Expr::Value(vec![list.clone(), at]);
    Some(vec![Fact::compare(item(Expr::Index(0)), Relation::Unequal, item(Expr::Index(0).plus(1)))])
}

/// "It has every integer from 1 to n exactly once."
fn permutation(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [low, high] = &line.amounts[..] else { return None };
    let list = line.subject(is_integers)?;
    let item = Expr::Value(line.format.items(&list)?);
    let count = high.clone().plus(1 - low.constant()?);
    high.indices().is_empty().then(|| {
        vec![
            Fact::at_most(low.clone(), item.clone()),
            Fact::at_most(item, high.clone()),
            Fact::equal(Expr::Length(list.clone()), count),
            Fact::Has(list, Property::Distinct(Vec::new())),
        ]
    })
}

/// "No two pairs have the same id."
fn distinct_column(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [Expr::Value(path)] = &line.amounts[..] else { return None };
    let (list, column) = column_of(path).filter(|(list, _)| list.len() == 1)?;
    let is_own = line.lists.iter().all(|named| *named == list);
    is_own.then(|| vec![Fact::Has(list, Property::Distinct(vec![column]))])
}

fn power_of_two(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [Expr::Value(number)] = &line.amounts[..] else { return None };
    let powers = (0..63).map(|exponent| Data::Number(1 << exponent));
    let fact = Fact::Has(number.clone(), Property::OneOf(powers.collect()));
    line.lists.is_empty().then(|| vec![fact])
}
