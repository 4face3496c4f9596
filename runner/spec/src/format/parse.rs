//! The `layout` notation, such as `n m; (u v w)[m]`, parsed into fields.

use std::fmt::Display;

use messages::{message, say};
use notation::{Type, shorten};

use super::field::{Alternative, Field, Length, ROW};
use crate::formula::{Names, parse_start};

const MAX_CHARACTERS: usize = 2000;
/// Of brackets within brackets.
const MAX_DEPTH: usize = 8;

/// The fields of a layout, or what is wrong with it and where.
///
/// `a[n][m]` is a variable that holds a list of lists. `(u v)[m]` is a list of a tuple of
/// variables, even if there is only one. `(1 x | 2)[q]` is a list of a [`Field::Choice`].
pub fn parse_layout(text: &str) -> Result<Vec<Field>, String> {
    if text.chars().count() > MAX_CHARACTERS {
        return Err(say!(constraints.layout_too_long, most = MAX_CHARACTERS));
    }
    let mut parser = Parser { text, at: 0, numbers: Vec::new(), depth: 0 };
    let fields = parser.fields()?;
    match parser.peek() {
        Some('|') => Err(parser.error(message!(constraints.bar_outside_group))),
        Some(_) => Err(parser.error(message!(constraints.never_opened))),
        None if fields.is_empty() => Err(say!(constraints.layout_empty)),
        None => Ok(fields),
    }
}

struct Parser<'a> {
    text: &'a str,
    /// In bytes.
    at: usize,
    /// The integers that a length may use here.
    numbers: Vec<&'a str>,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        self.text[self.at..].trim_start()
    }

    fn peek(&mut self) -> Option<char> {
        self.at = self.text.len() - self.rest().len();
        self.rest().chars().next()
    }

    fn eat(&mut self, sign: &str) -> bool {
        self.peek();
        let is_there = self.rest().starts_with(sign);
        if is_there {
            self.at += sign.len();
        }
        is_there
    }

    fn expect(&mut self, sign: &str) -> Result<(), String> {
        if self.eat(sign) { Ok(()) } else { Err(self.error(say!(constraints.sign_missing, sign))) }
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        self.peek();
        let rest = self.rest();
        let length = rest.find(|character| !belongs(character)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    fn name(&mut self) -> &'a str {
        self.take_while(|character| character.is_alphanumeric() || "_'".contains(character))
    }

    fn error(&self, cause: impl Display) -> String {
        let rest = self.rest();
        if rest.is_empty() {
            return say!(constraints.at_end, cause);
        }
        let column = self.text[..self.text.len() - rest.len()].chars().count() + 1;
        say!(constraints.at_character, column, rest = format!("{:?}", shorten(rest, 20)), cause)
    }

    fn descend(&mut self) -> Result<(), String> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(self.error(message!(constraints.brackets_too_deep)));
        }
        Ok(())
    }

    /// Up to `)`, `|` or the end. No line break comes first, last or twice.
    fn fields(&mut self) -> Result<Vec<Field>, String> {
        let mut fields: Vec<Field> = Vec::new();
        let mut starts_a_line = false;
        while let Some(next) = self.peek().filter(|next| !")|".contains(*next)) {
            if self.eat(";") {
                starts_a_line = !fields.is_empty();
                continue;
            }
            if fields.last().is_some_and(Field::reads_to_the_end) {
                return Err(self.error(message!(constraints.after_the_end)));
            }
            if std::mem::take(&mut starts_a_line) {
                fields.push(Field::LineBreak);
            }
            fields.push(match next {
                '(' => self.group()?,
                _ if next.is_alphabetic() => self.variable()?,
                _ => return Err(self.error(message!(constraints.name_needed))),
            });
        }
        Ok(fields)
    }

    fn variable(&mut self) -> Result<Field, String> {
        let name = self.name();
        let mut kind = Type::Integer("i64");
        if self.eat(":") {
            let unknown = self.error(message!(constraints.unknown_type));
            kind = match self.name() {
                "int" => kind,
                "str" => Type::Text,
                "char" => Type::Char,
                "real" => Type::Float,
                _ => return Err(unknown),
            };
        }
        let field = self.repeated(Field::Word(kind))?;
        if matches!(field, Field::Word(Type::Integer(_))) {
            self.numbers.push(name);
        }
        Ok(Field::variable(name, field))
    }

    fn group(&mut self) -> Result<Field, String> {
        self.descend()?;
        self.expect("(")?;
        let outer = self.numbers.len();
        let item = if self.peek().is_some_and(|next| next.is_ascii_digit() || next == '"') {
            self.choice()?
        } else {
            let fields = self.fields()?;
            if self.peek() == Some('|') {
                return Err(self.error(message!(constraints.query_needs_tag)));
            }
            if fields.is_empty() {
                return Err(self.error(message!(constraints.group_empty)));
            }
            Field::Tuple(fields)
        };
        self.expect(")")?;
        self.numbers.truncate(outer);
        self.depth -= 1;
        if self.peek() != Some('[') {
            return Err(self.error(message!(constraints.group_needs_count)));
        }
        self.repeated(item)
    }

    fn choice(&mut self) -> Result<Field, String> {
        let outer = self.numbers.len();
        let mut alternatives: Vec<Alternative> = Vec::new();
        loop {
            let repeated = self.error(message!(constraints.tag_repeated));
            let tag = self.tag()?;
            if alternatives.iter().any(|earlier| earlier.tag == tag) {
                return Err(repeated);
            }
            let has_own_line = self.peek() == Some(';');
            let mut fields = self.fields()?;
            if has_own_line && !fields.is_empty() {
                fields.insert(0, Field::LineBreak);
            }
            alternatives.push(Alternative { tag: tag.into(), fields });
            self.numbers.truncate(outer);
            if !self.eat("|") {
                return Ok(Field::Choice(alternatives));
            }
        }
    }

    fn tag(&mut self) -> Result<&'a str, String> {
        let missing = self.error(message!(constraints.query_needs_one_tag));
        let is_quoted = self.eat("\"");
        let tag = if is_quoted {
            self.take_while(|character| character != '"' && !character.is_whitespace())
        } else {
            self.take_while(|character| character.is_ascii_digit())
        };
        if tag.is_empty() || (is_quoted && !self.eat("\"")) {
            return Err(missing);
        }
        Ok(tag)
    }

    /// The item within a list for each `[length]` that follows.
    fn repeated(&mut self, mut item: Field) -> Result<Field, String> {
        let outer = self.depth;
        let mut lengths = Vec::new();
        while self.eat("[") {
            self.descend()?;
            if item.reads_to_the_end() || (!lengths.is_empty() && self.rest().starts_with("..")) {
                return Err(self.error(message!(constraints.inner_list_to_end)));
            }
            if matches!(lengths.last(), Some(Length::Until(_))) {
                return Err(self.error(message!(constraints.closed_list_of_lists)));
            }
            lengths.push(if self.eat("..") {
                Length::ToEnd
            } else if self.eat("until ") {
                self.closing(&item)?
            } else {
                self.length()?
            });
            self.expect("]")?;
        }
        self.depth = outer;
        for length in lengths.into_iter().rev() {
            item = Field::list(item, length);
        }
        Ok(item)
    }

    /// A program reads these words into the variables that an item starts with.
    fn closing(&mut self, item: &Field) -> Result<Length, String> {
        let unfit = self.error(message!(constraints.closing_words_unfit));
        let text = self.take_while(|character| character != ']');
        let words: Vec<String> = text.split_whitespace().map(String::from).collect();
        if words.is_empty() {
            return Err(self.error(message!(constraints.closing_words_missing)));
        }
        if words.len() > item.leading_words().len() {
            return Err(unfit);
        }
        Ok(Length::Until(words))
    }

    fn length(&mut self) -> Result<Length, String> {
        let known = |name: &str| {
            let exact = self.numbers.iter().find(|known| **known == name);
            let alike = self.numbers.iter().rfind(|known| known.eq_ignore_ascii_case(name));
            // The brackets of this length are one level, and any other is a list round it.
            let row = (name == ROW && self.depth > 1).then_some(&ROW);
            exact.or(row).or(alike).map(|known| known.to_string())
        };
        let parsed = parse_start(self.rest(), Names::Words, &known);
        let rest = parsed.as_ref().map_or_else(|fault| fault.rest, |(_, rest)| rest);
        self.at = self.text.len() - rest.len();
        let (formula, _) = parsed.map_err(|fault| self.error(fault.cause))?;
        Ok(Length::Formula(formula))
    }
}
