//! From the text of a case's files to its picture.

use super::case::{Answers, boards, draw_case};
use super::{board, text_grid};
use crate::compare::{Mode, json};
use crate::judge::Judge;
use crate::span::Span;

/// Beyond these sizes, a picture would cost more memory and time than judging did.
const MAX_JSON_BYTES: u64 = 20 << 20;
const MAX_TEXT_BYTES: u64 = 256 << 10;

/// `None` if there is nothing to draw, or the files cannot be read as values.
pub fn draw(
    judge: &Judge<'_>,
    [input, expected]: [Span<'_>; 2],
    actual: Option<Span<'_>>,
    columns: usize,
) -> Option<Vec<String>> {
    let limit = if judge.signature().is_some() { MAX_JSON_BYTES } else { MAX_TEXT_BYTES };
    if [input, expected].into_iter().chain(actual).any(|text| text.length() > limit) {
        return None;
    }
    let is_ordered =
        judge.checker.is_none() && !matches!(judge.mode, Mode::Unordered | Mode::UnorderedDeep);
    let tolerance = is_ordered.then(|| judge.json_tolerance());
    let input = harness::internal::decode(input.to_vec().ok()?).ok()?.text;

    let Some(signature) = judge.signature() else {
        // Floats may differ as words, and other lines would be left out of the picture.
        let whole_grid = |text: Span<'_>| {
            let text = text.to_text().ok().filter(|_| judge.tolerance.is_none())?;
            text_grid::find(&text)
                .filter(|grid| board::size(grid).0 == text.trim_end().lines().count())
        };
        let expected = &whole_grid(expected)?;
        let actual = match actual {
            Some(actual) => Some(whole_grid(actual).filter(|grid| grid != expected)?),
            None => None,
        };
        // Beside a wrong answer, the input is already there as text.
        let is_before = |grid: &_| actual.is_none() && board::size(grid) == board::size(expected);
        let before = text_grid::find(&input).filter(is_before);
        let answers = Answers { expected, actual: actual.as_ref(), tolerance };
        return Some(boards(before.as_ref().map(|grid| ("input", grid)), &answers, columns));
    };
    let cases = signature.read_cases(&input).ok()?;
    let expected = judge.expected_values(expected).ok()?;
    let actual = actual.map(|actual| json::parse(&actual.to_vec().ok()?).ok()).unwrap_or_default();
    // Of several cases in one file, the first that is wrong.
    let is_wrong = |index: &usize| match (&actual, expected.get(*index)) {
        (Some(actual), Some(wanted)) => {
            let found = Vec::from_iter(actual.get(*index).cloned());
            json::compare(vec![wanted.clone()], found, judge.mode, judge.json_tolerance()).is_some()
        }
        _ => false,
    };
    let index = (0..cases.len()).filter(|_| cases.len() > 1).find(is_wrong).unwrap_or(0);
    let arguments = json::parse(cases[index].join("\n").as_bytes()).ok()?;
    let actual = actual.as_ref().and_then(|actual| actual.get(index));
    let answers = Answers { expected: expected.get(index)?, actual, tolerance };
    Some(draw_case(signature, &arguments, &answers, columns)).filter(|lines| !lines.is_empty())
}
