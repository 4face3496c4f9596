//! A design problem's case as a table: each call beside what it returns.

use serde_json::Value;

use super::{items, marked, note, window};
use crate::terminal::{FAINT, clip, escape, paint, table};

const MAX_CALLS: usize = 16;

/// `answers` are titled lists of results, and `differs` marks a call.
pub fn draw(
    [names, arguments]: &[Value; 2],
    answers: &[(&str, &Value)],
    differs: &dyn Fn(usize) -> bool,
    columns: usize,
) -> Vec<String> {
    let total = items(names).len();
    let focus = (0..total).find(|&index| differs(index)).unwrap_or(0);
    // What came before a wrong result explains it, and what came after does not.
    let shown = window(focus.saturating_sub(MAX_CALLS / 2 - 2), MAX_CALLS, total);
    let room = columns / (answers.len() + 2);
    let titles = ["call"].into_iter().chain(answers.iter().map(|(title, _)| *title));
    let mut rows = vec![titles.map(|title| paint(FAINT, clip(title, room - 2))).collect()];
    for index in shown.clone() {
        let given: Vec<String> = items(&arguments[index]).iter().map(Value::to_string).collect();
        let call = format!("{}({})", names[index].as_str().unwrap_or_default(), given.join(", "));
        let result = |(_, results): &(&str, &Value)| match &results[index] {
            Value::Null if !differs(index) => String::new(),
            result => marked(&clip(&escape(&result.to_string()), room - 4), differs(index)),
        };
        rows.push(
            [clip(&escape(&call), 2 * room - 2)]
                .into_iter()
                .chain(answers.iter().map(result))
                .collect(),
        );
    }
    let mut lines = [vec![String::new()], table(&rows)].concat();
    if shown.len() < total {
        let cut = format!("calls {}-{} of {total}, counted from 0", shown.start, shown.end - 1);
        lines.extend(note(&cut, columns));
    }
    lines
}
