//! The format of a stdin problem, as its program's `input!` calls describe it.

use std::str::SplitWhitespace;

use notation::Type;

use super::leetcode::character;
use super::{Format, Layout, ROUND};
use crate::data::FLOAT_SCALE;
use crate::fact::{Expr, Fact, Path, Relation};
use crate::{Data, check, read};

#[derive(Clone, Debug)]
pub enum Field {
    Word(Type),
    /// With the formula for its length. Without one, the length is written before it.
    List(Box<Field>, Option<String>),
    Tuple(Vec<Field>),
    /// A variable of the program.
    Named(String, Box<Field>),
}

impl Field {
    fn kind(&self) -> Type {
        match self {
            Self::Word(kind) => kind.clone(),
            Self::List(item, _) => item.kind().list(),
            Self::Tuple(fields) => Type::Tuple(fields.iter().map(Self::kind).collect()),
            Self::Named(_, field) => field.kind(),
        }
    }

    fn is_flat(&self) -> bool {
        matches!(self.kind(), Type::Integer(_) | Type::Float | Type::Char)
    }

    /// Whether it is the body of a loop, whose variables hide the loop's index.
    fn has_variables(&self) -> bool {
        matches!(self, Self::Tuple(fields) if fields.iter().any(|field| matches!(field, Self::Named(..))))
    }
}

impl Format {
    pub fn stdin(fields: Vec<Field>) -> Result<Self, String> {
        let whole = Field::Tuple(fields.clone());
        let (names, methods, implied) = Default::default();
        let mut format =
            Self { layout: Layout::Stdin(fields), kind: whole.kind(), names, methods, implied };
        format.declare(&whole, Vec::new(), [0, ROUND])?;
        Ok(format)
    }

    /// `next` has the index variables for a list and for a loop.
    fn declare(&mut self, field: &Field, path: Path, next: [usize; 2]) -> Result<(), String> {
        let within = |step: Expr| [&path[..], &[step]].concat();
        match field {
            Field::Word(Type::Text) => {
                self.implied.push(Fact::compare(Expr::at(1), Relation::AtMost, Expr::Length(path)))
            }
            Field::Word(_) => {}
            Field::Named(name, field) => {
                self.names.push((name.clone(), path.clone()));
                self.declare(field, path, next)?;
            }
            Field::Tuple(fields) => {
                for (index, field) in fields.iter().enumerate() {
                    self.declare(field, within(Expr::at(index)), next)?;
                }
            }
            Field::List(..) if next[0] >= next[1] => {
                return Err("the input's lists are nested too deep".into());
            }
            Field::List(item, length) => {
                if let Some(text) = length {
                    let length = read::formula(self, text).ok_or_else(|| {
                        format!("the length `{text}` is not a formula of earlier input")
                    })?;
                    self.implied.push(Fact::compare(
                        Expr::Length(path.clone()),
                        Relation::Equal,
                        length,
                    ));
                }
                let (index, next) = if item.has_variables() {
                    (next[1], [next[0], next[1] - 1])
                } else {
                    (next[0], [next[0] + 1, next[1]])
                };
                self.declare(item, within(Expr::Index(index)), next)?;
            }
        }
        Ok(())
    }
}

struct Reader<'a> {
    format: &'a Format,
    words: SplitWhitespace<'a>,
    /// The latest value of each variable that is a number.
    numbers: Vec<(Expr, i64)>,
}

pub fn read(format: &Format, fields: &[Field], text: &str) -> Option<Data> {
    let mut reader = Reader { format, words: text.split_whitespace(), numbers: Vec::new() };
    let data = reader.read(&Field::Tuple(fields.to_vec()))?;
    reader.words.next().is_none().then_some(data)
}

impl Reader<'_> {
    fn read(&mut self, field: &Field) -> Option<Data> {
        Some(match field {
            Field::Word(Type::Text) => Data::text(self.words.next()?),
            Field::Word(Type::Char) => {
                Data::Number(self.words.next()?.parse::<char>().ok()? as i64)
            }
            Field::Word(Type::Float) => {
                Data::Number((self.words.next()?.parse::<f64>().ok()? * FLOAT_SCALE as f64) as i64)
            }
            Field::Word(_) => Data::Number(self.words.next()?.parse().ok()?),
            Field::Tuple(fields) => {
                Data::List(fields.iter().map(|field| self.read(field)).collect::<Option<_>>()?)
            }
            Field::Named(name, field) => {
                let data = self.read(field)?;
                if let (Some(number), Some(variable)) =
                    (data.number(), read::formula(self.format, name))
                {
                    self.numbers.retain(|(other, _)| *other != variable);
                    self.numbers.push((variable, number));
                }
                data
            }
            Field::List(item, length) => {
                let latest = |part: &Expr| {
                    Some(Expr::Number(
                        self.numbers.iter().find(|(variable, _)| variable == part)?.1.into(),
                    ))
                };
                let length = match length {
                    Some(text) => *check::values(
                        &read::formula(self.format, text)?.map(&latest),
                        &Data::Pending,
                    )
                    .first()?,
                    None => self.words.next()?.parse().ok()?,
                };
                // Items that take no words would never run out.
                Data::List(
                    (0..length.min(1 << 22)).map(|_| self.read(item)).collect::<Option<_>>()?,
                )
            }
        })
    }
}

/// Numbers in a row share a line, and each list and each string starts a new one.
pub fn write(fields: &[Field], data: &Data) -> String {
    fn end_line(out: &mut String) {
        out.truncate(out.trim_end().len());
        out.extend((!out.is_empty()).then_some('\n'));
    }
    fn append(field: &Field, data: &Data, out: &mut String) {
        match field {
            Field::Word(Type::Text) => out.extend(data.items().iter().map(character)),
            Field::Word(Type::Char) => out.push(character(data)),
            Field::Word(Type::Float) => {
                *out += &(data.number().unwrap_or(0) as f64 / FLOAT_SCALE as f64).to_string()
            }
            Field::Word(_) => notation::Write::write(&data.number().unwrap_or(0), out),
            Field::Named(_, field) if field.kind() == Type::Text => {
                end_line(out);
                append(field, data, out);
                end_line(out);
            }
            Field::Named(_, field) => append(field, data, out),
            Field::Tuple(fields) => {
                fields.iter().zip(data.items()).for_each(|(field, data)| append(field, data, out))
            }
            Field::List(item, length) => {
                out.extend(length.is_none().then(|| data.items().len().to_string()));
                end_line(out);
                let is_flat = item.is_flat();
                for data in data.items() {
                    append(item, data, out);
                    if !is_flat {
                        end_line(out);
                    }
                }
                end_line(out);
            }
        }
        out.extend(matches!(field, Field::Word(_)).then_some(' '));
    }
    let mut out = String::new();
    append(&Field::Tuple(fields.to_vec()), data, &mut out);
    end_line(&mut out);
    out
}
