//! A design problem's case as a table: each call beside what it returns.

use itertools::Itertools;
use messages::{message, say};
use notation::{Signature, Value, camel_case, same_name};

use super::{Figure, marked, note, room, window};
use crate::text::escape;
use crate::view::layout::{BAD, FAINT, clip, paint, table, width};

const MAX_CALLS: usize = 16;

/// `answers` are titled lists of results. `>` marks the first wrong call, or the one that `panicked`.
pub fn draw(
    signature: &Signature,
    [names, arguments]: [Value<'_>; 2],
    answers: &[(&str, Figure<'_>)],
    panicked: Option<usize>,
) -> Vec<String> {
    let total = names.length();
    let failed = panicked.or_else(|| answers.first()?.1.first_mark());
    let focus = failed.unwrap_or(0);
    // Show mostly the calls before a wrong result, since only those can have caused it.
    let shown = window(focus.saturating_sub(MAX_CALLS / 2 - 2), MAX_CALLS, total);
    let share = room() / (answers.len() + 2);
    let heading = format!("  {}", message!(verdict.call));
    let panics = message!(verdict.panics).text();
    let titles = [&*heading].into_iter().chain(answers.iter().map(|(title, _)| *title));
    let mut rows: Vec<Vec<String>> =
        vec![titles.map(|title| paint(FAINT, clip(title, share - 2))).collect()];
    let calls = names.pairs(arguments).enumerate();
    for (index, [name, arguments]) in calls.skip(shown.start).take(shown.len()) {
        let given: Vec<String> =
            arguments.items().map(|value| clip(value.text(), room())).collect();
        let name = name.as_string().unwrap_or_default();
        let columns = (2 * share - 4).min(room() - "> ".len() - "  ".len() - width(panics));
        let call = with_names(signature, &name, &given).filter(|call| width(call) <= columns);
        let call = call.unwrap_or_else(|| format!("{name}({})", given.join(", ")));
        let call = clip(&escape(&call), columns);
        let mut row = match failed == Some(index) {
            true => vec![paint(BAD, format!("> {call}"))],
            false => vec![format!("  {call}")],
        };
        row.extend((panicked == Some(index)).then(|| paint(BAD, panics)));
        rows.push(row);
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
        let cut = say!(verdict.part_of_calls, first = shown.start, last = shown.end - 1, total);
        lines.extend(note(&cut));
    }
    lines
}

/// Such as `put(key = 1, value = 2)`.
fn with_names(signature: &Signature, name: &str, given: &[String]) -> Option<String> {
    let Signature::Design { class, constructor, methods } = signature else { return None };
    let method = methods.iter().find(|method| same_name(&method.name, name));
    let method = method.or(same_name(class, name).then_some(constructor))?;
    let named = method.parameters.iter().zip(given);
    let mut named = named.map(|(it, value)| format!("{} = {value}", camel_case(&it.name)));
    Some(format!("{name}({})", named.join(", ")))
}
