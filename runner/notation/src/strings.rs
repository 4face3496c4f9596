//! Quoted strings. Between the quotes, only a backslash is special.

use crate::lookalikes::fold;
use crate::parser::{Parsed, Parser};
use crate::{message, say};

impl Parser<'_> {
    pub fn at_string(&mut self) -> bool {
        matches!(self.peek(), Some('"' | '\''))
    }

    pub fn string(&mut self) -> Parsed<String> {
        if !self.at_string() {
            return Err(self.expected(message!(input.a_string)));
        }
        let start = self.at;
        let opener = self.next_raw().unwrap_or('"');
        // A curly quote is text between straight ones, and the other way round.
        let closes = |c: char| fold(c) == fold(opener) && c.is_ascii() == opener.is_ascii();
        let mut string = String::new();
        loop {
            let position = self.at;
            match self.next_raw() {
                None | Some('\n' | '\r') => {
                    return Err(self.error_at(start, say!(input.open_string)));
                }
                Some('\\') => string.push(
                    self.escape().ok_or_else(|| self.error_at(position, say!(input.bad_escape)))?,
                ),
                Some(character) if closes(character) => return Ok(string),
                Some(character) => string.push(character),
            }
        }
    }

    fn next_raw(&mut self) -> Option<char> {
        let next = self.rest().chars().next();
        self.advance();
        next
    }

    /// JSON's escapes and Python's.
    fn escape(&mut self) -> Option<char> {
        match self.next_raw()? {
            literal @ ('"' | '\'' | '\\' | '/') => Some(literal),
            'b' => Some('\u{8}'),
            'f' => Some('\u{c}'),
            'n' => Some('\n'),
            'r' => Some('\r'),
            't' => Some('\t'),
            'x' => char::from_u32(self.hex(2)?),
            'U' => char::from_u32(self.hex(8)?),
            'u' => {
                let first = self.hex(4)?;
                char::from_u32(first).or_else(|| {
                    if self.next_raw()? != '\\' || self.next_raw()? != 'u' {
                        return None;
                    }
                    char::decode_utf16([first as u16, self.hex(4)? as u16]).next()?.ok()
                })
            }
            _ => None,
        }
    }

    fn hex(&mut self, digits: usize) -> Option<u32> {
        (0..digits).try_fold(0, |code, _| Some(code << 4 | self.next_raw()?.to_digit(16)?))
    }
}
