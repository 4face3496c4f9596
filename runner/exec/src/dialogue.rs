//! Listens in on two pipes, and keeps the last lines that went through them.

use std::collections::VecDeque;
use std::io::{self, PipeReader, Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use crate::system;

const KEPT_LINES: usize = 40;
const KEPT_BYTES_A_LINE: usize = 400;

#[derive(Default)]
struct Lines {
    lines: VecDeque<Vec<u8>>,
    /// The last line has not ended yet.
    is_open: bool,
}

impl Lines {
    fn record(&mut self, mark: u8, bytes: &[u8]) {
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            if !self.is_open || self.lines.back().is_none_or(|line| line[0] != mark) {
                self.lines.drain(..self.lines.len().saturating_sub(KEPT_LINES - 1));
                self.lines.push_back(vec![mark, b' ']);
            }
            self.is_open = !part.ends_with(b"\n");
            if let Some(line) = self.lines.back_mut() {
                line.extend(part.strip_suffix(b"\n").unwrap_or(part));
                line.truncate(KEPT_BYTES_A_LINE);
            }
        }
    }

    fn text(&self) -> String {
        self.lines.iter().map(|line| String::from_utf8_lossy(line).into_owned() + "\n").collect()
    }
}

#[derive(Clone, Default)]
pub struct Dialogue(Arc<Mutex<Lines>>);

impl Dialogue {
    /// A pipe with the data of `source`, whose lines are kept behind `mark`.
    pub fn tap(&self, mut source: PipeReader, mark: u8) -> io::Result<PipeReader> {
        let (reader, mut writer) = system::pipe()?;
        let dialogue = self.clone();
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 16 << 10];
            while let Ok(length @ 1..) = source.read(&mut buffer) {
                dialogue.lines().record(mark, &buffer[..length]);
                if writer.write_all(&buffer[..length]).is_err() {
                    break;
                }
            }
        })?;
        Ok(reader)
    }

    pub fn text(&self) -> String {
        self.lines().text()
    }

    fn lines(&self) -> MutexGuard<'_, Lines> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_may_come_in_parts_and_only_the_last_are_kept() {
        let mut lines = Lines::default();
        for (mark, part) in [(b'>', "? "), (b'>', "5\n? 6"), (b'<', "no\n\n")] {
            lines.record(mark, part.as_bytes());
        }
        assert_eq!(lines.text(), "> ? 5\n> ? 6\n< no\n< \n");
        lines.record(b'>', format!("{}\n", "x".repeat(1000)).repeat(100).as_bytes());
        assert_eq!(lines.text().len(), KEPT_LINES * (KEPT_BYTES_A_LINE + 1));
    }
}
