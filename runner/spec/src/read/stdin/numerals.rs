//! Numbers that are no plain integers: those too long for one, and decimals.

use notation::Type;

use crate::data::Data;
use crate::fact::{Expr, Fact, Op, Property, Relation};
use crate::read::formula::Parser;
use crate::read::meaning::paths;
use crate::read::tokens::Token::{Name, Number, Sign, Word};
use crate::words::Notion::*;

/// How many digits any number below `limit` may have.
fn digits_below(limit: &Expr) -> Option<i128> {
    match limit {
        Expr::Number(number) => number.checked_ilog10().map(i128::from),
        Expr::Binary(Op::Power, parts) if parts[0] == Expr::at(10) => parts[1].constant(),
        _ => None,
    }
}

impl Parser<'_> {
    /// `1 ≤ N < 10^1000`, where the layout has `N` as a word.
    pub fn long_number(&mut self) -> Option<Vec<Fact>> {
        let (is_positive, rest) = match self.tokens {
            [Number(0), Sign('≤'), rest @ ..] => (false, rest),
            [Number(0), Sign('<'), rest @ ..] | [Number(1), Sign('≤'), rest @ ..] => (true, rest),
            _ => return None,
        };
        self.tokens = rest;
        let mut words = self.reference()?;
        while self.sign(',').is_some() {
            words.extend(self.reference()?);
        }
        self.sign('<').or_else(|| self.sign('≤'))?;
        let most = Expr::Number(digits_below(self.sum()?.first()?)?);
        self.sign(';');
        let mut facts = Vec::new();
        for word in paths(&words)? {
            // A word whose limit would fit in an integer is something else.
            if *self.scope.kind(&word) != Type::Text || most.constant()? < 18 {
                return None;
            }
            let digits = ('0'..='9').map(|digit| Data::Number(digit as i64));
            facts.push(Fact::Has(self.scope.items(&word)?, Property::OneOf(digits.collect())));
            facts.push(Fact::compare(Expr::Length(word.clone()), Relation::AtMost, most.clone()));
            if is_positive {
                let first = Expr::Value([&word[..], &[Expr::at(0)]].concat());
                facts.push(Fact::compare(Expr::at('1' as usize), Relation::AtMost, first));
            }
            facts.push(Fact::Has(word, Property::NoLeading('0' as i64)));
        }
        self.tokens.is_empty().then_some(facts)
    }

    /// "X has at most three digits after the decimal point" needs no fact, since a decimal is
    /// written with the digits that it has in the samples.
    pub fn gives_decimal_places(&self) -> bool {
        let is_decimal = |name: &str| {
            let paths = paths(&self.scope.exactly(name)).unwrap_or_default();
            let mut cells = paths.iter().flat_map(|path| self.scope.cells(path));
            cells.any(|cell| *self.scope.kind(&cell) == Type::Float)
        };
        self.scope.format.has_layout()
            && self.tokens.contains(&Word(DecimalPlaces))
            && self.tokens.iter().all(|token| match token {
                Name(name) => is_decimal(name) || self.scope.is_index(name),
                Word(word) => [Filler, And, Numbers, Digits, To, AtMost, Exactly, DecimalPlaces]
                    .contains(word),
                other => matches!(other, Number(_) | Sign(',' | ';' | '[' | ']')),
            })
    }
}
