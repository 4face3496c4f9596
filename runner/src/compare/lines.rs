//! Luogu's rule, on two streams: neither a long output nor a long line is held in memory.

use std::io::{self, BufRead, BufReader};

use super::{Difference, excerpt};
use crate::span::Span;

/// A stream that knows its position.
pub(super) struct Cursor<'a> {
    reader: BufReader<Span<'a>>,
    pub offset: u64,
}

impl<'a> Cursor<'a> {
    pub fn new(text: Span<'a>) -> Self {
        Self { reader: text.buffered(), offset: 0 }
    }

    #[inline]
    fn advance(&mut self, length: usize) {
        self.reader.consume(length);
        self.offset += length as u64;
    }

    /// Moves past the bytes that `belongs` accepts, hands them to `keep`, and gives the next byte.
    #[inline]
    pub fn take_while(
        &mut self,
        belongs: impl Fn(u8) -> bool,
        mut keep: impl FnMut(&[u8]),
    ) -> io::Result<Option<u8>> {
        loop {
            let bytes = self.reader.fill_buf()?;
            let length = bytes.iter().position(|&byte| !belongs(byte)).unwrap_or(bytes.len());
            let (next, has_ended) = (bytes.get(length).copied(), bytes.is_empty());
            keep(&bytes[..length]);
            self.advance(length);
            if next.is_some() || has_ended {
                return Ok(next);
            }
        }
    }
}

pub(super) fn is_padding(byte: u8) -> bool {
    matches!(byte, b' ' | b'\r')
}

pub fn compare(expected: Span<'_>, actual: Span<'_>) -> io::Result<Option<Difference>> {
    let (mut wanted, mut found) = (Cursor::new(expected), Cursor::new(actual));
    let offsets = loop {
        let agreed = agreement(wanted.reader.fill_buf()?, found.reader.fill_buf()?);
        if agreed != [0, 0] {
            wanted.advance(agreed[0]);
            found.advance(agreed[1]);
            continue;
        }
        // They part here, which is harmless only if both lines have nothing more to say.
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
    excerpt::difference_at([expected, actual], offsets).map(Some)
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
