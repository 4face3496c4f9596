//! What a page says of the layout of its input, and the drafts of it that the samples test.

use std::collections::HashMap;

use messages::{Message, message};
use notation::Type;
use spec::fact::Path;
use spec::format::{Seen, Trace, trace};
use spec::{Expr, Fact, Field, Format, Length, Relation, print_layout};

/// The promise that marks a layout as a guess, until the user deletes it.
pub const GUESSED_LAYOUT: Message = message!(page.guessed_layout);

pub const INTEGER: Type = Type::Integer("i64");

/// A problem.toml may have been written in either language.
pub fn marks_guessed_layout(promise: &str) -> bool {
    [GUESSED_LAYOUT.english, GUESSED_LAYOUT.chinese].contains(&promise)
}

/// One reading of how a page lays out its input.
#[derive(Clone)]
pub struct Layout {
    pub format: Format,
    /// As problem.toml has it.
    pub text: String,
    /// What reading the layout showed, such as a grid's width.
    pub facts: Vec<Fact>,
    /// The facts of a tree that is given by parents, children or traversals.
    pub trees: Vec<Fact>,
    /// What was guessed about the layout. These are stored as promises.
    pub doubts: Vec<String>,
    /// The name in the layout and the page's, of each variable whose own name was taken.
    pub page_names: Vec<(String, String)>,
}

impl Layout {
    /// `None` if the text is no layout.
    pub fn of_text(text: &str) -> Option<Self> {
        let format = Format::of_layout(text).ok()?;
        Some(Self {
            format,
            text: text.into(),
            facts: Vec::new(),
            trees: Vec::new(),
            doubts: Vec::new(),
            page_names: Vec::new(),
        })
    }

    /// The path of any one word of a variable.
    pub fn word_of(&self, name: &str) -> Option<Path> {
        let (_, path) = self.format.names.iter().find(|(known, _)| known == name)?;
        let mut path = path.clone();
        while let Type::List(_) = self.format.kind_at(&path)? {
            path = self.format.items(&path)?;
        }
        Some(path)
    }

    /// The formula with the path of each variable in place of its name.
    pub fn resolved(&self, formula: &Expr) -> Option<Expr> {
        formula.with_names(&|name| self.word_of(name).map(Expr::Value))
    }

    pub fn add_width(&mut self, name: &str, width: &Expr) {
        if let Some((string, width)) = self.word_of(name).zip(self.resolved(width)) {
            self.facts.push(Fact::compare(Expr::Length(string), Relation::Equal, width));
        }
    }
}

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
