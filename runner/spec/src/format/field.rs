//! The layout of a stdin input, as a tree of fields.
//!
//! The `layout` notation, a page and a program's `input!` calls are all turned into these fields.
//! Nothing here knows where they came from.

use notation::Type;

use crate::fact::Expr;

/// In a length, the number of the row that the list is in, from 1. An integer of this name hides it.
pub const ROW: &str = "i";

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    /// While a page is read, [`Type::Nothing`] stands for a type that the samples have yet to show.
    Word(Type),
    List {
        item: Box<Field>,
        length: Length,
    },
    Tuple(Vec<Field>),
    /// Constraints know it by its name. A length knows it by its `id`, and means the latest that is
    /// in sight. In a layout the two are the same, but a program may count by a hidden name.
    Variable {
        name: String,
        id: String,
        field: Box<Field>,
    },
    /// Among the fields of a tuple or an alternative. It holds no data, so paths do not count it.
    LineBreak,
    /// One query, of any of these kinds. Its data is a tuple: the index of the kind, and then a
    /// column for each variable. Kinds share the column of a name, and leave the others pending.
    Choice(Vec<Alternative>),
}

/// One kind of query.
#[derive(Clone, Debug, PartialEq)]
pub struct Alternative {
    /// The number or the word that it starts with.
    pub tag: String,
    pub fields: Vec<Field>,
}

/// What tells where a list ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Length {
    /// Its names are those of integers that come earlier. It is worked out anew for each list.
    Formula(Expr),
    /// The number of items is written before them. Only a program can say so.
    Prefixed,
    /// As many items as the input still has.
    ToEnd,
    /// The items before these closing words, which stand where another item would start.
    Until(Vec<String>),
}

impl Length {
    pub fn formula(&self) -> Option<&Expr> {
        if let Self::Formula(formula) = self { Some(formula) } else { None }
    }
}

/// The fields that hold data.
pub fn parts(fields: &[Field]) -> impl Iterator<Item = &Field> {
    fields.iter().filter(|field| **field != Field::LineBreak)
}

impl Field {
    pub fn list(item: Self, length: Length) -> Self {
        Self::List { item: item.into(), length }
    }

    pub fn variable(name: &str, field: Self) -> Self {
        Self::Variable { name: name.into(), id: name.into(), field: field.into() }
    }

    /// The fields right within it.
    pub fn children(&self) -> Vec<&Self> {
        match self {
            Self::Word(_) | Self::LineBreak => Vec::new(),
            Self::List { item: field, .. } | Self::Variable { field, .. } => vec![field],
            Self::Tuple(fields) => fields.iter().collect(),
            Self::Choice(kinds) => kinds.iter().flat_map(|kind| &kind.fields).collect(),
        }
    }

    /// It and all that is within it, in the order of the input.
    pub fn all(&self) -> Vec<&Self> {
        let mut all = vec![self];
        all.extend(self.children().into_iter().flat_map(Self::all));
        all
    }

    /// Changes it and then all that is within it, in the order of the input.
    pub fn change_all(&mut self, change: &mut dyn FnMut(&mut Self)) {
        change(self);
        match self {
            Self::Word(_) | Self::LineBreak => {}
            Self::List { item: inner, .. } | Self::Variable { field: inner, .. } => {
                inner.change_all(change)
            }
            Self::Tuple(fields) => fields.iter_mut().for_each(|field| field.change_all(change)),
            Self::Choice(kinds) => {
                for field in kinds.iter_mut().flat_map(|kind| &mut kind.fields) {
                    field.change_all(change);
                }
            }
        }
    }

    /// Gives a new name to each variable of a layout, also where a length uses it.
    pub fn rename(&mut self, new_name: &dyn Fn(&str) -> String) {
        self.change_all(&mut |field| match field {
            Self::Variable { name, id, .. } => {
                *name = new_name(name);
                id.clone_from(name);
            }
            Self::List { length: Length::Formula(formula), .. } => {
                *formula = formula.map(&|part| match part {
                    Expr::Name(name) => Some(Expr::Name(new_name(name))),
                    _ => None,
                });
            }
            _ => {}
        });
    }

    pub fn name(&self) -> Option<&str> {
        if let Self::Variable { name, .. } = self { Some(name) } else { None }
    }

    /// The names that its lengths use, each as often as it is used.
    pub fn counts(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for field in self.all() {
            if let Self::List { length: Length::Formula(formula), .. } = field {
                names.extend(formula.names());
            }
        }
        names
    }

    /// The id of a variable that a length may use.
    pub fn as_count(&self) -> Option<&str> {
        let Self::Variable { id, field, .. } = self else { return None };
        matches!(**field, Self::Word(Type::Integer(_) | Type::Nothing)).then_some(id)
    }

    /// Whether a list of these has rows whose lengths depend on their number, as a triangle has.
    pub fn counts_by_row(&self) -> bool {
        if let Self::List { length, .. } = self {
            return length.formula().is_some_and(|formula| formula.names().contains(&ROW));
        }
        let mut in_sight = self.children().into_iter().take_while(|it| it.as_count() != Some(ROW));
        in_sight.any(Self::counts_by_row)
    }

    /// The types of the single words that it starts with.
    pub(super) fn leading_words(&self) -> Vec<&Type> {
        fn word(field: &Field) -> Option<&Type> {
            match field {
                Field::Word(kind) => Some(kind),
                Field::Variable { field, .. } => word(field),
                _ => None,
            }
        }
        match self {
            Self::Tuple(fields) => parts(fields).map_while(word).collect(),
            other => Vec::from_iter(word(other)),
        }
    }

    pub(super) fn reads_to_the_end(&self) -> bool {
        self.all().iter().any(|field| matches!(field, Self::List { length: Length::ToEnd, .. }))
    }

    /// Whether the items of a list of these follow each other on one line. A group that starts
    /// within a line stays on it, as the pairs do in `k (a b)[k]`.
    pub(super) fn shares_a_line(&self, is_in_line: bool) -> bool {
        match self {
            Self::Word(_) => true,
            Self::Tuple(fields) => is_in_line && !fields.contains(&Self::LineBreak),
            _ => false,
        }
    }
}
