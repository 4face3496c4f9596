//! Reads the text of a stdin input by its fields.

use std::str::{FromStr, SplitWhitespace};

use notation::Type;

use super::field::{Alternative, Field, Length, ROW};
use super::misfit::Misfit;
use super::queries::columns_of;
use crate::data::{Data, scaled};

/// Items that take no words would never use the text up, so only so many are read.
const MAX_EMPTY_ITEMS: usize = 1 << 22;
/// The same for a trace, which is of a sample.
const MAX_EMPTY_ITEMS_TRACED: usize = 1 << 10;

/// Reads the text to its end, or says why it does not fit.
pub fn read(whole: &Field, text: &str) -> Result<Data, String> {
    let mut reader = Reader::new(whole, text);
    let data = reader.read(whole).map_err(|misfit| misfit.text(reader.name(), reader.last_word))?;
    match reader.words.next() {
        Some(word) => Err(Misfit::GoesOn.text(reader.name(), word)),
        None => Ok(data),
    }
}

/// How the fields take the words at the start of a text.
pub struct Trace<'a> {
    pub words: Vec<Seen<'a>>,
    /// No word is left.
    pub is_whole: bool,
    /// No word is left on the last line that was read.
    pub ends_line: bool,
    /// The text from the first word that is left.
    pub rest: &'a str,
}

/// One word of a text.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub text: &'a str,
    /// The variable that took it. For the tag of a query, that is the choice.
    pub variable: &'a Field,
    /// Of how many lists it is the first word.
    pub lists_opened: usize,
    /// In the text.
    pub starts_line: bool,
    /// By the fields.
    pub is_due_to_start_line: bool,
}

impl<'a> Seen<'a> {
    /// That of its variable. A tag has an empty one.
    pub fn name(&self) -> &'a str {
        self.variable.name().unwrap_or_default()
    }
}

/// `None` unless the text starts with all that the fields ask for.
pub fn trace<'a>(whole: &'a Field, text: &'a str) -> Option<Trace<'a>> {
    let mut reader = Reader::new(whole, text);
    reader.seen = Some(Vec::new());
    reader.items_left = text.len() + MAX_EMPTY_ITEMS_TRACED;
    reader.read(whole).ok()?;
    let next = reader.words.next();
    let ends_line = next.is_none_or(|word| reader.starts_line(word));
    let rest = next.map_or("", |word| &text[reader.start_of(word)..]);
    Some(Trace { words: reader.seen?, is_whole: next.is_none(), ends_line, rest })
}

struct Reader<'a> {
    text: &'a str,
    words: SplitWhitespace<'a>,
    last_word: &'a str,
    /// The id and the value of each integer that a length may use here.
    counts: Vec<(&'a str, i64)>,
    /// The number of the current item of the innermost list, from 1.
    row: Option<i64>,
    /// What is being read.
    variable: &'a Field,
    items_left: usize,
    /// By the fields, the next word goes on with a line.
    is_in_line: bool,
    /// How many lists wait for their first word.
    lists_opened: usize,
    /// Only for a trace.
    seen: Option<Vec<Seen<'a>>>,
}

impl<'a> Reader<'a> {
    fn new(whole: &'a Field, text: &'a str) -> Self {
        Self {
            text,
            words: text.split_whitespace(),
            last_word: "",
            counts: Vec::new(),
            row: None,
            variable: whole,
            items_left: text.len() + MAX_EMPTY_ITEMS,
            is_in_line: false,
            lists_opened: 0,
            seen: None,
        }
    }

    fn name(&self) -> &'a str {
        self.variable.name().unwrap_or_default()
    }

    /// For a word of the text, in bytes.
    fn start_of(&self, word: &str) -> usize {
        word.as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn starts_line(&self, word: &str) -> bool {
        let before = &self.text[..self.start_of(word)];
        before.chars().rev().take_while(|it| *it != '\n').all(char::is_whitespace)
    }

    fn word(&mut self) -> Result<&'a str, Misfit> {
        let text = self.words.next().ok_or(Misfit::EndsEarly)?;
        self.last_word = text;
        let starts_line = self.seen.is_some() && self.starts_line(text);
        if let Some(seen) = &mut self.seen {
            seen.push(Seen {
                text,
                variable: self.variable,
                lists_opened: self.lists_opened,
                starts_line,
                is_due_to_start_line: !self.is_in_line,
            });
        }
        self.is_in_line = true;
        self.lists_opened = 0;
        Ok(text)
    }

    fn parse<T: FromStr>(&mut self, misfit: Misfit) -> Result<T, Misfit> {
        self.word()?.parse().or(Err(misfit))
    }

    fn read(&mut self, field: &'a Field) -> Result<Data, Misfit> {
        match field {
            Field::Word(kind) => self.value(kind),
            Field::Tuple(fields) => self.tuple(fields).map(Data::List),
            Field::Variable { field: inner, .. } => {
                self.variable = field;
                let data = self.read(inner)?;
                self.counts.extend(field.as_count().zip(data.number()));
                Ok(data)
            }
            Field::LineBreak => Ok(Data::Pending),
            Field::Choice(kinds) => {
                self.variable = field;
                self.query(kinds)
            }
            Field::List { item, length } => self.list(item, length),
        }
    }

    fn value(&mut self, kind: &Type) -> Result<Data, Misfit> {
        Ok(match kind {
            Type::Text => Data::text(self.word()?),
            Type::Char => Data::Number(self.parse::<char>(Misfit::NeedsCharacter)? as i64),
            Type::Float => Data::Number(scaled(self.parse(Misfit::NeedsNumber)?)),
            Type::Nothing => self.word()?.parse().map_or(Data::Pending, Data::Number),
            _ => {
                let number: i128 = self.parse(Misfit::NeedsInteger)?;
                Data::Number(number.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
            }
        })
    }

    fn tuple(&mut self, fields: &'a [Field]) -> Result<Vec<Data>, Misfit> {
        let mut parts = Vec::with_capacity(fields.len());
        for field in fields {
            match field {
                Field::LineBreak => self.is_in_line = false,
                _ => parts.push(self.read(field)?),
            }
        }
        Ok(parts)
    }

    fn query(&mut self, kinds: &'a [Alternative]) -> Result<Data, Misfit> {
        let tag = self.word().or(Err(Misfit::EndsInQueries))?;
        let kind = kinds.iter().position(|it| it.tag == tag).ok_or(Misfit::UnknownQuery)?;
        let columns = columns_of(kinds);
        let mut row = vec![Data::Pending; columns.fields.len() + 1];
        row[0] = Data::Number(kind as i64);
        let parts = self.tuple(&kinds[kind].fields)?;
        for (data, place) in parts.into_iter().zip(&columns.places[kind]) {
            row[*place] = data;
        }
        Ok(Data::List(row))
    }

    fn list(&mut self, item: &'a Field, length: &Length) -> Result<Data, Misfit> {
        let shares_a_line = item.shares_a_line(self.is_in_line);
        let count = self.count(length)?;
        let outer = self.counts.len();
        let outer_row = self.row;
        let mut items = Vec::new();
        self.lists_opened += 1;
        while count.map_or_else(|| !self.takes_end(length), |count| items.len() < count) {
            self.row = Some(items.len() as i64 + 1);
            self.items_left = self.items_left.checked_sub(1).ok_or(Misfit::TooLarge)?;
            self.is_in_line &= shares_a_line;
            items.push(self.read(item)?);
            self.counts.truncate(outer);
        }
        self.row = outer_row;
        self.is_in_line &= shares_a_line;
        // An empty list has had no first word.
        self.lists_opened = self.lists_opened.saturating_sub(1);
        Ok(Data::List(items))
    }

    /// The number of a list's items, if that is known before they are read.
    fn count(&mut self, length: &Length) -> Result<Option<usize>, Misfit> {
        let count = match length {
            Length::Formula(formula) => formula.count(&|name| {
                let known = self.counts.iter().rfind(|(id, _)| *id == name);
                known.map(|(_, value)| *value).or(self.row.filter(|_| name == ROW))
            }),
            Length::Prefixed => self.parse::<i128>(Misfit::NeedsLength)?.try_into().ok(),
            Length::ToEnd | Length::Until(_) => return Ok(None),
        };
        count.map(Some).ok_or(Misfit::ImpossibleLength)
    }

    /// Whether a list with no count ends here. If so, its closing words are passed.
    fn takes_end(&mut self, length: &Length) -> bool {
        let mut rest = self.words.clone();
        let Length::Until(closing) = length else { return rest.next().is_none() };
        let is_closed = closing.iter().all(|word| rest.next() == Some(word));
        if is_closed {
            self.words = rest;
        }
        is_closed
    }
}
