//! Idioms for how the items of a list stand to each other, and to those of another list.

use super::{Idiom, Line, is_integers, is_sequence, is_table};
use crate::fact::{Expr, Fact, Op, Path, Property, Relation};

pub const IDIOMS: &[Idiom] = &[
    Idiom {
        needs: &["palindrome|palindromic|回文"],
        allows: "string|字符串|串",
        meaning: |line| line.each_has(is_sequence, Property::Palindrome),
    },
    Idiom {
        needs: &["mountain|山脉|山峰|山形"], allows: "integer|整数", meaning: mountain
    },
    Idiom {
        needs: &["rotated|旋转"],
        allows: "sorted|ascending|non-decreasing|possibly|list|integer|was|originally|at some pivot|at an unknown pivot|\
                 between 1 and n times|升序|非降序|有序|排序|原来|原本|可能|经过|过|后|预先未知|某个下标|1至n次|1到n次",
        meaning: |line| line.each_has(is_integers, Property::RotatedSorted),
    },
    Idiom {
        needs: &[
            "first integer|first number|first element|first value|第一个整数|第一个元素|第一个数",
            "greater than the last|larger than the last|大于前一行的最后一个|大于上一行的最后一个",
            "previous row|大于前一行|大于上一行",
        ],
        allows: "row|integer|number|element|value|行|整数|元素|数",
        meaning: |line| line.each_has(is_table, Property::RowsAscend),
    },
    Idiom {
        needs: &[
            "do not overlap|does not overlap|don't overlap|non-overlapping|disjoint|no two intervals overlap|\
             不重叠|不会重叠|没有重叠|无重叠|不相交",
        ],
        allows: "interval|range|segment|each other|区间|线段|互|彼此|相互",
        meaning: disjoint,
    },
    Idiom { needs: &["symmetric|对称"], allows: "", meaning: symmetric },
    Idiom {
        needs: &["last index|last item|最后一个下标", "reached|reach|到达", "jump|跳跃"],
        allows: "can|from the first|通过",
        meaning: |line| line.each_has(is_integers, Property::EndIsReachable),
    },
    Idiom {
        needs: &["exactly one pair|at least one pair", "adds up to|sums to"],
        allows: "item|number|element",
        meaning: pair_sum,
    },
    Idiom {
        needs: &["subsequence|子序列"],
        allows: "string|appear|occur|字符串",
        meaning: |line| {
            let [part, whole] = two_lists(line)?;
            Some(vec![no_longer(&part, &whole), Fact::Subsequence { part, whole }])
        },
    },
    Idiom { needs: &["subset|子集"], allows: "", meaning: subset },
    Idiom {
        needs: &[
            "no word|no string|no element|no value|no integer|no number|no common|disjoint|\
             不会有相同|没有相同|不存在相同|没有公共|没有共同|没有交集",
            "both|common|disjoint|不会有相同|没有相同|不存在相同|没有公共|没有共同|没有交集",
        ],
        allows: "present|appear|exist|occur|word|string|element|value|单词|字符串|元素|值|整数",
        meaning: |line| {
            let [one, list] = two_lists(line)?;
            Some(vec![Fact::Among { part: line.scope.items(&one)?, list, is_member: false }])
        },
    },
    Idiom {
        needs: &[
            "no two adjacent|no two consecutive|no adjacent|no consecutive|不存在相邻|没有相邻|不存在连续|没有连续|不存在两个相邻|没有两个相邻",
            "same|equal|identical|repeating|repeated|相同|相等|重复",
        ],
        allows: "character|element|letter|integer|number|value|string|字符|字符串|元素|字母|整数",
        meaning: |line| {
            let list = line.bare()?.subject(is_sequence).filter(|list| list.len() == 1)?;
            let next = Expr::binary(Op::Add, Expr::Index(0), Expr::at(1));
            let [item, next] =
                [Expr::Index(0), next].map(|at| Expr::Value(vec![list[0].clone(), at]));
            Some(vec![Fact::compare(item, Relation::Unequal, next)])
        },
    },
];

fn mountain(line: &Line<'_>) -> Option<Vec<Fact>> {
    let list = line.bare()?.subject(is_integers)?;
    let length = Fact::compare(Expr::at(3), Relation::AtMost, Expr::Length(list.clone()));
    Some(vec![length, Fact::Has(list, Property::Mountain)])
}

/// Intervals touch only if an example shows that they may.
fn disjoint(line: &Line<'_>) -> Option<Vec<Fact>> {
    let mut facts = Vec::new();
    for list in line.bare()?.subjects(is_table)? {
        // Wider rows may be rectangles.
        let width = Expr::Length(line.scope.items(&list)?);
        facts.push(Fact::compare(width, Relation::Equal, Expr::at(2)));
        let readings = [false, true]
            .map(|may_touch| Fact::Has(list.clone(), Property::Disjoint { may_touch }));
        facts.push(readings.into_iter().find(|fact| line.scope.fits_examples(fact))?);
    }
    Some(facts)
}

fn symmetric(line: &Line<'_>) -> Option<Vec<Fact>> {
    let table = line.bare()?.subject(is_table).filter(|table| table.len() == 1)?;
    let cell =
        |row, column| Expr::Value(vec![table[0].clone(), Expr::Index(row), Expr::Index(column)]);
    let width = Expr::Length(line.scope.items(&table)?);
    Some(vec![
        Fact::compare(Expr::Length(table.clone()), Relation::Equal, width),
        Fact::compare(cell(0, 1), Relation::Equal, cell(1, 0)),
    ])
}

fn pair_sum(line: &Line<'_>) -> Option<Vec<Fact>> {
    let ([Expr::Value(target)], list) = (&line.amounts[..], line.subject(is_integers)?) else {
        return None;
    };
    let length = Fact::compare(Expr::at(2), Relation::AtMost, Expr::Length(list.clone()));
    let is_unique = line.has("exactly");
    (list.len() == 1 && target.len() == 1)
        .then(|| vec![length, Fact::PairSum { list, target: target.clone(), is_unique }])
}

/// Of lists with repeats, "subset" may count them or not, so both must be free of repeats.
fn subset(line: &Line<'_>) -> Option<Vec<Fact>> {
    let [part, list] = two_lists(line)?;
    Some(vec![
        no_longer(&part, &list),
        Fact::Has(part.clone(), Property::Distinct(Vec::new())),
        Fact::Has(list.clone(), Property::Distinct(Vec::new())),
        Fact::Among { part: line.scope.items(&part)?, list, is_member: true },
    ])
}

/// Two whole arguments of one type.
fn two_lists(line: &Line<'_>) -> Option<[Path; 2]> {
    let lists: [Path; 2] = line.bare()?.lists.clone().try_into().ok()?;
    let are_alike = line.scope.kind(&lists[0]) == line.scope.kind(&lists[1]);
    (are_alike && lists.iter().all(|list| list.len() == 1)).then_some(lists)
}

fn no_longer(part: &Path, whole: &Path) -> Fact {
    Fact::compare(Expr::Length(part.clone()), Relation::AtMost, Expr::Length(whole.clone()))
}
