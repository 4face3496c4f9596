//! The format of a stdin problem: the names and facts of its fields, and their text.

use std::collections::HashMap;
use std::str::{FromStr, SplitWhitespace};

use notation::{Type, shorten};

use super::field::{Alternative, Field, Length, columns_of, parts};
use super::form::Decimals;
use super::{Format, Layout, ROUND, character, parse_layout};
use crate::data::{Data, FLOAT_SCALE};
use crate::fact::{Expr, Fact, Path, Relation};

/// Items that take no words would never use the text up, so only so many are read.
const MAX_EMPTY_ITEMS: usize = 1 << 22;

/// The index variables that the next list and the next loop get.
#[derive(Clone, Copy)]
struct FreeIndices {
    list: usize,
    round: usize,
}

impl Format {
    /// The format that a `layout` describes, such as `n m; (u v w)[m]`.
    pub fn of_layout(text: &str) -> Result<Self, String> {
        let fields = parse_layout(text)?;
        let layout = Layout::Lines(Field::Tuple(fields.clone()));
        Ok(Self { layout, ..Self::stdin(fields)? })
    }

    pub fn stdin(fields: Vec<Field>) -> Result<Self, String> {
        let whole = Field::Tuple(fields);
        let (names, methods, implied, query_kinds, decimals) = Default::default();
        let (kind, layout) = (whole.kind(), Layout::Stdin(whole.clone()));
        let mut format = Self { layout, kind, names, methods, implied, query_kinds, decimals };
        let free = FreeIndices { list: 0, round: ROUND };
        format.declare(&whole, Vec::new(), free, &mut HashMap::new())?;
        Ok(format)
    }

    /// `numbers` has the path of each integer variable that a length may use here.
    fn declare(
        &mut self,
        field: &Field,
        path: Path,
        free: FreeIndices,
        numbers: &mut HashMap<usize, Path>,
    ) -> Result<(), String> {
        let within = |step: Expr| [&path[..], &[step]].concat();
        match field {
            Field::Word(Type::Text) => {
                self.implied.push(Fact::compare(Expr::at(1), Relation::AtMost, Expr::Length(path)))
            }
            Field::Word(_) | Field::LineBreak => {}
            Field::Variable { name, id, field } => {
                let named = (name.clone(), path.clone());
                if !self.names.contains(&named) {
                    self.names.push(named);
                }
                if matches!(**field, Field::Word(Type::Integer(_))) {
                    numbers.insert(*id, path.clone());
                }
                self.declare(field, path, free, numbers)?;
            }
            Field::Tuple(fields) => {
                for (index, field) in parts(fields).enumerate() {
                    self.declare(field, within(Expr::at(index)), free, numbers)?;
                }
            }
            Field::Choice(alternatives) => {
                self.query_kinds.push(within(Expr::at(0)));
                let (kind, last) = (Expr::Value(within(Expr::at(0))), alternatives.len() - 1);
                self.implied.push(Fact::compare(Expr::at(0), Relation::AtMost, kind.clone()));
                self.implied.push(Fact::compare(kind, Relation::AtMost, Expr::at(last)));
                for (alternative, places) in
                    alternatives.iter().zip(columns_of(alternatives).places)
                {
                    for (field, place) in parts(&alternative.fields).zip(places) {
                        self.declare(field, within(Expr::at(place)), free, numbers)?;
                    }
                }
            }
            Field::List { .. } if free.list >= free.round => {
                return Err("the input's lists are nested too deep".into());
            }
            Field::List { item, length } => {
                if *length == Some(Length::ToEnd) {
                    let own = Expr::Length(path.clone());
                    self.implied.push(Fact::compare(Expr::at(1), Relation::AtMost, own));
                } else if let Some(length) = length {
                    let length = length.with(&|id| Some(Expr::Value(numbers.get(&id)?.clone())));
                    let length = length.ok_or("a length is not a formula of earlier numbers")?;
                    let own = Expr::Length(path.clone());
                    self.implied.push(Fact::compare(own, Relation::Equal, length));
                }
                let (index, free) = if item.has_variables() {
                    (free.round, FreeIndices { round: free.round - 1, ..free })
                } else {
                    (free.list, FreeIndices { list: free.list + 1, ..free })
                };
                self.declare(item, within(Expr::Index(index)), free, &mut numbers.clone())?;
            }
        }
        Ok(())
    }
}

/// Reads the text to its end, or says why it does not fit.
pub fn read(whole: &Field, text: &str) -> Result<Data, String> {
    let mut reader = Reader::new(text);
    let data = reader.read(whole)?;
    match reader.words.next() {
        Some(word) => Err(format!("it goes on after all is read, with {:?}", shorten(word, 40))),
        None => Ok(data),
    }
}

pub fn note_decimals(whole: &Field, text: &str, decimals: &mut Decimals) {
    let mut reader = Reader::new(text);
    if reader.read(whole).is_ok() {
        reader.decimals.iter().for_each(|(variable, word)| decimals.note(variable, word));
    }
}

struct Reader<'a> {
    words: SplitWhitespace<'a>,
    /// The latest value of each variable that is a number.
    numbers: HashMap<usize, i64>,
    /// The name of what is being read.
    variable: &'a str,
    items_left: usize,
    /// Each decimal as it is written, after its variable's name.
    decimals: Vec<(&'a str, &'a str)>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            words: text.split_whitespace(),
            numbers: HashMap::new(),
            variable: "",
            items_left: text.len() + MAX_EMPTY_ITEMS,
            decimals: Vec::new(),
        }
    }

    fn word(&mut self) -> Result<&'a str, String> {
        self.words.next().ok_or_else(|| format!("it ends before `{}` is read", self.variable))
    }

    fn parse<T: FromStr>(&mut self, wanted: &str) -> Result<T, String> {
        let word = self.word()?;
        word.parse().map_err(|_| {
            format!("it has {:?} where `{}` needs {wanted}", shorten(word, 40), self.variable)
        })
    }

    fn query(&mut self, alternatives: &'a [Alternative]) -> Result<Data, String> {
        let tag = self.words.next().ok_or("it ends before all queries are read")?;
        let Some(kind) = alternatives.iter().position(|it| it.tag == tag) else {
            return Err(format!("no kind of query starts with {:?}", shorten(tag, 40)));
        };
        let columns = columns_of(alternatives);
        let mut row = vec![Data::Pending; columns.fields.len() + 1];
        row[0] = Data::Number(kind as i64);
        for (field, place) in parts(&alternatives[kind].fields).zip(&columns.places[kind]) {
            row[*place] = self.read(field)?;
        }
        Ok(Data::List(row))
    }

    fn item(&mut self, item: &'a Field) -> Result<Data, String> {
        self.items_left = self.items_left.checked_sub(1).ok_or("it is too large")?;
        self.read(item)
    }

    fn read(&mut self, field: &'a Field) -> Result<Data, String> {
        Ok(match field {
            Field::Word(Type::Text) => Data::text(self.word()?),
            Field::Word(Type::Char) => Data::Number(self.parse::<char>("one character")? as i64),
            Field::Word(Type::Float) => {
                self.decimals.extend(self.words.clone().next().map(|word| (self.variable, word)));
                Data::Number((self.parse::<f64>("a number")? * FLOAT_SCALE as f64).round() as i64)
            }
            Field::Word(_) => {
                let number: i128 = self.parse("an integer")?;
                Data::Number(number.clamp(i64::MIN.into(), i64::MAX.into()) as i64)
            }
            Field::Tuple(fields) => {
                Data::List(parts(fields).map(|field| self.read(field)).collect::<Result<_, _>>()?)
            }
            Field::Variable { name, id, field } => {
                self.variable = name;
                let data = self.read(field)?;
                if let Some(number) = data.number() {
                    self.numbers.insert(*id, number);
                }
                data
            }
            Field::LineBreak => Data::Pending,
            Field::Choice(alternatives) => self.query(alternatives)?,
            Field::List { item, length: Some(Length::ToEnd) } => {
                let mut items = Vec::new();
                while self.words.clone().next().is_some() {
                    items.push(self.item(item)?);
                }
                Data::List(items)
            }
            Field::List { item, length } => {
                let latest = |id: usize| Some(Expr::Number((*self.numbers.get(&id)?).into()));
                let length = match length {
                    Some(length) => length.with(&latest).and_then(|length| length.constant()),
                    None => Some(self.parse("a length")?),
                };
                let Some(Ok(length)) = length.map(usize::try_from) else {
                    return Err(format!("a length at `{}` is impossible", self.variable));
                };
                let mut items = Vec::new();
                for _ in 0..length {
                    items.push(self.item(item)?);
                }
                Data::List(items)
            }
        })
    }
}

/// Numbers in a row share a line, and each list and each string starts a new one.
pub fn write(whole: &Field, data: &Data) -> String {
    let mut out = String::new();
    append(whole, data, &mut out);
    end_line(&mut out);
    out
}

fn end_line(out: &mut String) {
    out.truncate(out.trim_end().len());
    if !out.is_empty() {
        out.push('\n');
    }
}

pub fn write_word(kind: &Type, data: &Data, out: &mut String) {
    let number = data.number().unwrap_or(0);
    match kind {
        Type::Text => out.extend(data.items().iter().map(character)),
        Type::Char => out.push(character(data)),
        Type::Float => *out += &(number as f64 / FLOAT_SCALE as f64).to_string(),
        _ => notation::Write::write(&number, out),
    }
}

fn append(field: &Field, data: &Data, out: &mut String) {
    match field {
        Field::Word(kind) => {
            write_word(kind, data, out);
            out.push(' ');
        }
        Field::LineBreak | Field::Choice(_) => {
            *out += &super::lines::write(field, data, &Decimals::default())
        }
        Field::Variable { field, .. } if matches!(**field, Field::Word(Type::Text)) => {
            end_line(out);
            append(field, data, out);
            end_line(out);
        }
        Field::Variable { field, .. } => append(field, data, out),
        Field::Tuple(fields) => {
            fields.iter().zip(data.items()).for_each(|(field, data)| append(field, data, out))
        }
        Field::List { item, length } => {
            if length.is_none() {
                *out += &data.items().len().to_string();
            }
            end_line(out);
            let shares_a_line = matches!(item.kind(), Type::Integer(_) | Type::Float | Type::Char);
            for data in data.items() {
                append(item, data, out);
                if !shares_a_line {
                    end_line(out);
                }
            }
            end_line(out);
        }
    }
}
