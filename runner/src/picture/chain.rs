//! Lists on one line, cut round their first mark.

use serde_json::Value;

use super::{Panel, label, marked, window};
use crate::terminal::width;

/// `link` is what stands between two items.
pub fn panel(
    title: &str,
    values: &[Value],
    link: &str,
    is_marked: &dyn Fn(usize) -> bool,
    columns: usize,
) -> Panel {
    // A list that is only too short has its difference just past its end.
    let focus = (0..=values.len()).find(|&index| is_marked(index)).unwrap_or(0);
    let drawing = |size: usize| {
        let shown = window(focus, size, values.len());
        let mut parts = Vec::from_iter((shown.start > 0).then(|| "…".to_owned()));
        parts.extend(shown.clone().map(|index| marked(&label(&values[index]), is_marked(index))));
        parts.extend((shown.end < values.len()).then(|| "…".to_owned()));
        (shown, parts.join(link))
    };
    let mut drawings = (1..=values.len().min(columns)).map(drawing);
    let Some((shown, line)) = drawings.rfind(|(_, line)| width(line) <= columns) else {
        return Panel {
            title: title.into(),
            lines: vec![if values.is_empty() { "(empty)" } else { "…" }.into()],
        };
    };
    let title = match shown.len() < values.len() {
        true => format!("{title}, items {}-{} of {}", shown.start, shown.end - 1, values.len()),
        false => title.into(),
    };
    Panel { title, lines: vec![line] }
}
