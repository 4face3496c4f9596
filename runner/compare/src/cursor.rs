//! Reads a text as a stream, so that neither a long output nor a long line is held in memory.

use std::io::{self, BufRead, BufReader, Read};

/// A stream that knows its position.
pub struct Cursor<'a> {
    pub reader: BufReader<&'a mut dyn Read>,
    pub offset: u64,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a mut dyn Read) -> Self {
        Self { reader: BufReader::new(text), offset: 0 }
    }

    #[inline]
    pub fn advance(&mut self, length: usize) {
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
            let next = bytes.get(length).copied();
            let has_ended = bytes.is_empty();
            keep(&bytes[..length]);
            self.advance(length);
            if next.is_some() || has_ended {
                return Ok(next);
            }
        }
    }
}

/// The line and the column of the place just after `text`. The column counts characters.
pub fn line_and_column(text: &mut dyn Read) -> io::Result<(usize, usize)> {
    let mut line = 1;
    let mut column = 1;
    let count = |mut bytes: &[u8]| {
        // Counts that fit a byte are added many at a time.
        let newlines = |part: &[u8]| part.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
        if let lines @ 1.. = bytes.chunks(128).map(newlines).map(usize::from).sum::<usize>() {
            (line, column) = (line + lines, 1);
            bytes = bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        }
        column += bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count();
    };
    Cursor::new(text).take_while(|_| true, count)?;
    Ok((line, column))
}
