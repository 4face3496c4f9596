//! A part of an open file. Outputs stay on disk, so their size costs no memory.

use std::fs::File;
use std::io::{self, Read};

use crate::system::FileExt;

#[derive(Clone, Copy)]
pub struct Span<'a> {
    file: &'a File,
    start: u64,
    end: u64,
}

impl<'a> Span<'a> {
    pub fn new(file: &'a File, length: u64) -> Self {
        Self { file, start: 0, end: length }
    }

    pub fn length(self) -> u64 {
        self.end - self.start
    }

    /// At most `length` bytes, from `offset` on.
    pub fn part(self, offset: u64, length: u64) -> Self {
        let start = self.end.min(self.start + offset);
        Self { start, end: self.end.min(start.saturating_add(length)), ..self }
    }

    pub fn to_vec(mut self) -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; self.length() as usize];
        self.read_exact(&mut bytes).map(|()| bytes)
    }

    pub fn to_text(self) -> io::Result<String> {
        Ok(String::from_utf8_lossy(&self.to_vec()?).into_owned())
    }
}

impl Read for Span<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = self.length().min(buffer.len() as u64) as usize;
        if wanted == 0 {
            return Ok(0);
        }
        let length = self.file.read_at(&mut buffer[..wanted], self.start)?;
        self.start += length as u64;
        Ok(length)
    }
}
