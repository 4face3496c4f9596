//! A promise that statements make in many wordings.
//!
//! An idiom is a small vocabulary. A line is that idiom if it matches each pattern that the idiom
//! needs, and has no word from outside the vocabulary but names, numbers and fillers. So "not", "if"
//! or a second claim leave a line unread. Word order is free, which lets one idiom serve both
//! languages. As always, the examples must keep the facts.

use notation::Type;

use crate::fact::{Expr, Fact, Path, Property};
use crate::format::Format;
use crate::words::Text;

pub struct Idiom {
    pub needs: &'static [&'static str],
    pub allows: Option<&'static str>,
    pub meaning: fn(&Line<'_>) -> Option<Vec<Fact>>,
}

/// What a line names, in the order in which it does.
pub struct Line<'a> {
    pub format: &'a Format,
    pub fits_examples: &'a dyn Fn(&Fact) -> bool,
    /// The line, and then what it has in quotes.
    pub texts: &'a [Text],
    pub lists: Vec<Path>,
    pub amounts: Vec<Expr>,
    pub quoted: Vec<String>,
    /// The lists of calls.
    pub methods: Vec<Path>,
}

pub fn is_integers(kind: &Type) -> bool {
    matches!(kind.item(), Some(Type::Integer(_)))
}

pub fn is_text(kind: &Type) -> bool {
    *kind == Type::Text
}

pub fn is_sequence(kind: &Type) -> bool {
    is_integers(kind) || is_text(kind) || kind.item() == Some(&Type::Char)
}

pub fn is_table(kind: &Type) -> bool {
    kind.item().is_some_and(is_integers)
}

impl Line<'_> {
    pub fn has(&self, pattern: &str) -> bool {
        self.texts.iter().any(|text| text.has(pattern))
    }

    /// The lists that it names, or else the only parameter, if their type passes `test`.
    pub fn subjects(&self, test: fn(&Type) -> bool) -> Option<Vec<Path>> {
        if self.lists.is_empty() {
            return Some(self.format.parameters(test)).filter(|all| all.len() == 1);
        }
        self.lists.iter().all(|list| test(self.format.kind_of(list))).then(|| self.lists.clone())
    }

    pub fn subject(&self, test: fn(&Type) -> bool) -> Option<Path> {
        self.subjects(test).filter(|all| all.len() == 1)?.pop()
    }

    /// The strings that it names, also within lists. If it names none, they are all strings.
    pub fn strings(&self) -> Option<Vec<Path>> {
        let format = self.format;
        let all = format.parameters(|kind| is_text(kind.item().unwrap_or(kind)));
        let named = if self.lists.is_empty() { &all } else { &self.lists };
        let string = |path: &Path| {
            let mut parts = [path.clone()].into_iter().chain(format.items(path));
            parts.find(|part| is_text(format.kind_of(part)))
        };
        named.iter().map(string).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
    }

    /// Two whole arguments of one type.
    pub fn two_lists(&self) -> Option<[Path; 2]> {
        let lists: [Path; 2] = self.bare()?.lists.clone().try_into().ok()?;
        let are_alike = self.format.kind_of(&lists[0]) == self.format.kind_of(&lists[1]);
        (are_alike && lists.iter().all(|list| list.len() == 1)).then_some(lists)
    }

    /// The amounts, if all are plain numbers and nothing is quoted.
    pub fn numbers(&self) -> Option<Vec<i128>> {
        self.quoted.is_empty().then(|| self.amounts.iter().map(Expr::constant).collect())?
    }

    /// `None` if it has a number or a quote, which would be a claim that is not read.
    pub fn bare(&self) -> Option<&Self> {
        (self.amounts.is_empty() && self.quoted.is_empty()).then_some(self)
    }

    pub fn each_has(&self, test: fn(&Type) -> bool, property: Property) -> Option<Vec<Fact>> {
        let lists = self.bare()?.subjects(test)?;
        Some(lists.into_iter().map(|list| Fact::Has(list, property.clone())).collect())
    }
}
