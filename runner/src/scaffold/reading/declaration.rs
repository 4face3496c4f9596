//! One line of an `input!`, such as `uv: [(usize, usize); m]`.

use itertools::Itertools;
use notation::Type;
use spec::{Field, Length};

use super::integers::Integers;
use super::scope::Scope;

/// Rust cannot print a longer tuple.
const MAX_COLUMNS: usize = 12;

pub struct Types {
    pub integers: Integers,
    /// The id of a variable, once for each time that a length uses it.
    pub counts: Vec<usize>,
    /// How the code may write proconio's `Chars`.
    pub chars: &'static str,
}

pub struct Declaration {
    /// As the layout spells it.
    pub name: String,
    pub kind: String,
}

impl Types {
    /// `None` if it takes a loop to read the field.
    pub fn declaration(&self, field: &Field, scope: &Scope) -> Option<Declaration> {
        self.within(field, "", false, scope)
    }

    fn within(
        &self,
        field: &Field,
        name: &str,
        is_count: bool,
        scope: &Scope,
    ) -> Option<Declaration> {
        match field {
            Field::Word(kind) => {
                let kind = match kind {
                    Type::Text => self.chars,
                    Type::Char => "char",
                    Type::Float => "f64",
                    _ if is_count => "usize",
                    _ => self.integers.type_of(name),
                };
                Some(Declaration { name: name.into(), kind: kind.into() })
            }
            Field::Variable { name, id, field } => {
                self.within(field, name, self.counts.contains(id), scope)
            }
            Field::List { item, length } => {
                let Declaration { name, kind } = self.within(item, name, false, scope)?;
                let length = scope.expression(length.as_ref()?)?;
                Some(Declaration { name, kind: format!("[{kind}; {length}]") })
            }
            Field::Tuple(fields) => self.row(fields, scope),
            Field::LineBreak | Field::Choice(_) => None,
        }
    }

    fn row(&self, fields: &[Field], scope: &Scope) -> Option<Declaration> {
        let mut fields = fields.iter().filter(|it| !matches!(it, Field::LineBreak)).peekable();
        let mut columns = Vec::new();
        while let Some(field) = fields.next() {
            let counted = fields.peek().and_then(|next| self.counted_list(field, next, scope));
            if counted.is_some() {
                fields.next();
            }
            columns.push(counted.or_else(|| self.declaration(field, scope))?);
        }
        match columns.len() {
            1 => columns.pop(),
            2..=MAX_COLUMNS => {
                let are_letters = columns.iter().all(|column| column.name.len() == 1);
                let mut names = columns.iter().map(|column| column.name.to_lowercase());
                let kinds = columns.iter().map(|column| &column.kind).join(", ");
                let name = names.join(if are_letters { "" } else { "_" });
                Some(Declaration { name, kind: format!("({kinds})") })
            }
            _ => None,
        }
    }

    /// `k a[k]` is `[i64]`: `input!` reads a list's length itself if it comes right before.
    fn counted_list(&self, count: &Field, list: &Field, scope: &Scope) -> Option<Declaration> {
        let (Field::Variable { id, .. }, Field::Variable { name, field, .. }) = (count, list)
        else {
            return None;
        };
        let Field::List { item, length } = &**field else { return None };
        let uses = self.counts.iter().filter(|count| *count == id).count();
        if *length != Some(Length::Variable(*id)) || uses > 1 {
            return None;
        }
        let Declaration { name, kind } = self.within(item, name, false, scope)?;
        Some(Declaration { name, kind: format!("[{kind}]") })
    }
}

/// For [`Types::counts`].
pub fn counts(field: &Field) -> Vec<usize> {
    match field {
        Field::Word(_) | Field::LineBreak => Vec::new(),
        Field::Variable { field, .. } => counts(field),
        Field::List { item, length } => {
            length.iter().flat_map(variables).chain(counts(item)).collect()
        }
        Field::Tuple(fields) => fields.iter().flat_map(counts).collect(),
        Field::Choice(kinds) => {
            kinds.iter().flat_map(|kind| &kind.fields).flat_map(counts).collect()
        }
    }
}

pub fn variables(length: &Length) -> Vec<usize> {
    match length {
        Length::Variable(id) => vec![*id],
        Length::Binary(_, sides) => sides.iter().flat_map(variables).collect(),
        Length::Number(_) | Length::ToEnd => Vec::new(),
    }
}

pub fn has_strings(field: &Field) -> bool {
    match field {
        Field::Word(kind) => *kind == Type::Text,
        Field::LineBreak => false,
        Field::Variable { field, .. } | Field::List { item: field, .. } => has_strings(field),
        Field::Tuple(fields) => fields.iter().any(has_strings),
        Field::Choice(kinds) => kinds.iter().flat_map(|kind| &kind.fields).any(has_strings),
    }
}
