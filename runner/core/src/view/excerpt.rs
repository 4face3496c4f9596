//! Shows the place where two texts differ, with its white space visible.

use std::io;

use compare::Offsets;
use exec::Span;
use messages::message;

use super::layout::{BAD, FAINT, clip, columns, pad, paint, width};
use crate::text::escape_bytes;

const BYTES_BEFORE: u64 = 24;
const BYTES_AFTER: u64 = 160;

pub fn draw(texts: [Span<'_>; 2], offsets: Offsets) -> io::Result<Vec<String>> {
    // An output that has ended has no place to point at; the answer has.
    let shown = usize::from(offsets[1] < texts[1].length());
    let room = columns().saturating_sub(12);
    let mut excerpt = Vec::new();
    let mut caret = 0;
    let titles = [message!(verdict.expected), message!(verdict.actual)];
    for (index, title) in titles.into_iter().enumerate() {
        let (before, after) = around(texts[index], offsets[index], room / 2)?;
        if index == shown {
            caret = width(&before);
        }
        let after = clip(&after, room - width(&before));
        excerpt.push(format!("{}  {before}{after}", paint(FAINT, pad(title.text(), 8))));
    }
    excerpt.push(format!("{}{}", " ".repeat(10 + caret), paint(BAD, '^')));
    Ok(excerpt)
}

/// The visible form of the line before `offset`, and from it on.
fn around(text: Span<'_>, offset: u64, room_before: usize) -> io::Result<(String, String)> {
    let start = offset.saturating_sub(BYTES_BEFORE);
    let bytes = text.part(start, offset - start + BYTES_AFTER).to_vec()?;
    let mut split = (offset - start) as usize;
    // Two characters may differ only in their last byte.
    let is_inside = |at: usize| bytes.get(at).is_some_and(|&byte| byte & 0xC0 == 0x80);
    while split > 0 && is_inside(split) && !bytes[split - 1].is_ascii() {
        split -= 1;
    }
    let visible = |bytes: &[u8]| escape_bytes(bytes).replace(' ', "·");
    let line_start = bytes[..split].iter().rposition(|&byte| byte == b'\n').map(|end| end + 1);
    let mut from = line_start.unwrap_or(0);
    let mut is_cut = line_start.is_none() && start > 0;
    while from < split
        && ((is_cut && is_inside(from)) || width(&visible(&bytes[from..split])) >= room_before)
    {
        (from, is_cut) = (from + 1, true);
    }
    let before = format!("{}{}", if is_cut { "…" } else { "" }, visible(&bytes[from..split]));
    let rest = &bytes[split..];
    let after = match rest.iter().position(|&byte| byte == b'\n') {
        Some(end) => visible(&rest[..end]) + "↵",
        None if offset + BYTES_AFTER >= text.length() => {
            visible(rest) + message!(verdict.end).text()
        }
        None => visible(rest) + "…",
    };
    Ok((before, after))
}
