//! A design problem's case as a table: each call beside what it returns.

use notation::Value;

use super::{Figure, marked, note, room, window};
use crate::text::escape;
use crate::view::layout::{FAINT, clip, paint, table};

const MAX_CALLS: usize = 16;

/// `answers` are titled lists of results.
pub fn draw([names, arguments]: [Value<'_>; 2], answers: &[(&str, Figure<'_>)]) -> Vec<String> {
    let total = names.length();
    let focus = answers.first().and_then(|(_, results)| results.first_mark()).unwrap_or(0);
    // Show mostly the calls before a wrong result, since only those can have caused it.
    let shown = window(focus.saturating_sub(MAX_CALLS / 2 - 2), MAX_CALLS, total);
    let share = room() / (answers.len() + 2);
    let titles = ["call"].into_iter().chain(answers.iter().map(|(title, _)| *title));
    let mut rows: Vec<Vec<String>> =
        vec![titles.map(|title| paint(FAINT, clip(title, share - 2))).collect()];
    for [name, arguments] in names.pairs(arguments).skip(shown.start).take(shown.len()) {
        let given: Vec<String> =
            arguments.items().map(|value| clip(value.text(), room())).collect();
        let call = format!("{}({})", name.as_string().unwrap_or_default(), given.join(", "));
        rows.push(vec![clip(&escape(&call), 2 * share - 2)]);
    }
    for (_, results) in answers {
        let mut results = results.part(&shown).into_iter();
        for row in &mut rows[1..] {
            let result =
                results.next().filter(|result| result.value != Value::NULL || result.is_marked());
            let text = |result: Figure<'_>| {
                marked(&clip(&escape(result.value.text()), share - 4), result.is_marked())
            };
            row.push(result.map(text).unwrap_or_default());
        }
    }
    let mut lines = [vec![String::new()], table(&rows)].concat();
    if shown.len() < total {
        let cut = format!("calls {}-{} of {total}, counted from 0", shown.start, shown.end - 1);
        lines.extend(note(&cut));
    }
    lines
}
