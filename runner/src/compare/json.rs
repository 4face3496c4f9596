//! Comparison of JSON values, in order or as multisets.

use std::cmp::Ordering;

use serde_json::Value;

use super::{Difference, Mode, Tolerance};
use crate::terminal::{clip, count};

/// One value for each case in the input.
pub fn parse(bytes: &[u8]) -> serde_json::Result<Vec<Value>> {
    serde_json::Deserializer::from_slice(bytes).into_iter().collect()
}

pub fn compare(
    mut expected: Vec<Value>,
    mut actual: Vec<Value>,
    mode: Mode,
    tolerance: Tolerance,
) -> Option<Difference> {
    if expected.len() != actual.len() {
        let (wanted, found) = (count(expected.len(), "value"), actual.len());
        return Some(format!("expected {wanted}, but the output has {found}").into());
    }
    let has_several = expected.len() > 1;
    (1..).zip(expected.iter_mut().zip(&mut actual)).find_map(|(number, (wanted, found))| {
        let summary = match (mode, wanted, found) {
            (Mode::Unordered | Mode::UnorderedDeep, Value::Array(wanted), Value::Array(found)) => {
                sort(wanted, mode == Mode::UnorderedDeep);
                sort(found, mode == Mode::UnorderedDeep);
                unmatched(wanted, found, tolerance)?
            }
            (_, wanted, found) => match first_difference(wanted, found, tolerance)? {
                (path, what) if path.is_empty() => what,
                (path, what) => format!("first difference at {}: {what}", clip(&path, 60)),
            },
        };
        Some(if has_several { format!("answer {number}: {summary}") } else { summary }.into())
    })
}

pub fn is_same(expected: &Value, actual: &Value, tolerance: Tolerance) -> bool {
    first_difference(expected, actual, tolerance).is_none()
}

fn brief(value: &Value) -> String {
    clip(&value.to_string(), 40)
}

/// The path to the first difference, and what it is.
fn first_difference(
    expected: &Value,
    actual: &Value,
    tolerance: Tolerance,
) -> Option<(String, String)> {
    let within = |step: &dyn std::fmt::Debug, wanted: Option<&Value>, found: Option<&Value>| {
        let (path, what) = match (wanted, found) {
            (Some(wanted), Some(found)) => first_difference(wanted, found, tolerance)?,
            (Some(wanted), None) => (String::new(), format!("{} is missing", brief(wanted))),
            (None, found) => (String::new(), format!("{} is extra", brief(found?))),
        };
        Some((format!("[{step:?}]{path}"), what))
    };
    match (expected, actual) {
        (Value::Array(wanted), Value::Array(found)) => (0..wanted.len().max(found.len()))
            .find_map(|index| within(&index, wanted.get(index), found.get(index))),
        (Value::Object(wanted), Value::Object(found)) => wanted
            .keys()
            .chain(found.keys())
            .find_map(|key| within(key, wanted.get(key), found.get(key))),
        _ if expected == actual => None,
        (Value::Number(a), Value::Number(b)) if tolerance.accepts(a.as_str(), b.as_str()) => None,
        _ => Some((String::new(), format!("expected {}, got {}", brief(expected), brief(actual)))),
    }
}

fn sort(items: &mut [Value], deep: bool) {
    for item in items.iter_mut().filter(|_| deep).filter_map(Value::as_array_mut) {
        sort(item, deep);
    }
    items.sort_unstable_by(order);
}

/// A total order in which numbers that are close stay close.
fn order(one: &Value, other: &Value) -> Ordering {
    let rank = |value: &Value| (value.is_number(), value.is_string(), value.is_array());
    match (one, other) {
        (Value::Number(a), Value::Number(b)) => {
            // Integers that share an `f64` are told apart by what rounding took from them.
            let key = |number: &serde_json::Number| {
                let near = number.as_f64().unwrap_or(f64::MAX) + 0.0;
                (near, number.as_i128().map_or(0, |exact| exact - near as i128))
            };
            key(a).partial_cmp(&key(b)).unwrap_or(Ordering::Equal)
        }
        (Value::String(a), Value::String(b)) => a.cmp(b),
        (Value::Array(a), Value::Array(b)) => {
            let first = a.iter().zip(b).map(|(a, b)| order(a, b)).find(|order| order.is_ne());
            first.unwrap_or(a.len().cmp(&b.len()))
        }
        _ => rank(one).cmp(&rank(other)).then_with(|| one.to_string().cmp(&other.to_string())),
    }
}

/// Names what only one of two sorted lists has.
fn unmatched(mut expected: &[Value], mut actual: &[Value], tolerance: Tolerance) -> Option<String> {
    const NAMED: usize = 5;
    let (mut missing, mut extra) = (Vec::new(), Vec::new());
    loop {
        match (expected.first(), actual.first()) {
            (None, None) => break,
            (Some(wanted), Some(found)) if is_same(wanted, found, tolerance) => {
                (expected, actual) = (&expected[1..], &actual[1..]);
            }
            (Some(wanted), found) if found.is_none_or(|found| order(wanted, found).is_lt()) => {
                missing.extend(expected.split_off_first());
            }
            _ => extra.extend(actual.split_off_first()),
        }
    }
    let describe = |(title, values): (&str, Vec<&Value>)| {
        let named: Vec<String> = values.iter().take(NAMED).map(|value| brief(value)).collect();
        let more = values.len() - named.len();
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        (!values.is_empty()).then(|| format!("{title} {}{more}", named.join(", ")))
    };
    let parts: Vec<String> =
        [("missing", missing), ("extra", extra)].into_iter().filter_map(describe).collect();
    (!parts.is_empty()).then(|| format!("in any order: {}", parts.join("; ")))
}
