//! Luogu's rule: spaces and CR at the end of a line, and newlines at the end, are ignored.

use std::io::{self, BufRead, Read};

use crate::Offsets;
use crate::cursor::Cursor;

pub fn is_padding(byte: u8) -> bool {
    matches!(byte, b' ' | b'\r')
}

pub fn by_lines(expected: &mut dyn Read, actual: &mut dyn Read) -> io::Result<Option<Offsets>> {
    let mut wanted = Cursor::new(expected);
    let mut found = Cursor::new(actual);
    let offsets = loop {
        let agreed = agreement(wanted.reader.fill_buf()?, found.reader.fill_buf()?);
        if agreed != [0, 0] {
            wanted.advance(agreed[0]);
            found.advance(agreed[1]);
            continue;
        }
        // The texts differ here. That is harmless only if both lines end after some padding.
        let offsets = [wanted.offset, found.offset];
        match (wanted.take_while(is_padding, |_| ())?, found.take_while(is_padding, |_| ())?) {
            (Some(b'\n'), Some(b'\n')) => {}
            (None | Some(b'\n'), None | Some(b'\n')) => {
                let is_blank = |byte: u8| is_padding(byte) || byte == b'\n';
                match (wanted.take_while(is_blank, |_| ())?, found.take_while(is_blank, |_| ())?) {
                    (None, None) => return Ok(None),
                    _ => break [wanted.offset, found.offset],
                }
            }
            _ => break offsets,
        }
    };
    Ok(Some(offsets))
}

/// How many bytes of each buffer are known to agree. Lines that end within both are settled here,
/// since with CRLF on one side there is a difference on every line.
fn agreement(one: &[u8], other: &[u8]) -> [usize; 2] {
    const BLOCK: usize = 16;
    let blocks = one.chunks_exact(BLOCK).zip(other.chunks_exact(BLOCK));
    let [mut left, mut right] = [BLOCK * blocks.take_while(|(a, b)| a == b).count(); 2];
    while left < one.len() && right < other.len() {
        if one[left] != other[right] {
            match (line_end(one, left), line_end(other, right)) {
                (Some(left_end), Some(right_end)) => (left, right) = (left_end, right_end),
                _ => break,
            }
        }
        (left, right) = (left + 1, right + 1);
    }
    [left, right]
}

/// The place of the newline, if only padding comes before it.
#[inline]
fn line_end(bytes: &[u8], mut at: usize) -> Option<usize> {
    while is_padding(*bytes.get(at)?) {
        at += 1;
    }
    (bytes[at] == b'\n').then_some(at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_follow_luogus_rule_with_and_without_a_tolerance() {
        let cases = [
            ("a b\nc\n", "a b \r\nc", "AC"),
            ("a \n\n\n", "a", "AC"),
            ("a\n\nb", "a\n  \r\nb\n \n", "AC"),
            ("", "\n", "AC"),
            ("a", "\na", "WA"),
            ("a b", "a  b", "WA"),
            ("  a", "a", "WA"),
            ("a", "a\t", "WA"),
            ("a\nb", "a\n\nb", "WA"),
            ("a\nb", "a", "WA"),
            ("a", "a\n\nb", "WA"),
            ("a", "", "WA"),
            ("a b", "a\nb", "WA"),
        ];
        for (expected, actual, verdict) in cases {
            let expected = expected.as_bytes();
            let actual = actual.as_bytes();
            let tolerance = Some(crate::Tolerance::either(0.1));
            let words = crate::Words { tolerance, ignore_case: false, keep_layout: true };
            let as_words = crate::by_tokens(&mut { expected }, &mut { actual }, words);
            for difference in [by_lines(&mut { expected }, &mut { actual }), as_words] {
                assert_eq!(
                    difference.unwrap().is_none(),
                    verdict == "AC",
                    "{expected:?} {actual:?}"
                );
            }
        }
    }
}
