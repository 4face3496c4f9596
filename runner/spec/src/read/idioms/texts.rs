//! Idioms for the words of a string, and for what a string stands for.

use notation::Type;

use super::counts::{AT_LEAST, AT_MOST, counts, up_to_count};
use super::{Idiom, Line};
use crate::data::Data;
use crate::fact::{Expr, Fact, Notation, Path, Property, Relation, Unit};

pub const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &["hh:mm|hh:mm:ss|00 <= hh <= 23|00 <= mm <= 59"],
        allows: "format|formatted|valid|24-hour|string|two strings|follow|格式|形式|符合|采用|遵循|按|有效|合法|24小时制|时间|字符串|两个字符串",
        meaning: |line| written(line.bare()?, Notation::Time { has_seconds: line.has("mm:ss") }),
    },
    Idiom {
        needs: &["yyyy-mm-dd|valid date|calendar date|有效日期|有效的日期|合法日期|公历日期"],
        allows: "format|formatted|valid|string|date|two dates|gregorian|between|year|from|to|jan 1st|dec 31st|january 1st|december 31st|\
                 as shown in the examples|格式|形式|日期|字符串|有效|合法|范围|从|到|至|年|1月1日|12月31日|这两天|如示例所示",
        meaning: |line| match line.numbers()?[..] {
            [] => written(line, Notation::Date { years: [1, 9999] }),
            [first @ 1000..=9999, last @ 1000..=9999] => {
                written(line, Notation::Date { years: [first as i64, last as i64] })
            }
            _ => None,
        },
    },
    Idiom {
        needs: &["ipv4"],
        allows: "valid|address|string|有效|合法|地址|字符串",
        meaning: |line| written(line.bare()?, Notation::Ipv4),
    },
    Idiom {
        needs: &[
            "represent|representing|代表|表示",
            "integer|number|整数|数字",
            "range|between|范围",
        ],
        allows: "string|字符串",
        meaning: |line| match line.numbers()?[..] {
            [low @ (0..), high] if line.has("]") && !line.lists.is_empty() => {
                written(line, Notation::Numeral { low, high })
            }
            _ => None,
        },
    },
    Idiom {
        needs: &[
            "single space|one space|单个空格|一个空格",
            "between|separated|separate|之间|间|隔开|分隔|分开|分割",
            "word|单词",
        ],
        allows: "exactly|consecutive|adjacent|two|2|each other|from|string|连续|相邻|两个|恰好|用|字符串|彼此",
        meaning: single_spaces,
    },
    Idiom {
        needs: &[
            "number of words|单词的数目|单词的数量|单词的个数|单词的总量|单词的总数|单词数|单词数目|单词数量",
            "range|范围",
        ],
        allows: "string|字符串",
        meaning: |line| {
            let text = line.subject(is_text)?;
            match &line.amounts[..] {
                [least @ Expr::Number(_), most @ Expr::Number(_)] if line.has("]") => {
                    Some(counts(text, Unit::Words, least.clone(), most.clone()))
                }
                _ => up_to_count(line, Unit::Words, text),
            }
        },
    },
    Idiom {
        needs: &["word|单词", "at least|at most|no more than|至少|最少|最多|至多|不超过"],
        allows: "string|字符串",
        meaning: |line| {
            let count = match line.numbers()?[..] {
                [] if line.has("一个") => 1,
                [count @ (1..)] => count,
                _ => return None,
            };
            let [least, most] = if line.has(AT_LEAST) { [count, i128::MAX] } else { [0, count] };
            Some(counts(
                line.subject(is_text)?,
                Unit::Words,
                Expr::Number(least),
                Expr::Number(most),
            ))
        },
    },
    Idiom {
        needs: &[
            "each word|every word|每个单词|单词的长度|单词长度",
            "length|长度|单词的长度|单词长度",
        ],
        allows: "range|at most|not exceed|less than or equal to|范围|最多|至多|不超过",
        meaning: |line| {
            let most = match line.numbers()?[..] {
                [1, most] if line.has("]") => most,
                [most] if line.has(AT_MOST) => most,
                _ => return None,
            };
            Some(vec![Fact::Has(
                line.subject(is_text)?,
                Property::LongestWord(most.try_into().ok()?),
            )])
        },
    },
    Idiom {
        needs: &[
            "parentheses|parenthesis|括号",
            "matched|balanced|well-formed|匹配|配对|成对|平衡",
        ],
        allows: "properly|correctly|string|与之|对应|正确|字符串|出现",
        meaning: |line| line.each_has(is_text, Property::Balanced),
    },
];

fn is_text(kind: &Type) -> bool {
    *kind == Type::Text
}

/// The strings that a line names, also within lists. If it names none, they are all strings.
fn strings(line: &Line<'_>) -> Option<Vec<Path>> {
    let scope = line.scope;
    let all = scope.parameters(|kind| is_text(kind.item().unwrap_or(kind)));
    let named = if line.lists.is_empty() { &all } else { &line.lists };
    let string = |path: &Path| {
        [Some(path.clone()), scope.items(path)]
            .into_iter()
            .flatten()
            .find(|it| is_text(scope.kind(it)))
    };
    named.iter().map(string).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
}

fn written(line: &Line<'_>, notation: Notation) -> Option<Vec<Fact>> {
    let (signs, lengths) = match notation {
        Notation::Time { has_seconds } => (":", [if has_seconds { 8 } else { 5 }; 2]),
        Notation::Date { .. } => ("-", [10; 2]),
        Notation::Ipv4 => (".", [7, 15]),
        Notation::Numeral { low, high } => ("", [low, high].map(|end| end.to_string().len())),
    };
    let mut alphabet = Data::text(&format!("0123456789{signs}")).items().to_vec();
    alphabet.sort_unstable();
    let mut facts = Vec::new();
    for string in strings(line)? {
        let length = Expr::Length(string.clone());
        facts.extend([
            Fact::compare(Expr::at(lengths[0]), Relation::AtMost, length.clone()),
            Fact::compare(length, Relation::AtMost, Expr::at(lengths[1])),
            Fact::Has(line.scope.items(&string)?, Property::OneOf(alphabet.clone())),
            Fact::Has(string, Property::Written(notation)),
        ]);
    }
    Some(facts)
}

/// The ends have no spaces either, unless an example shows that they may.
fn single_spaces(line: &Line<'_>) -> Option<Vec<Fact>> {
    let mut facts = Vec::new();
    for string in strings(line.bare()?)? {
        let ends = Fact::Has(string.clone(), Property::NoOuterSpaces);
        facts.push(Fact::Has(string, Property::SingleSpaces));
        if line.scope.fits_examples(&ends) {
            facts.push(ends);
        }
    }
    Some(facts)
}
