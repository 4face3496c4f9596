//! Reads a value straight into the type that the solution takes.

use std::str::FromStr;

use crate::nodes::ListLike;
use crate::parser::{Parsed, Parser, quoted};
use crate::write::Write;
use crate::{board, message, say};

pub trait Read: Sized {
    fn read(parser: &mut Parser<'_>) -> Parsed<Self>;

    /// `Vec<Self>`. This and `read_table` exist so that `char` can accept more spellings.
    fn read_list(parser: &mut Parser<'_>) -> Parsed<Vec<Self>> {
        parser.list(Self::read)
    }

    fn read_table(parser: &mut Parser<'_>) -> Parsed<Vec<Vec<Self>>> {
        parser.list(Self::read_list)
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(parser: &mut Parser<'_>) -> Parsed<Self> {
        T::read_list(parser)
    }

    fn read_list(parser: &mut Parser<'_>) -> Parsed<Vec<Self>> {
        T::read_table(parser)
    }
}

/// Leading zeros are refused: `1,000` must not be read as the two numbers 1 and 0.
pub(crate) fn is_integer(word: &str) -> bool {
    let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
    let padded = digits.len() > 1 && digits.starts_with('0');
    !digits.is_empty() && !padded && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn read_integer<T: FromStr>(parser: &mut Parser<'_>, name: &str) -> Parsed<T> {
    parser.peek();
    let mut start = *parser;
    let word = parser.word();
    if !is_integer(&word) {
        return Err(start.expected(message!(input.an_integer)));
    }
    word.parse().map_err(|_| start.error(say!(input.does_not_fit, number = quoted(&word), name)))
}

macro_rules! read_integers {
    ($($integer:ty)*) => {$(
        impl Read for $integer {
            fn read(parser: &mut Parser<'_>) -> Parsed<Self> {
                read_integer(parser, stringify!($integer))
            }
        }
    )*};
}
read_integers!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl Read for f64 {
    fn read(parser: &mut Parser<'_>) -> Parsed<Self> {
        let mut start = *parser;
        let number = parser.word().parse().ok().filter(|number: &f64| number.is_finite());
        number.ok_or_else(|| start.expected(message!(input.a_number)))
    }
}

impl Read for bool {
    fn read(parser: &mut Parser<'_>) -> Parsed<Self> {
        let mut start = *parser;
        let word = parser.word().to_ascii_lowercase();
        word.parse().map_err(|_| start.expected(message!(input.a_bool)))
    }
}

impl Read for String {
    fn read(parser: &mut Parser<'_>) -> Parsed<Self> {
        parser.string()
    }
}

impl Read for char {
    fn read(parser: &mut Parser<'_>) -> Parsed<Self> {
        board::read_cell(parser)
    }

    fn read_list(parser: &mut Parser<'_>) -> Parsed<Vec<Self>> {
        board::read_row(parser, 0)
    }

    fn read_table(parser: &mut Parser<'_>) -> Parsed<Vec<Vec<Self>>> {
        board::read_board(parser)
    }
}

impl<Node: ListLike> Read for Option<Box<Node>> {
    fn read(parser: &mut Parser<'_>) -> Parsed<Self> {
        let values = if parser.eat_null() { Vec::new() } else { i32::read_list(parser)? };
        Ok(values.into_iter().rfold(None, |next, value| Some(Box::new(Node::link(value, next)))))
    }
}

impl Parser<'_> {
    /// Reads a value of whatever type, and gives it as compact JSON.
    pub fn any_value(&mut self) -> Parsed<String> {
        let mut json = String::new();
        // A stack of its own, so that no depth of brackets overflows the thread's.
        let mut open = Vec::new();
        loop {
            if self.at_list() {
                open.push(self.open_list()?);
                json.push('[');
            } else {
                self.any_scalar(&mut json)?;
            }
            loop {
                let Some(list) = open.last_mut() else { return Ok(json) };
                if self.next_item(list)? {
                    break;
                }
                open.pop();
                json.push(']');
            }
            if !json.ends_with('[') {
                json.push(',');
            }
        }
    }

    fn any_scalar(&mut self, json: &mut String) -> Parsed<()> {
        let word = { *self }.word();
        if self.at_string() {
            self.string()?.write(json);
        } else if self.eat_null() {
            json.push_str("null");
        } else if is_integer(&word) {
            json.push_str(self.word().trim_start_matches('+'));
        } else if word.starts_with(['t', 'T', 'f', 'F']) {
            bool::read(self)?.write(json);
        } else {
            // The author's digits stay, where JSON allows them.
            let number = f64::read(self)?;
            let is_json = word.split_once('.').is_some_and(|(whole, fraction)| {
                is_integer(whole) && fraction.starts_with(|c: char| c.is_ascii_digit())
            });
            let text = if is_json { word } else { format!("{number:?}").into() };
            json.push_str(text.trim_start_matches('+'));
        }
        Ok(())
    }
}
