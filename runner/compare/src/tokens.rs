//! Comparison word by word, which is also how a tolerance applies to plain text.

use std::io::{self, Read};

use crate::cursor::Cursor;
use crate::lines::is_padding;
use crate::{Offsets, Tolerance};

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
            if !keep_layout {
                return;
            }
            for &byte in bytes {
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

/// When two texts with different bytes still have the same words.
#[derive(Clone, Copy, Default)]
pub struct Words {
    pub tolerance: Option<Tolerance>,
    pub ignore_case: bool,
    /// The white space must also agree, as under Luogu's rule.
    pub keep_layout: bool,
}

pub fn by_tokens(
    expected: &mut dyn Read,
    actual: &mut dyn Read,
    words: Words,
) -> io::Result<Option<Offsets>> {
    let Words { tolerance, ignore_case, keep_layout } = words;
    let mut expected_cursor = Cursor::new(expected);
    let mut actual_cursor = Cursor::new(actual);
    let mut wanted = Word::default();
    let mut found = Word::default();
    loop {
        wanted.read_next(&mut expected_cursor, keep_layout)?;
        found.read_next(&mut actual_cursor, keep_layout)?;
        let is_close =
            || match (tolerance, str::from_utf8(&wanted.text), str::from_utf8(&found.text)) {
                (Some(tolerance), Ok(wanted), Ok(found)) => tolerance.accepts(wanted, found),
                _ => false,
            };
        let is_equal = wanted.text == found.text
            || (ignore_case && wanted.text.eq_ignore_ascii_case(&found.text));
        if wanted.gap != found.gap || !(is_equal || is_close()) {
            return Ok(Some([wanted.offset, found.offset]));
        }
        if wanted.text.is_empty() {
            return Ok(None);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_verdicts(cases: &[(&str, &str, &str)], tolerance: Option<Tolerance>) {
        for (expected, actual, verdict) in cases {
            let difference = by_tokens(
                &mut expected.as_bytes(),
                &mut actual.as_bytes(),
                Words { tolerance, ..Words::default() },
            );
            assert_eq!(difference.unwrap().is_none(), *verdict == "AC", "{expected:?} {actual:?}");
        }
    }

    #[test]
    fn tokens_ignore_layout_only() {
        let cases = [
            ("1 2\n3", "\n1\t2 3 ", "AC"),
            ("1 2", "12", "WA"),
            ("1", "1 1", "WA"),
            ("1.0", "1.00", "WA"),
        ];
        assert_verdicts(&cases, None);
    }

    #[test]
    fn a_tolerance_applies_to_floats_only() {
        let cases = [
            ("0.5 x", "0.5000009 x", "AC"),
            ("0.5", "0.500002", "WA"),
            ("1000000.0", "1000000.9", "AC"),
            ("2", "2.0000001", "AC"),
            ("10000000", "10000001", "WA"),
            ("9007199254740993", "9007199254740992.0", "WA"),
            ("0", "-0", "AC"),
            ("1.0", "NaN", "WA"),
            ("1e400", "inf", "WA"),
        ];
        assert_verdicts(&cases, Some(Tolerance::either(1e-6)));
    }
}
