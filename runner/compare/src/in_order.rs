//! Comparison of two JSON values whose order counts.

use notation::{Value, shorten};

use crate::Tolerance;

/// How an output differs from the answer. Values are given as their JSON, shortened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    /// The output has another number of values.
    Count { expected: usize, actual: usize },
    /// The `path` is such as `[2][0]`, or empty. A side is `None` if its list has ended.
    Item { path: String, expected: Option<String>, actual: Option<String> },
    /// Lists whose order does not count.
    Unmatched { missing: Items, extra: Items },
    /// One of several answers differs. They are numbered from 1.
    Answer { number: usize, difference: Box<Difference> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Items {
    pub first: Vec<String>,
    pub count: usize,
}

pub fn is_same(expected: Value<'_>, actual: Value<'_>, tolerance: Tolerance) -> bool {
    if expected == actual {
        true
    } else if expected.is_number() && actual.is_number() {
        tolerance.accepts(expected.text(), actual.text())
    } else if let (Some((key, wanted)), Some((other, found))) =
        (expected.as_member(), actual.as_member())
    {
        key == other && is_same(wanted, found, tolerance)
    } else {
        have_items(expected, actual) && first_different_item(expected, actual, tolerance).is_none()
    }
}

/// The index at which two lists first differ, and their items there.
pub fn first_different_item<'a>(
    expected: Value<'a>,
    actual: Value<'a>,
    tolerance: Tolerance,
) -> Option<(usize, [Value<'a>; 2])> {
    let mut pairs = expected.pairs(actual).enumerate();
    pairs.find(|&(_, [wanted, found])| !is_same(wanted, found, tolerance))
}

fn have_items(one: Value<'_>, other: Value<'_>) -> bool {
    (one.is_list() && other.is_list()) || (one.is_object() && other.is_object())
}

pub fn brief(value: Value<'_>) -> String {
    shorten(value.text(), 40)
}

pub fn first_difference(
    [mut expected, mut actual]: [Value<'_>; 2],
    tolerance: Tolerance,
) -> Option<Difference> {
    let mut path = String::new();
    while have_items(expected, actual) {
        let index;
        (index, [expected, actual]) = first_different_item(expected, actual, tolerance)?;
        match (expected.as_member(), actual.as_member()) {
            (Some((key, wanted)), Some((other, found))) if key == other => {
                path += &format!("[{}]", brief(key));
                (expected, actual) = (wanted, found);
            }
            (None, None) => path += &format!("[{index}]"),
            _ => {}
        }
    }
    if is_same(expected, actual, tolerance) {
        return None;
    }
    let [expected, actual] =
        [expected, actual].map(|value| (value != Value::MISSING).then(|| brief(value)));
    Some(Difference::Item { path: shorten(&path, 60), expected, actual })
}
