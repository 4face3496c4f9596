//! Idioms for how often values occur.

use notation::Type;

use super::{Idiom, Line, is_integers, is_sequence};
use crate::data::Data;
use crate::fact::{Expr, Fact, Frequencies, Op, Path, Property, Relation, Unit};

pub const AT_LEAST: &str = "at least|no less than|至少|最少|不少于";
pub const AT_MOST: &str = "at most|no more than|not exceed|never exceed|doesn't exceed|up to|less than or equal to|\
    最多|至多|不超过|不会超过|不高于|不多于|不大于|小于等于|小于或等于";
const DIFFERENT: &str = "unique|distinct|different|不同|不相同|互不相同";

pub const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &["appear|occur|出现", "once|一次", "twice|two times|three times|两次|三次"],
        allows: "element|integer|number|value|except|except for|but|other|exactly|one|元素|整数|数字|数|除|除了|外|以外|之外|\
                 其余|其他|其它|某个|恰|恰好|唯有",
        meaning: all_but,
    },
    Idiom {
        needs: &["majority element|dominant element|多数元素|支配元素|主要元素"],
        allows: "exist|exactly one|one|有且只有|有且仅有|恰好|非空",
        meaning: |line| line.each_has(is_integers, Property::Frequencies(Frequencies::Majority)),
    },
    Idiom {
        needs: &["repeated|appear|occur|重复|出现", "one|一个"],
        allows: "exactly|element|value|integer|number|them|unique|distinct|元素|整数|恰|恰好|不同",
        meaning: half,
    },
    Idiom {
        needs: &["only once|一次", "two or more times|more than once|两次或多次"],
        allows: "appear|integer|number|element|except|except for|precisely one|exactly one|one|整数|元素|出现|其余|其他",
        meaning: |line| line.each_has(is_integers, Property::Frequencies(Frequencies::OneRepeated)),
    },
    Idiom {
        needs: &[DIFFERENT],
        allows: "at least|at most|exactly|element|value|integer|number|character|letter|至少|最少|最多|至多|恰好|元素|值|整数|数字|字符|字母",
        meaning: different_items,
    },
    Idiom {
        needs: &[
            "number of unique|number of distinct|number of different|不同|不相同",
            "range|范围",
        ],
        allows: "element|value|integer|number|character|word|string|元素|值|整数|字符|单词|数量|个数|数目",
        meaning: |line| {
            // "The number of unique words[i]" counts the items of `words`.
            let mut list = line.subject(|kind| kind.item().is_some() || *kind == Type::Text)?;
            list.pop_if(|step| matches!(step, Expr::Index(_)));
            up_to_count(line, Unit::DifferentItems, list)
        },
    },
    Idiom {
        needs: &["at least|at most|exactly|only|once|至少|最少|最多|至多|恰|只|仅"],
        allows: "appear|occur|exist|character|cell|letter|of each|occurrence|字符|字母|单元格|格子|出现|恰好|网格图|有且仅有|有且只有",
        meaning: occurrences,
    },
    Idiom {
        needs: &[
            "exactly once|恰好出现一次|恰好一次|只出现一次|仅出现一次",
            "from|between|range|到|至|范围",
        ],
        allows: "integer|number|value|to|appear|occur|从|整数|数字|出现",
        meaning: permutation,
    },
    Idiom {
        needs: &["no two|不存在两|没有两|不会有两", "same|share|相同|一样"],
        allows: "pair|row|element|item|entry|entries|value|个|值|元素",
        meaning: distinct_column,
    },
    Idiom {
        needs: &["power of two|power of 2|2的幂"],
        allows: "integer|整数|次方",
        meaning: |line| {
            let [Expr::Value(number)] = &line.amounts[..] else { return None };
            let powers = (0..63).map(|exponent| Data::Number(1 << exponent));
            line.lists
                .is_empty()
                .then(|| vec![Fact::Has(number.clone(), Property::OneOf(powers.collect()))])
        },
    },
];

/// "Each value appears twice, except for two that appear once."
fn all_but(line: &Line<'_>) -> Option<Vec<Fact>> {
    let list = line.subject(is_integers)?;
    let singles = match line.numbers()?[..] {
        [] if line.has("one|某个|一个") => 1,
        [singles @ 1..=9] => singles as usize,
        _ => return None,
    };
    let times = if line.has("three times|三次") { 3 } else { 2 };
    let length = Expr::Length(list.clone());
    let rest = Expr::binary(Op::Remainder, length.clone(), Expr::at(times));
    Some(vec![
        Fact::compare(Expr::at(singles), Relation::AtMost, length),
        Fact::compare(rest, Relation::Equal, Expr::at(singles % times)),
        Fact::Has(list, Property::Frequencies(Frequencies::AllBut { times, singles })),
    ])
}

/// "One value is repeated n times", in a list of 2n. It may add that there are n + 1 values.
fn half(line: &Line<'_>) -> Option<Vec<Fact>> {
    let list = line.subject(is_integers)?;
    let half = Expr::binary(Op::Divide, Expr::Length(list.clone()), Expr::at(2));
    let values = Expr::binary(Op::Add, half.clone(), Expr::at(1));
    let (times, before) = line.amounts.split_last()?;
    let rest = Expr::binary(Op::Remainder, Expr::Length(list.clone()), Expr::at(2));
    (*times == half && (before.is_empty() || before == [values])).then(|| {
        let even = Fact::compare(rest, Relation::Equal, Expr::at(0));
        vec![even, Fact::Has(list, Property::Frequencies(Frequencies::Half))]
    })
}

fn different_items(line: &Line<'_>) -> Option<Vec<Fact>> {
    let ([count], list) = (&line.amounts[..], line.subject(is_sequence)?) else { return None };
    // A bare number before "distinct integers" may be the list's length, or "两个不同的" name two things.
    let is_worded =
        line.has(AT_LEAST) || line.has(AT_MOST) || line.has("exactly|contain|恰好|包含");
    if !is_worded || !line.quoted.is_empty() {
        return None;
    }
    let least = if line.has(AT_MOST) { Expr::at(0) } else { count.clone() };
    let most = if line.has(AT_LEAST) { Expr::Number(i128::MAX) } else { count.clone() };
    let half = Expr::binary(Op::Divide, Expr::Length(list.clone()), Expr::at(2));
    let is_half = *count == Expr::binary(Op::Add, half, Expr::at(1)) && least == most;
    let is_argument = matches!(&least, Expr::Value(path) if path.len() == 1 && list.len() == 1);
    if is_half {
        // Only this way to have so many values can be made, and it is the one that pages mean.
        return Some(vec![Fact::Has(list, Property::Frequencies(Frequencies::Half))]);
    }
    most.constant()?;
    (least.constant().is_some() || is_argument)
        .then(|| counts(list, Unit::DifferentItems, least, most))
}

pub fn counts(list: Path, unit: Unit, least: Expr, most: Expr) -> Vec<Fact> {
    // Words need spaces between them.
    let shortest = match (unit, least.constant()) {
        (Unit::Words, Some(words)) => Expr::Number(words.saturating_mul(2) - 1),
        _ => least.clone(),
    };
    let length = Fact::compare(shortest, Relation::AtMost, Expr::Length(list.clone()));
    vec![length, Fact::Counts { list, unit, least, most }]
}

/// "k is in the range [1, the number of …]", where `list` is what is counted in.
pub fn up_to_count(line: &Line<'_>, unit: Unit, list: Path) -> Option<Vec<Fact>> {
    let [number @ Expr::Value(path), Expr::Number(1)] = &line.amounts[..] else { return None };
    if path.len() > 1 || list.len() > 1 || !line.has("[1,") {
        return None;
    }
    let positive = Fact::compare(Expr::at(1), Relation::AtMost, number.clone());
    Some([vec![positive], counts(list, unit, number.clone(), Expr::Number(i128::MAX))].concat())
}

/// "There is only one of each character 'a' and 'b' in grid", and "at most 10 'c' cells".
fn occurrences(line: &Line<'_>) -> Option<Vec<Fact>> {
    let has_text = |kind: &Type| {
        std::iter::successors(Some(kind), |kind| kind.item())
            .any(|it| matches!(it, Type::Text | Type::Char))
    };
    let list = line.subject(has_text)?;
    let count = match line.amounts[..] {
        [] if line.has("one of each|once|一个") => 1,
        [Expr::Number(count)] => usize::try_from(count).ok()?,
        _ => return None,
    };
    // "Each" may speak of the rows, and one of several characters may be a choice.
    let is_of_each =
        line.text.replace("of each", "").contains("each") || line.has("every|每|one of '");
    let is_shared = line.quoted.len() > 1 && (count > 1 || line.has(AT_LEAST) || line.has(AT_MOST));
    if is_of_each || is_shared || line.quoted.is_empty() {
        return None;
    }
    let least = if line.has(AT_MOST) { 0 } else { count };
    let most = if line.has(AT_LEAST) { usize::MAX } else { count };
    let occurs = |text: &String| {
        let number = text.parse::<char>().ok()? as i64;
        Some(Fact::Has(list.clone(), Property::Occurs { number, least, most }))
    };
    line.quoted.iter().map(occurs).collect()
}

/// "It has every integer from 1 to n exactly once."
fn permutation(line: &Line<'_>) -> Option<Vec<Fact>> {
    let ([low, high], list) = (&line.amounts[..], line.subject(is_integers)?) else { return None };
    let item = Expr::Value(line.scope.items(&list)?);
    let count = Expr::binary(Op::Add, high.clone(), Expr::Number(1 - low.constant()?));
    high.indices().is_empty().then(|| {
        vec![
            Fact::compare(low.clone(), Relation::AtMost, item.clone()),
            Fact::compare(item, Relation::AtMost, high.clone()),
            Fact::compare(Expr::Length(list.clone()), Relation::Equal, count),
            Fact::Has(list, Property::Distinct(Vec::new())),
        ]
    })
}

/// "No two pairs have the same id."
fn distinct_column(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [Expr::Value(path)] = &line.amounts[..] else { return None };
    let [list @ Expr::Number(_), Expr::Index(_), Expr::Number(column)] = &path[..] else {
        return None;
    };
    let list = vec![list.clone()];
    let is_own = line.lists.iter().all(|named| *named == list);
    is_own.then(|| vec![Fact::Has(list, Property::Distinct(vec![*column as usize]))])
}
