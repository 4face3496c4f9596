//! From the text of a case's files to its picture.

use compare::json;
use exec::Span;
use itertools::Itertools;
use messages::message;
use notation::{Signature, Value, camel_case};

use super::case::{Answers, boards, draw_case, has_one_answer};
use super::{board, stdin, text_grid};
use crate::judge::Judge;
use crate::problem::Wording;
use crate::view::layout::width;

/// Beyond these sizes, a picture would cost more memory and time than judging did.
const MAX_JSON_BYTES: u64 = 20 << 20;
const MAX_TEXT_BYTES: u64 = 256 << 10;

#[derive(Default)]
pub struct Picture {
    pub lines: Vec<String>,
    /// It is the text of the answers already, or a window on that.
    pub has_answers: bool,
}

/// A function's input as the page would write it, which can be pasted as it is. The arguments of a
/// case share a line if they fit in `columns`.
pub fn named_arguments(judge: &Judge, input: Span<'_>, columns: usize) -> Option<Vec<String>> {
    let signature = judge.signature().filter(|it| !matches!(it, Signature::Design { .. }))?;
    let cases = signature.read_cases(&small_text(input)?).ok()?;
    let inputs = signature.inputs();
    let lines = |case: &String| {
        let named = inputs.iter().zip(case.lines());
        let named = named.map(|(input, value)| format!("{} = {value}", camel_case(&input.name)));
        let named = named.collect_vec();
        let line = named.join(", ");
        if width(&line) <= columns {
            vec![line]
        } else {
            named.iter().flat_map(|it| broken(it, columns)).collect()
        }
    };
    (!inputs.is_empty() && !cases.is_empty()).then(|| cases.iter().flat_map(lines).collect())
}

/// An argument over a few lines, so that none of it is cut off. A break would change a string.
fn broken(argument: &str, columns: usize) -> Vec<String> {
    const MAX_LINES: usize = 3;
    if argument.contains('"') || argument.len() > MAX_LINES * columns {
        return vec![argument.into()];
    }
    let mut lines = vec![String::new()];
    for item in argument.split_inclusive(if argument.contains("],") { "]," } else { "," }) {
        match lines.last_mut() {
            Some(line) if line.is_empty() || line.len() + item.len() <= columns => *line += item,
            _ => lines.push(format!("  {item}")),
        }
    }
    lines
}

/// What the layout calls the parts of a stdin input.
pub fn named_values(judge: &Judge, input: Span<'_>) -> Option<String> {
    let layout = judge.problem.as_ref()?.config.layout.as_ref()?;
    stdin::Input::read(layout, &small_text(input)?).names()
}

fn small_text(text: Span<'_>) -> Option<String> {
    (text.length() <= MAX_TEXT_BYTES).then(|| text.to_text().ok())?
}

/// `None` if there is nothing to draw, or the files cannot be read as values. `panicked` has
/// the index of a design problem's case, and that of the call in it.
pub fn draw(
    judge: &Judge,
    input: Span<'_>,
    answers: [Option<Span<'_>>; 2],
    panicked: Option<[usize; 2]>,
) -> Option<Picture> {
    let [expected, actual] = answers;
    let limit = if judge.signature().is_some() { MAX_JSON_BYTES } else { MAX_TEXT_BYTES };
    if [input].into_iter().chain(expected).chain(actual).any(|text| text.length() > limit) {
        return None;
    }
    let input = input.to_text().ok()?;
    let page = judge.problem.as_ref().map_or_else(|| Wording::new("", false), |it| it.wording());
    let Some(signature) = judge.signature() else { return of_stdin(judge, &input, answers, &page) };
    let cases = signature.read_cases(&input).ok()?;
    drop(input);
    let expected = expected.map_or(Ok(String::new()), |text| judge.expected_values(text)).ok()?;
    let actual =
        actual.and_then(|actual| json::compact(&actual.to_vec().ok()?).ok()).unwrap_or_default();
    // Of several cases in one file, the first that is wrong.
    let is_wrong =
        |(wanted, found)| cases.len() == 1 || judge.comparison.by_json(wanted, found).is_some();
    let index = expected.lines().zip(actual.lines()).position(is_wrong).unwrap_or(0);
    let index = panicked.map_or(index, |[case, _]| case);
    let panicked = panicked.map(|[_, call]| call);
    let [expected, actual] = [&expected, &actual].map(|text| Value::lines(text).nth(index));
    let is_design = matches!(signature, Signature::Design { .. });
    let has_answers = is_design && cases.len() == 1 && actual.is_some_and(Value::is_list);
    let expected = expected.unwrap_or(Value::MISSING);
    let answers = Answers { panicked, ..Answers::new(judge, expected, actual) };
    let arguments: Vec<Value<'_>> = Value::lines(cases.get(index)?).collect();
    Some(Picture { lines: draw_case(signature, &arguments, &answers, &page), has_answers })
}

fn of_stdin(
    judge: &Judge,
    input: &str,
    [expected, actual]: [Option<Span<'_>>; 2],
    page: &Wording,
) -> Option<Picture> {
    let layout = judge.problem.as_ref().and_then(|problem| problem.config.layout.as_deref());
    let parts = stdin::Input::read(layout.unwrap_or_default(), input);
    let cells = || {
        let actual = actual.and_then(small_text);
        parts.cells(&small_text(expected?)?, actual.as_deref(), has_one_answer(judge), page)
    };
    if let Some(lines) = parts.graph(page).or_else(cells) {
        return Some(Picture { lines, has_answers: false });
    }
    // Floats may differ as words, and other lines would be left out of the picture.
    let whole_grid = |text: Span<'_>| {
        let text = small_text(text).filter(|_| judge.comparison.float_tolerance.is_none())?;
        let height = text.trim_end().lines().count();
        text_grid::find(&text).filter(|grid| Value::first_in(grid).length() == height)
    };
    let expected = whole_grid(expected?)?;
    let actual = match actual {
        Some(actual) => Some(whole_grid(actual).filter(|grid| *grid != expected)?),
        None => None,
    };
    let answers =
        Answers::new(judge, Value::first_in(&expected), actual.as_deref().map(Value::first_in));
    // Beside a wrong answer, the input is already there as text.
    let before = if actual.is_none() { text_grid::find(input) } else { None };
    let before = before.as_deref().map(Value::first_in);
    let before = before.filter(|grid| board::size(*grid) == board::size(answers.expected));
    let before = before.map(|grid| (message!(verdict.input).text(), grid));
    Some(Picture { lines: boards(before, &answers, page.first_index().row), has_answers: true })
}
