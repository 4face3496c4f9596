//! Tells what a sentence asks of the values that it names, by its key words.

use std::collections::HashSet;

use itertools::Itertools;
use serde_json::Value;

use super::scope::{leaves, order};

/// Takes every value of a subject: one list for `nums`, and each of its numbers for `nums[i]`.
pub type Test = Box<dyn Fn(&[Value]) -> Option<bool>>;

/// A test of each list, or of the values as one list if they are not lists.
fn of_lists(test: impl Fn(&[Value]) -> Option<bool> + 'static) -> Option<Test> {
    Some(Box::new(move |values| {
        if !values.iter().all(Value::is_array) {
            return test(values);
        }
        values.iter().try_fold(true, |all, list| Some(all & test(list.as_array()?)?))
    }))
}

fn of_leaves(test: impl Fn(&Value) -> Option<bool> + 'static) -> Option<Test> {
    Some(Box::new(move |values| {
        values.iter().flat_map(leaves).try_fold(true, |all, leaf| Some(all & test(leaf)?))
    }))
}

pub fn test(line: &str) -> Option<Test> {
    if regex!(r"(?i)(repeated|duplicate|multiple) (edge|road|conn)|重边|重复的?边").is_match(line)
    {
        // "There may be multiple edges" forbids nothing.
        let is_allowed = regex!(r"(?i)(may|can|could|might) (be|contain|have)|可能").is_match(line);
        of_lists(|rows| Some(edges(rows)?.into_iter().all_unique())).filter(|_| !is_allowed)
    } else if regex!(r"(valid|is a) tree|(有效|合法)的?树").is_match(line) {
        of_lists(|rows| Some(is_tree(&edges(rows)?)))
    } else if regex!("unique|distinct|不相?同|唯一|独一无二").is_match(line) {
        of_lists(|items| match items {
            [Value::String(text)] => Some(text.chars().all_unique()).filter(|unique| *unique),
            _ => Some(items.iter().filter(|item| !item.is_null()).all_unique()),
        })
    } else if regex!("rotated|旋转").is_match(line) {
        of_lists(|items| {
            let steps = items.iter().circular_tuple_windows().map(|(one, next)| order(one, next));
            Some(steps.collect::<Option<Vec<_>>>()?.iter().filter(|step| step.is_gt()).count() <= 1)
        })
    } else if regex!("sorted|creasing|ascending|[升降]序|递[增减]").is_match(line) {
        let falls = regex!("non-?increasing|[^-n]decreasing|descending|非递增|[^非](递减|降序)");
        let falls = falls.is_match(line);
        let is_strict = regex!("strictly|[^非]严格").is_match(line);
        of_lists(move |items| {
            items.iter().tuple_windows().try_fold(true, |all, (first, second)| {
                let step = if falls { order(second, first)? } else { order(first, second)? };
                Some(all && (step.is_lt() || step.is_eq() && !is_strict))
            })
        })
    } else if regex!("permutation of.*(integers|numbers|\\[)|[\\]数到].*排列").is_match(line) {
        let first = i64::from(!regex!(r"(?-u:\b)0").is_match(line));
        of_lists(move |items| {
            let sorted = items.iter().map(Value::as_i64).sorted();
            Some(sorted.eq((first..).take(items.len()).map(Some)))
        })
    } else if regex!("leading (zero|0)|前导 ?[零0]").is_match(line) {
        of_leaves(|leaf| leaf.as_str().map(|text| text == "0" || !text.starts_with('0')))
    } else if regex!("leading or trailing spaces|前导或尾随空格").is_match(line) {
        of_leaves(|leaf| leaf.as_str().map(|text| text == text.trim()))
    } else if regex!("single space|单个空格").is_match(line) {
        of_leaves(|leaf| leaf.as_str().map(|text| !text.contains("  ")))
    } else if regex!("is positive$").is_match(line) {
        of_leaves(|leaf| Some(leaf.as_f64()? > 0.0))
    } else if regex!("(is even|偶数)$").is_match(line) {
        of_leaves(|leaf| Some(leaf.as_i64()? % 2 == 0))
    } else {
        let allowed = choices(&line[verb(line)?..])?;
        of_leaves(move |leaf| match leaf.as_str() {
            Some(text) if allowed.contains(text) => Some(true),
            Some(text) => Some(text.chars().all(|letter| allowed.contains(&letter.to_string()))),
            None => Some(allowed.contains(&leaf.to_string())),
        })
    }
}

/// Where the subjects end.
pub fn verb(line: &str) -> Option<usize> {
    Some(regex!(" (consists?|contains?|is|are|has|does) |[由含是为按]|仅有").find(line)?.start())
}

/// The letters, words and numbers that an alphabet or an either/or allows.
fn choices(text: &str) -> Option<HashSet<String>> {
    if regex!(r"\b(not|no|least|most|range)\b|没有|不[包含]|至[少多]|范围").is_match(text)
    {
        return None;
    }
    // A lone number, as in "a multiple of 4", is no choice.
    if !regex!(r#"['"或和]|就是|字母|数字|空格| (or|and) |letter|case|digit|binary"#).is_match(text)
    {
        return None;
    }
    let mut allowed = HashSet::new();
    let mut letters = String::new();
    let span = regex!(r"(?-u:\b)([0-9a-zA-Z])'? ?(?:-|to|到) ?'?([0-9a-zA-Z])(?-u:\b)");
    for (_, [first, last]) in span.captures_iter(text).map(|found| found.extract()) {
        letters.extend(first.chars().next()?..=last.chars().next()?);
    }
    let lower = regex!("lower|小写").is_match(text);
    let upper = regex!("upper|大小?写").is_match(text);
    let any_case = !lower && !upper && letters.is_empty() && regex!("letter|字母").is_match(text);
    let digits = regex!("digit|数字").is_match(text) && !letters.contains(char::is_numeric);
    letters.extend(('a'..='z').filter(|_| lower || any_case));
    letters.extend(('A'..='Z').filter(|_| upper || any_case));
    letters.extend(('0'..='9').filter(|_| digits));
    letters.extend(regex!("space|空格").is_match(text).then_some(' '));
    letters.extend("01".chars().filter(|_| text.ends_with("binary")));
    let listed = regex!(r#"'([^']+)'|"([^"]+)"|(-?[0-9]+)"#).captures_iter(text);
    for (_, [choice]) in listed.map(|found| found.extract()) {
        letters.extend(choice.chars().filter(|_| !choice.contains(char::is_alphanumeric)));
        allowed.insert(choice.into());
    }
    allowed.extend(letters.chars().map(String::from));
    (!allowed.is_empty()).then_some(allowed)
}

fn edges(rows: &[Value]) -> Option<Vec<(i64, i64)>> {
    rows.iter().map(|row| Some((row[0].as_i64()?, row[1].as_i64()?))).collect()
}

/// Whether the edges have no cycle, and one end more than their number.
fn is_tree(edges: &[(i64, i64)]) -> bool {
    let ends = edges.iter().flat_map(|&(from, to)| [(from, to), (to, from)]);
    let mut unvisited = ends.into_group_map();
    let count = unvisited.len();
    let mut pending = edges.iter().take(1).map(|edge| edge.0).collect_vec();
    while let Some(node) = pending.pop() {
        pending.extend(unvisited.remove(&node).unwrap_or_default());
    }
    edges.is_empty() || unvisited.is_empty() && count == edges.len() + 1
}
