//! The layout of a stdin input, as a tree of fields.
//!
//! Whatever describes a layout, such as a program's `input!` calls, is turned into these fields.
//! Nothing here knows where they came from.

use notation::Type;

use crate::fact::{Expr, Op};

#[derive(Clone, Debug)]
pub enum Field {
    Word(Type),
    /// Without a length, the number of items is written before them.
    List {
        item: Box<Field>,
        length: Option<Length>,
    },
    Tuple(Vec<Field>),
    /// Constraints know it by its name, which others may share. Lengths know it by its `id`.
    Variable {
        name: String,
        id: usize,
        field: Box<Field>,
    },
    /// Among the fields of a tuple or an alternative. It holds no data, so paths do not count it.
    LineBreak,
    /// One query, of any of these kinds. Its data is a tuple: the index of the kind, and then a
    /// column for each variable. Kinds share the column of a name, and leave the others pending.
    Choice(Vec<Alternative>),
}

/// One kind of query.
#[derive(Clone, Debug)]
pub struct Alternative {
    /// The number or the word that it starts with.
    pub tag: String,
    pub fields: Vec<Field>,
}

/// How the variables of all kinds of query make up one tuple.
pub(super) struct Columns<'a> {
    /// From place 1 on, since the kind comes first.
    pub fields: Vec<&'a Field>,
    /// For each kind, the place of each of its parts.
    pub places: Vec<Vec<usize>>,
}

pub(super) fn columns_of(alternatives: &[Alternative]) -> Columns<'_> {
    let mut columns = Columns { fields: Vec::new(), places: Vec::new() };
    for alternative in alternatives {
        let mut places = Vec::new();
        for field in parts(&alternative.fields) {
            let is_shared =
                |at: &usize| columns.fields[at - 1].is_same_word(field) && !places.contains(at);
            let shared = (1..=columns.fields.len()).find(is_shared);
            if shared.is_none() {
                columns.fields.push(field);
            }
            places.push(shared.unwrap_or(columns.fields.len()));
        }
        columns.places.push(places);
    }
    columns
}

/// The fields that hold data.
pub(super) fn parts(fields: &[Field]) -> impl Iterator<Item = &Field> {
    fields.iter().filter(|field| !matches!(field, Field::LineBreak))
}

/// A formula of numbers that come earlier in the input.
#[derive(Clone, Debug, PartialEq)]
pub enum Length {
    Number(i128),
    /// The `id` of a [`Field::Variable`].
    Variable(usize),
    Binary(Op, Box<[Length; 2]>),
    /// As many items as the input still has. It is never a part of a formula.
    ToEnd,
}

impl Field {
    pub fn list(item: Self, length: Option<Length>) -> Self {
        Self::List { item: item.into(), length }
    }

    pub fn variable(name: &str, id: usize, field: Self) -> Self {
        Self::Variable { name: name.into(), id, field: field.into() }
    }

    pub(super) fn kind(&self) -> Type {
        match self {
            Self::Word(kind) => kind.clone(),
            Self::List { item, .. } => item.kind().list(),
            Self::Tuple(fields) => Type::Tuple(parts(fields).map(Self::kind).collect()),
            Self::Variable { field, .. } => field.kind(),
            Self::LineBreak => Type::Nothing,
            Self::Choice(alternatives) => {
                let columns = columns_of(alternatives).fields.into_iter().map(Self::kind);
                Type::Tuple([Type::Integer("usize")].into_iter().chain(columns).collect())
            }
        }
    }

    /// Whether both are a single word, of one name and one type.
    fn is_same_word(&self, other: &Self) -> bool {
        let (Self::Variable { name, field, .. }, Self::Variable { name: other, field: its, .. }) =
            (self, other)
        else {
            return false;
        };
        name == other && matches!((&**field, &**its), (Self::Word(a), Self::Word(b)) if a == b)
    }

    pub(super) fn reads_to_the_end(&self) -> bool {
        match self {
            Self::Word(_) | Self::LineBreak => false,
            Self::List { length, .. } => *length == Some(Length::ToEnd),
            Self::Tuple(fields) => fields.iter().any(Self::reads_to_the_end),
            Self::Variable { field, .. } => field.reads_to_the_end(),
            Self::Choice(kinds) => {
                kinds.iter().flat_map(|it| &it.fields).any(Self::reads_to_the_end)
            }
        }
    }

    /// Whether it is the body of a loop, whose variables hide the loop's index.
    pub(super) fn has_variables(&self) -> bool {
        match self {
            Self::Tuple(fields) => {
                fields.iter().any(|field| matches!(field, Self::Variable { .. }))
            }
            Self::Choice(_) => true,
            _ => false,
        }
    }
}

impl Length {
    /// It simplifies, so that `n - 1 + 1` is `n`.
    pub fn binary(op: Op, left: Self, right: Self) -> Self {
        match (op, &left, &right) {
            (Op::Add | Op::Subtract, _, Self::Number(0)) => return left,
            (Op::Add, Self::Binary(Op::Subtract, sides), _)
            | (Op::Subtract, Self::Binary(Op::Add, sides), _)
                if sides[1] == right =>
            {
                return sides[0].clone();
            }
            _ => {}
        }
        Self::Binary(op, Box::new([left, right]))
    }

    /// The formula with something in place of each variable.
    pub(super) fn with(&self, variable: &dyn Fn(usize) -> Option<Expr>) -> Option<Expr> {
        match self {
            Self::Number(number) => Some(Expr::Number(*number)),
            Self::Variable(id) => variable(*id),
            Self::ToEnd => None,
            Self::Binary(op, sides) => {
                Some(Expr::binary(*op, sides[0].with(variable)?, sides[1].with(variable)?))
            }
        }
    }
}
