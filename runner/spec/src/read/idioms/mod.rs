//! The promises that statements make again and again, in many wordings.
//!
//! An idiom is a small vocabulary. A line is that idiom if it has a phrase from each group that the
//! idiom needs, and no word from outside the vocabulary but names, numbers and fillers. So "not",
//! "if" or a second claim leave a line unread. Word order is free, which lets one idiom serve both
//! languages. As always, the examples must keep the facts.

mod calls;
mod counts;
mod orders;
mod scan;
mod structures;
mod texts;

use notation::Type;

use super::scope::Scope;
use crate::fact::{Expr, Fact, Path, Property};

struct Idiom {
    /// Phrases are separated by `|`.
    needs: &'static [&'static str],
    allows: &'static str,
    meaning: fn(&Line<'_>) -> Option<Vec<Fact>>,
}

/// What a line names, in the order in which it does.
struct Line<'a> {
    scope: &'a Scope<'a>,
    /// In lower case.
    text: &'a str,
    lists: Vec<Path>,
    amounts: Vec<Expr>,
    quoted: Vec<String>,
    /// The lists of calls.
    methods: Vec<Path>,
}

impl Scope<'_> {
    /// The facts of the first idiom that the line is, and that the examples keep.
    pub fn idiom(&self, text: &str) -> Option<Vec<Fact>> {
        let lower = text.to_ascii_lowercase();
        let squeezed = lower.replace(' ', "");
        let all =
            [orders::IDIOMS, counts::IDIOMS, texts::IDIOMS, structures::IDIOMS, calls::IDIOMS];
        let likely = all.into_iter().flatten().filter(|idiom| scan::may_be(idiom, &squeezed));
        let mut meanings =
            likely.filter_map(|it| (it.meaning)(&scan::scan(self, it, text, &lower)?));
        meanings.find(|facts| facts.iter().all(|fact| self.fits_examples(fact)))
    }
}

fn is_integers(kind: &Type) -> bool {
    matches!(kind.item(), Some(Type::Integer(_)))
}

fn is_sequence(kind: &Type) -> bool {
    is_integers(kind) || *kind == Type::Text || kind.item() == Some(&Type::Char)
}

fn is_table(kind: &Type) -> bool {
    kind.item().is_some_and(is_integers)
}

impl Line<'_> {
    fn has(&self, phrases: &str) -> bool {
        scan::has(&self.text.replace(' ', ""), phrases)
    }

    /// The lists that it names, or else the only parameter, if their type passes `test`.
    fn subjects(&self, test: fn(&Type) -> bool) -> Option<Vec<Path>> {
        if self.lists.is_empty() {
            return Some(self.scope.parameters(test)).filter(|all| all.len() == 1);
        }
        self.lists.iter().all(|list| test(self.scope.kind(list))).then(|| self.lists.clone())
    }

    fn subject(&self, test: fn(&Type) -> bool) -> Option<Path> {
        self.subjects(test).filter(|all| all.len() == 1)?.pop()
    }

    /// The amounts, if all are plain numbers and nothing is quoted.
    fn numbers(&self) -> Option<Vec<i128>> {
        self.quoted.is_empty().then(|| self.amounts.iter().map(Expr::constant).collect())?
    }

    /// `None` if it has a number or a quote, which would be a claim that is not read.
    fn bare(&self) -> Option<&Self> {
        (self.amounts.is_empty() && self.quoted.is_empty()).then_some(self)
    }

    fn each_has(&self, test: fn(&Type) -> bool, property: Property) -> Option<Vec<Fact>> {
        let lists = self.bare()?.subjects(test)?;
        Some(lists.into_iter().map(|list| Fact::Has(list, property.clone())).collect())
    }
}
