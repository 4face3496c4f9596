//! Comparison word by word, which is also how a tolerance applies to plain text.

use std::io;

use super::lines::{Cursor, is_padding};
use super::{Difference, Tolerance, excerpt};
use crate::span::Span;

#[derive(Default)]
struct Word {
    /// The white space before it, less what Luogu's rule ignores.
    gap: Vec<u8>,
    offset: u64,
    text: Vec<u8>,
}

impl Word {
    fn read_next(&mut self, cursor: &mut Cursor<'_>, keep_layout: bool) -> io::Result<()> {
        let Self { gap, text, .. } = self;
        gap.clear();
        text.clear();
        let keep_gap = |bytes: &[u8]| {
            for &byte in bytes.iter().filter(|_| keep_layout) {
                while gap.pop_if(|last| byte == b'\n' && is_padding(*last)).is_some() {}
                gap.push(byte);
            }
        };
        let has_ended = cursor.take_while(|byte| byte.is_ascii_whitespace(), keep_gap)?.is_none();
        while gap.pop_if(|last| has_ended && (is_padding(*last) || *last == b'\n')).is_some() {}
        self.offset = cursor.offset;
        cursor.take_while(|byte| !byte.is_ascii_whitespace(), |bytes| text.extend(bytes))?;
        Ok(())
    }
}

/// With `keep_layout`, the white space must also agree as under Luogu's rule.
pub fn compare(
    expected: Span<'_>,
    actual: Span<'_>,
    tolerance: Option<Tolerance>,
    keep_layout: bool,
) -> io::Result<Option<Difference>> {
    let (mut expected_cursor, mut actual_cursor) = (Cursor::new(expected), Cursor::new(actual));
    let (mut wanted, mut found) = (Word::default(), Word::default());
    loop {
        wanted.read_next(&mut expected_cursor, keep_layout)?;
        found.read_next(&mut actual_cursor, keep_layout)?;
        let is_close =
            || match (tolerance, str::from_utf8(&wanted.text), str::from_utf8(&found.text)) {
                (Some(tolerance), Ok(wanted), Ok(found)) => tolerance.accepts(wanted, found),
                _ => false,
            };
        if wanted.gap != found.gap || (wanted.text != found.text && !is_close()) {
            let offsets = [wanted.offset, found.offset];
            return excerpt::difference_at([expected, actual], offsets).map(Some);
        }
        if wanted.text.is_empty() {
            return Ok(None);
        }
    }
}
