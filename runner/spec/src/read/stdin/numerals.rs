//! Numbers that are no plain integers: those too long for one, and decimals.

use notation::Type;

use crate::data::Data;
use crate::fact::{Expr, Fact, Op, Property};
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
        let words = self.references()?;
        self.any_sign("<≤")?;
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
            facts.push(Fact::at_most(Expr::Length(word.clone()), most.clone()));
            if is_positive {
                let first = Expr::Value([&word[..], &[Expr::at(0)]].concat());
                facts.push(Fact::at_most(Expr::at('1' as usize), first));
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
            paths.iter().any(|path| self.scope.holds(path, Type::Float))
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
