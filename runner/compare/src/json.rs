//! Comparison of JSON values, in order or as multisets.

use notation::Value;
use serde_core::de::IgnoredAny;

use crate::in_order::first_difference;
pub use crate::in_order::{Difference, Items, first_different_item, is_same};
use crate::multiset::unmatched;
use crate::{Order, Tolerance};

/// Checks that `text` is JSON, and gives its values in the compact form, one on each line.
pub fn compact(text: &[u8]) -> Result<String, String> {
    let text = str::from_utf8(text).map_err(|error| error.to_string())?;
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
    let mut lines = String::with_capacity(text.len() + 1);
    let mut start = 0;
    while values.next().transpose().map_err(|error| error.to_string())?.is_some() {
        Value::compact(&text[start..values.byte_offset()], &mut lines)?;
        lines.push('\n');
        start = values.byte_offset();
    }
    Ok(lines)
}

/// Says how two results of [`compact`] differ.
pub fn difference(
    [expected, actual]: [&str; 2],
    order: Order,
    within: Tolerance,
) -> Option<Difference> {
    let [wanted, found] = [expected, actual].map(|text| text.lines().count());
    if wanted != found {
        return Some(Difference::Count { expected: wanted, actual: found });
    }
    let pairs = Value::lines(expected).zip(Value::lines(actual));
    (1..).zip(pairs).filter(|(_, (a, b))| a != b).find_map(|(number, (expected, actual))| {
        let mut sorted = [expected, actual].map(|value| String::with_capacity(value.text().len()));
        order.sort(expected, &mut sorted[0]);
        order.sort(actual, &mut sorted[1]);
        let [expected, actual] = sorted.each_ref().map(|text| Value::first_in(text));
        let difference = if order.frees_outermost() && expected.is_list() && actual.is_list() {
            unmatched(expected, actual, within)?
        } else {
            first_difference([expected, actual], within)?
        };
        Some(if wanted > 1 {
            Difference::Answer { number, difference: difference.into() }
        } else {
            difference
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_verdicts(cases: &[(&str, &str, &str)], order: Order) {
        for (expected, actual, verdict) in cases {
            let wanted = compact(expected.as_bytes()).unwrap();
            let is_right =
                |found: String| difference([&wanted, &found], order, Tolerance::LEETCODE).is_none();
            assert_eq!(
                compact(actual.as_bytes()).is_ok_and(is_right),
                *verdict == "AC",
                "{expected} {actual}"
            );
        }
    }

    #[test]
    fn json_compares_values() {
        let cases = [
            ("[1, 2]", "[1,2]", "AC"),
            ("\"\\u0041\"", "\"A\"", "AC"),
            ("[2.00000]", "[2.00001]", "AC"),
            ("[2.00000]", "[2.00002]", "WA"),
            ("{\"a\":1,\"b\":2}", "{\"b\":2,\"a\":1}", "AC"),
            ("9223372036854775807", "9223372036854775806", "WA"),
            ("[1,2]", "[2,1]", "WA"),
            ("[1]", "[1,]", "WA"),
            ("[1]", "[1]\n[1]", "WA"),
            ("\"a b\"", "\"ab\"", "WA"),
            ("1", "\"1\"", "WA"),
        ];
        assert_verdicts(&cases, Order::Fixed);
    }

    #[test]
    fn unordered_lists_are_multisets() {
        let shared = [
            ("[7,4,1]", "[1,4,7]", "AC"),
            ("[7,4,1]", "[1,4,7,7]", "WA"),
            ("[1,1,2]", "[1,2,2]", "WA"),
            ("[9007199254740993,9007199254740992]", "[9007199254740992,9007199254740993]", "AC"),
            ("[0.5,0.25]", "[0.250001,0.5]", "AC"),
            ("[[1,2],[3]]", "[[1],[2,3]]", "WA"),
        ];
        let nested = |verdict| [&shared[..], &[("[[1,2],[3]]", "[[3],[2,1]]", verdict)]].concat();
        assert_verdicts(&nested("WA"), Order::Outer);
        assert_verdicts(&nested("AC"), Order::All);
    }

    #[test]
    fn the_inner_lists_alone_may_be_free() {
        let cases = [
            ("[[1,3],[2,4]]", "[[3,1],[4,2]]", "AC"),
            ("[[1,3],[2,4]]", "[[2,4],[1,3]]", "WA"),
            ("[1,2]", "[2,1]", "WA"),
        ];
        assert_verdicts(&cases, Order::Inner);
    }

    #[test]
    fn rows_of_floats_match_although_rounding_sorts_them_apart() {
        let cases = [
            ("[[0.5,1.0],[0.5,2.0]]", "[[0.50001,1.0],[0.5,2.0]]", "AC"),
            ("[[0.5,1.0],[0.5,2.0]]", "[[0.50002,1.0],[0.5,2.0]]", "WA"),
            ("[[0.5,1.0],[0.5,2.0]]", "[[0.50001,1.0],[0.5,1.0]]", "WA"),
            // The first rows fit each other, but then the second ones do not.
            ("[[0.5,0.50001],[0.50001,0.5]]", "[[0.5,0.5],[0.50001,0.50002]]", "AC"),
        ];
        assert_verdicts(&cases, Order::Outer);
    }
}
