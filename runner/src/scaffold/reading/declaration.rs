//! One line of an `input!`, such as `uv: [(usize, usize); m]`.

use std::slice::from_ref;

use itertools::Itertools;
use notation::Type;
use spec::format::ROW;
use spec::{Expr, Field};

use super::integers::Integers;
use super::scope::Scope;

/// Rust cannot print a longer tuple.
const MAX_COLUMNS: usize = 12;

pub struct Types {
    pub integers: Integers,
    /// Every integer is taken to be a count.
    pub are_all_counts: bool,
    /// How the code may write proconio's `Chars`.
    pub chars: &'static str,
}

pub struct Declaration {
    /// As the layout spells it.
    pub name: String,
    pub kind: String,
}

impl Types {
    /// `None` if it takes a loop to read the field. `later` are the fields after it.
    pub fn declaration(
        &self,
        field: &Field,
        later: &[Field],
        scope: &Scope,
    ) -> Option<Declaration> {
        self.within(field, "", self.are_all_counts || uses(field, later) > 0, scope)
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
            Field::Variable { name, field, .. } => self.within(field, name, is_count, scope),
            Field::List { item, .. } if item.counts_by_row() && scope.name_of(ROW).is_none() => {
                None
            }
            Field::List { item, length } => {
                let Declaration { name, kind } = self.within(item, name, false, scope)?;
                let length = scope.expression(length.formula()?)?;
                Some(Declaration { name, kind: format!("[{kind}; {length}]") })
            }
            Field::Tuple(fields) => self.row(fields, scope),
            Field::LineBreak | Field::Choice(_) => None,
        }
    }

    fn row(&self, fields: &[Field], scope: &Scope) -> Option<Declaration> {
        let fields = without_breaks(fields);
        let mut rest = &fields[..];
        let mut columns = Vec::new();
        while let [field, later @ ..] = rest {
            if let Some(list) = self.counted_list(field, later, scope) {
                columns.push(list);
                rest = &later[1..];
                continue;
            }
            // The columns of one tuple cannot see each other.
            if uses(field, later) > 0 {
                return None;
            }
            columns.push(self.declaration(field, later, scope)?);
            rest = later;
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
    fn counted_list(&self, count: &Field, later: &[Field], scope: &Scope) -> Option<Declaration> {
        let Field::Variable { name, field, .. } = later.first()? else { return None };
        let Field::List { item, length } = &**field else { return None };
        if *length.formula()? != Expr::named(count.as_count()?) || uses(count, later) > 1 {
            return None;
        }
        let Declaration { name, kind } = self.within(item, name, false, scope)?;
        Some(Declaration { name, kind: format!("[{kind}]") })
    }
}

pub fn without_breaks(fields: &[Field]) -> Vec<Field> {
    fields.iter().filter(|it| **it != Field::LineBreak).cloned().collect()
}

/// How often the lengths in `later` use the variable that stands before them.
fn uses(variable: &Field, later: &[Field]) -> usize {
    let Some(id) = variable.as_count() else { return 0 };
    let mut count = 0;
    // A later integer of the same name hides it.
    for field in later.iter().take_while(|field| field.as_count() != Some(id)) {
        count += match field {
            Field::Word(_) | Field::LineBreak => 0,
            Field::Variable { field, .. } => uses(variable, from_ref(field)),
            Field::List { item, length } => {
                let names = length.formula().map(Expr::names).unwrap_or_default();
                names.iter().filter(|name| **name == id).count() + uses(variable, from_ref(item))
            }
            Field::Tuple(fields) => uses(variable, fields),
            Field::Choice(kinds) => kinds.iter().map(|kind| uses(variable, &kind.fields)).sum(),
        };
    }
    count
}
