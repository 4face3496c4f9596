//! A cursor over the input that knows words, lists and where it is.

use std::borrow::Cow;
use std::fmt;

use crate::lookalikes::{fold, fold_text, is_blank, is_invisible, is_line_end};
use crate::{message, say};

pub type Parsed<T> = Result<T, Box<InputError>>;

#[derive(Debug)]
pub struct InputError {
    pub line: usize,
    pub column: usize,
    pub cause: String,
    /// The input is incomplete, and more of it could remove the error.
    pub incomplete: bool,
}

impl fmt::Display for InputError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, column, cause, .. } = self;
        out.write_str(&say!(input.at_place, line, column, cause))
    }
}

impl std::error::Error for InputError {}

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Someone is still typing, so the end of the text is not the end of the input.
    pub typing: bool,
}

/// A list that is being read.
pub struct OpenList {
    start: usize,
    closer: char,
    has_items: bool,
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, typing: false }
    }

    #[inline]
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The rest of the current line.
    pub(crate) fn line(&self) -> &'a str {
        self.rest().split(is_line_end).next().unwrap_or_default()
    }

    /// Moves past blanks, and gives the next character folded to ASCII.
    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        match self.text.as_bytes().get(self.at) {
            Some(&byte) if byte.is_ascii_graphic() => Some(char::from(byte)),
            _ => self.peek_past_blanks(),
        }
    }

    fn peek_past_blanks(&mut self) -> Option<char> {
        self.at = self.text.len() - self.rest().trim_start_matches(is_blank).len();
        self.rest().chars().next().map(fold)
    }

    #[inline]
    pub(crate) fn advance(&mut self) {
        self.at += self.rest().chars().next().map_or(0, char::len_utf8);
    }

    #[inline]
    pub fn eat(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        if found {
            self.advance();
        }
        found
    }

    /// A number, name or keyword, folded to ASCII. It is empty if something else comes next.
    pub fn word(&mut self) -> Cow<'a, str> {
        let belongs = |c: char| c.is_alphanumeric() || matches!(c, '-' | '+' | '.' | '_' | '#');
        self.peek();
        let rest = self.rest();
        let end = rest.find(|c| !belongs(fold(c)) && !is_invisible(c)).unwrap_or(rest.len());
        self.at += end;
        match &rest[..end] {
            word if word.is_ascii() && !word.contains('\u{1a}') => Cow::Borrowed(word),
            word => Cow::Owned(fold_text(word)),
        }
    }

    /// Moves past `null`, in any language's spelling.
    pub fn eat_null(&mut self) -> bool {
        const NULLS: [&str; 6] = ["null", "none", "nil", "nullptr", "undefined", "#"];
        if !matches!(self.peek(), Some('n' | 'N' | 'u' | '#')) {
            return false;
        }
        let mut ahead = *self;
        let word = ahead.word();
        let found = NULLS.iter().any(|null| word.eq_ignore_ascii_case(null));
        if found {
            *self = ahead;
        }
        found
    }

    pub fn at_list(&mut self) -> bool {
        matches!(self.peek(), Some('[' | '(' | '{'))
    }

    pub fn open_list(&mut self) -> Parsed<OpenList> {
        let closer = match self.peek() {
            Some('[') => ']',
            Some('(') => ')',
            Some('{') => '}',
            _ => return Err(self.expected(message!(input.a_list))),
        };
        let start = self.at;
        self.advance();
        Ok(OpenList { start, closer, has_items: false })
    }

    /// Moves to the list's next item, or past its end. A comma may follow the last item.
    #[inline]
    pub fn next_item(&mut self, list: &mut OpenList) -> Parsed<bool> {
        let separated = !list.has_items || self.eat(',');
        list.has_items = true;
        match self.peek() {
            Some(next) if next == list.closer => {
                self.advance();
                Ok(false)
            }
            Some(_) if separated => Ok(true),
            _ => Err(self.broken_list(list)),
        }
    }

    #[cold]
    fn broken_list(&mut self, list: &OpenList) -> Box<InputError> {
        if self.peek().is_some() {
            return self.expected(say!(input.comma_or_closer, closer = list.closer));
        }
        let mut error = self.error_at(list.start, say!(input.open_list));
        error.incomplete = true;
        error
    }

    #[inline]
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut list = self.open_list()?;
        let mut items = Vec::new();
        while self.next_item(&mut list)? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    #[cold]
    pub fn expected(&mut self, wanted: impl fmt::Display) -> Box<InputError> {
        self.peek();
        let found = match (self.rest().chars().next(), { *self }.word()) {
            (None, _) => return self.error(say!(input.expected_more, wanted)),
            (Some(next), word) if word.is_empty() => format!("{next:?}"),
            (_, word) => quoted(&word),
        };
        self.error(say!(input.expected, wanted, found))
    }

    #[cold]
    pub fn error(&self, cause: String) -> Box<InputError> {
        self.error_at(self.at, cause)
    }

    #[cold]
    pub fn error_at(&self, offset: usize, cause: String) -> Box<InputError> {
        let before = &self.text[..offset];
        let line = 1 + before.matches(is_line_end).count() - before.matches("\r\n").count();
        let column = 1 + before.chars().rev().take_while(|&c| !is_line_end(c)).count();
        Box::new(InputError { line, column, cause, incomplete: offset == self.text.len() })
    }
}

/// A piece of the input, short and escaped enough to stand in a one-line message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// The first `characters` of `text`, with a mark if there were more.
pub fn shorten(text: &str, characters: usize) -> String {
    text.char_indices()
        .nth(characters)
        .map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}
