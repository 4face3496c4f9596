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
        let common = common_prefix(wanted.reader.fill_buf()?, found.reader.fill_buf()?);
        if common > 0 {
            wanted.advance(common);
            found.advance(common);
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

#[inline]
fn common_prefix(one: &[u8], other: &[u8]) -> usize {
    const BLOCK: usize = 16;
    let blocks = one.chunks_exact(BLOCK).zip(other.chunks_exact(BLOCK));
    let start = BLOCK * blocks.take_while(|(a, b)| a == b).count();
    start + one[start..].iter().zip(&other[start..]).take_while(|(a, b)| a == b).count()
}
