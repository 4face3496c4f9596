//! What a page says of the layout of its input.

use messages::{Message, message};
use notation::Type;
use spec::fact::Path;
use spec::{Expr, Fact, Format, Relation};

/// The promise that marks a layout as a guess, until the user deletes it.
pub const GUESSED_LAYOUT: Message = message!(page.guessed_layout);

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
