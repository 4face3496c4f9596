//! For `src/interact.rs`: the judge's side of an interactive problem.
//!
//! It is called as `interactor input output`, and exits as testlib's do.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::str::FromStr;

use notation::{quoted, say};

use crate::checker::{conclude, required};
use crate::program::adopt_language;

/// A longer line is cut, so that a solution cannot use up the interactor's memory.
const LONGEST_LINE: u64 = 64 << 20;

/// `interact` gets the text of a case's `.in` file, which the solution never sees. It returns why
/// the solution is wrong. A panic counts as the interactor's own fault.
pub fn run(interact: impl FnOnce(&str, &mut Solution) -> Result<(), String>) -> ! {
    adopt_language();
    conclude(interact(&required(1), &mut Solution { words: Vec::new() }))
}

/// The program at the other end.
pub struct Solution {
    /// What is left of its last line, in reverse.
    words: Vec<String>,
}

impl Solution {
    /// Sends a line at once.
    pub fn say(&mut self, line: impl Display) {
        // If the solution has exited, the next `read` reports it.
        let _ = io::stdout().write_all(format!("{line}\n").as_bytes());
    }

    /// The next word that it prints, as a `T`. `what` names that in the error.
    pub fn read<T: FromStr>(&mut self, what: &str) -> Result<T, String> {
        loop {
            if let Some(word) = self.words.pop() {
                return word
                    .parse()
                    .map_err(|_| say!(program.unexpected_word, word = quoted(&word), what));
            }
            let mut line = Vec::new();
            match io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                Ok(1..) => {}
                _ => return Err(say!(program.ended_early, what)),
            }
            self.words =
                String::from_utf8_lossy(&line).split_whitespace().rev().map(Into::into).collect();
        }
    }
}
