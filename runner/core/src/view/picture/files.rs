//! From the text of a case's files to its picture.

use compare::{Order, json};
use exec::Span;
use notation::Value;

use super::case::{Answers, boards, draw_case};
use super::{board, text_grid};
use crate::judge::Judge;

/// Beyond these sizes, a picture would cost more memory and time than judging did.
const MAX_JSON_BYTES: u64 = 20 << 20;
const MAX_TEXT_BYTES: u64 = 256 << 10;

/// `None` if there is nothing to draw, or the files cannot be read as values.
pub fn draw(judge: &Judge, input: Span<'_>, answers: [Option<Span<'_>>; 2]) -> Option<Vec<String>> {
    let [expected, actual] = answers;
    let limit = if judge.signature().is_some() { MAX_JSON_BYTES } else { MAX_TEXT_BYTES };
    if [input].into_iter().chain(expected).chain(actual).any(|text| text.length() > limit) {
        return None;
    }
    let tolerance = (judge.checker.is_none() && judge.comparison.order() == Order::Fixed)
        .then(|| judge.comparison.json_tolerance());
    let input = input.to_text().ok()?;

    let Some(signature) = judge.signature() else {
        // Floats may differ as words, and other lines would be left out of the picture.
        let whole_grid = |text: Span<'_>| {
            if judge.comparison.float_tolerance.is_some() {
                return None;
            }
            let text = text.to_text().ok()?;
            text_grid::find(&text)
                .filter(|grid| Value::first_in(grid).length() == text.trim_end().lines().count())
        };
        let expected = whole_grid(expected?)?;
        let actual = match actual {
            Some(actual) => Some(whole_grid(actual).filter(|grid| *grid != expected)?),
            None => None,
        };
        let expected = Value::first_in(&expected);
        let actual = actual.as_deref().map(Value::first_in);
        // Beside a wrong answer, the input is already there as text.
        let before = if actual.is_none() { text_grid::find(&input) } else { None };
        let before = before.as_deref().map(Value::first_in);
        let before = before.filter(|grid| board::size(*grid) == board::size(expected));
        let answers = Answers { expected, actual, tolerance };
        return Some(boards(before.map(|grid| ("input", grid)), &answers));
    };
    let cases = signature.read_cases(&input).ok()?;
    drop(input);
    let expected = expected.map_or(Ok(String::new()), |text| judge.expected_values(text)).ok()?;
    let actual =
        actual.and_then(|actual| json::compact(&actual.to_vec().ok()?).ok()).unwrap_or_default();
    // Of several cases in one file, the first that is wrong.
    let is_wrong = |(wanted, found): (&str, &str)| {
        cases.len() == 1
            || json::difference(
                [wanted, found],
                judge.comparison.order(),
                judge.comparison.json_tolerance(),
            )
            .is_some()
    };
    let index = expected.lines().zip(actual.lines()).position(is_wrong).unwrap_or(0);
    let [expected, actual] = [&expected, &actual].map(|text| Value::lines(text).nth(index));
    let answers = Answers { expected: expected.unwrap_or(Value::MISSING), actual, tolerance };
    let arguments: Vec<Value<'_>> = Value::lines(cases.get(index)?).collect();
    Some(draw_case(signature, &arguments, &answers)).filter(|lines| !lines.is_empty())
}
