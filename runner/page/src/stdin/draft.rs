//! A layout while the samples test it. Both readers make these.

use std::collections::HashMap;

use notation::Type;
use spec::format::{Seen, Trace, trace};
use spec::{Expr, Field, Length, print_layout};

use super::layout::Layout;

#[derive(Clone)]
pub struct Draft {
    /// A tuple, whose words have no types yet.
    pub whole: Field,
    /// The name and the length of each string whose length is known.
    pub widths: Vec<(String, Expr)>,
}

impl Draft {
    /// `None` unless the sample starts with what the draft asks for.
    pub fn trace<'a>(&'a self, sample: &'a str) -> Option<Trace<'a>> {
        let trace = trace(&self.whole, sample)?;
        (self.widths.is_empty() || self.has_widths(&trace.words)).then_some(trace)
    }

    /// The words of all samples. `None` unless it reads each of them to its end.
    pub fn words<'a>(&'a self, samples: &'a [String]) -> Option<Vec<Seen<'a>>> {
        let mut words = Vec::new();
        for sample in samples {
            words.extend(self.trace(sample).filter(|trace| trace.is_whole)?.words);
        }
        Some(words)
    }

    fn has_widths(&self, words: &[Seen]) -> bool {
        let mut latest: HashMap<&str, &str> = HashMap::new();
        for word in words {
            if let Some((_, width)) = self.widths.iter().find(|(name, _)| name == word.name())
                && width.count(&|name| latest.get(name)?.parse().ok())
                    != Some(word.text.chars().count())
            {
                return false;
            }
            latest.insert(word.name(), word.text);
        }
        true
    }

    /// `type_of` is asked about each variable. `None` if the notation cannot say the result.
    pub fn layout(&self, type_of: &dyn Fn(&Field) -> Type) -> Option<Layout> {
        let variables = self.whole.all().into_iter().filter(|field| field.name().is_some());
        let mut types = variables.map(type_of);
        let mut whole = self.whole.clone();
        whole.change_all(&mut |field| {
            if let Field::Word(kind) = field {
                *kind = types.next().unwrap_or(Type::Text);
            }
        });
        let Field::Tuple(fields) = whole else { return None };
        // The user's commands will read this text, so it is what has to be a layout.
        let mut layout = Layout::of_text(&print_layout(&fields))?;
        for (name, width) in &self.widths {
            layout.add_width(name, width);
        }
        Some(layout)
    }
}

pub const INTEGER: Type = Type::Integer("i64");

/// A variable of one word, whose type is not known yet.
pub fn word(name: &str) -> Field {
    Field::variable(name, Field::Word(Type::Nothing))
}

/// The variable as a list of what it was, as `a[n]` is of `a`.
pub fn list_of(variable: &Field, length: Length) -> Field {
    match variable {
        Field::Variable { name, field, .. } => {
            Field::variable(name, Field::list((**field).clone(), length))
        }
        other => Field::list(other.clone(), length),
    }
}

/// The fields once for each row. Rows that are one list each are a matrix.
pub fn rows_of(row: Vec<Field>, length: Length) -> Field {
    match &row[..] {
        [list @ Field::Variable { field, .. }] if matches!(**field, Field::List { .. }) => {
            list_of(list, length)
        }
        [queries @ Field::Choice(_)] => Field::list(queries.clone(), length),
        _ => Field::list(Field::Tuple(row), length),
    }
}

/// The narrowest type that has all of the words.
pub fn type_shown(words: &[&str]) -> Type {
    if words.iter().all(|word| is_integer(word)) {
        INTEGER
    } else if words.iter().all(|word| is_integer(word) || is_number(word) && word.contains('.')) {
        Type::Float
    } else if words.iter().all(|word| word.chars().count() == 1) {
        Type::Char
    } else {
        Type::Text
    }
}

/// `007` is not, nor is a number that no machine word holds.
fn is_integer(word: &str) -> bool {
    let is_padded = word.len() > 1 && word.starts_with('0');
    word.parse::<i128>().is_ok() && word.len() <= 20 && !is_padded
}

pub fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok() && word.ends_with(|it: char| it.is_ascii_digit())
}
