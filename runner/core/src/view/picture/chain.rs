//! Lists on one line, cut round their first mark.

use messages::{message, say};

use super::{Figure, Panel, label, marked, room, window};
use crate::view::layout::width;

/// `link` is what stands between two items.
pub fn panel(title: &str, list: Figure<'_>, link: &str) -> Panel {
    let focus = list.first_mark().unwrap_or(0);
    let total = list.value.length();
    let near = window(focus, room(), total);
    let labels: Vec<String> =
        list.part(&near).iter().map(|item| marked(&label(item.value), item.is_marked())).collect();
    let drawing = |size: usize| {
        let shown = window(focus, size, total);
        let mut parts = Vec::new();
        if shown.start > 0 {
            parts.push("…");
        }
        parts.extend(shown.clone().map(|index| labels[index - near.start].as_str()));
        if shown.end < total {
            parts.push("…");
        }
        (shown, parts.join(link))
    };
    let (title, line) = match (1..=near.len()).map(drawing).rfind(|(_, line)| width(line) <= room())
    {
        Some((shown, line)) if shown.len() == total => (title.into(), line),
        Some((shown, line)) => (
            say!(verdict.part_of_list, title, first = shown.start, last = shown.end - 1, total),
            line,
        ),
        None => {
            (title.into(), if total == 0 { message!(verdict.empty).text() } else { "…" }.into())
        }
    };
    Panel { title, lines: vec![line] }
}
