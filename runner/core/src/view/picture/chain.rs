//! Lists on one line, cut round their first mark.

use itertools::Itertools;
use messages::say;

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
        let before = (shown.start > 0).then_some("…");
        let items = shown.clone().map(|index| labels[index - near.start].as_str());
        let after = (shown.end < total).then_some("…");
        (shown, before.into_iter().chain(items).chain(after).join(link))
    };
    let Some((shown, line)) = (1..=near.len()).map(drawing).rfind(|(_, it)| width(it) <= room())
    else {
        let line = if total == 0 { say!(verdict.empty) } else { "…".into() };
        return Panel { title: title.into(), lines: vec![line] };
    };
    let title = match shown.len() == total {
        true => title.into(),
        false => {
            say!(verdict.part_of_list, title, first = shown.start, last = shown.end - 1, total)
        }
    };
    Panel { title, lines: vec![line] }
}
