//! Idioms for the characters of a string.

use std::iter::successors;

use notation::Type;

use crate::fact::{Expr, Fact, Property};
use crate::format::item_of;
use crate::rare::idiom::{Idiom, Line, is_text};

pub const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &["{AtLeast}|{AtMost}|exactly|only|once|恰|只|仅"],
        allows: Some(
            "{Among}|{Characters}|cell|letter|of each|occurrence|字母|单元格|格子|恰好|网格图|有且仅有|有且只有",
        ),
        meaning: occurrences,
    },
    Idiom {
        needs: &[
            "(single|one) space|(单|一)个空格",
            "between|separated|separate|之间|间|隔开|分隔|分开|分割",
            "word|单词",
        ],
        allows: Some(
            "{Strings}|exactly|consecutive|adjacent|two|2|each other|from|连续|相邻|两个|恰好|用|彼此",
        ),
        meaning: single_spaces,
    },
    Idiom {
        needs: &[
            "parentheses|parenthesis|括号",
            "matched|balanced|well-formed|匹配|配对|成对|平衡",
        ],
        allows: Some("{Strings}|properly|correctly|与之|对应|正确|出现"),
        meaning: |line| line.each_has(is_text, Property::Balanced),
    },
];

/// "There is only one of each character 'a' and 'b' in grid", and "at most 10 'c' cells".
fn occurrences(line: &Line<'_>) -> Option<Vec<Fact>> {
    let has_text =
        |kind: &Type| successors(Some(kind), |it| item_of(it)).any(|it| *it == Type::Char);
    let list = line.subject(has_text)?;
    let count = match line.amounts[..] {
        [] if line.has("one of each|once|一个") => 1,
        [Expr::Number(count)] => usize::try_from(count).ok()?,
        _ => return None,
    };
    // "Each" may speak of the rows, and one of several characters may be a choice.
    let is_of_each = line.has("(^|!of {any}) each|every|每|one of {quoted}");
    let is_shared = line.quoted.len() > 1 && (count > 1 || line.has("{AtLeast}|{AtMost}"));
    if is_of_each || is_shared || line.quoted.is_empty() {
        return None;
    }
    let least = if line.has("{AtMost}") { 0 } else { count };
    let most = if line.has("{AtLeast}") { usize::MAX } else { count };
    let occurs = |text: &String| {
        let number = text.parse::<char>().ok()? as i64;
        Some(Fact::Has(list.clone(), Property::Occurs { number, least, most }))
    };
    line.quoted.iter().map(occurs).collect()
}

/// The ends have no spaces either, unless an example shows that they may.
fn single_spaces(line: &Line<'_>) -> Option<Vec<Fact>> {
    let mut facts = Vec::new();
    for string in line.bare()?.strings()? {
        let ends = Fact::Has(string.clone(), Property::NoOuterSpaces);
        facts.push(Fact::Has(string, Property::SingleSpaces));
        if (line.fits_examples)(&ends) {
            facts.push(ends);
        }
    }
    Some(facts)
}
