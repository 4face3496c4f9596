//! Lines about the order of a design problem's calls.

use super::formula::Parser;
use super::tokens::Token;
use crate::fact::{Expr, Fact, Path};
use crate::words::Notion::*;

/// The words on one side of "before", "after" or "when".
#[derive(Default)]
struct Side {
    methods: Vec<Path>,
    has_at_least_one: bool,
    has_elements: bool,
    /// "Only once" is at least once, and no more.
    is_once: bool,
}

impl Parser<'_> {
    /// "`add` is called at least once before `top`", and "there is at least one element when `top`
    /// is called". The languages put the two sides in different orders.
    pub fn order_of_calls(&self) -> Option<Vec<Fact>> {
        let sides = self.tokens.split(|token| *token == Token::Word(Timing));
        let mut sides: Vec<Side> = sides.map(|side| self.side(side)).collect::<Option<_>>()?;
        sides.retain(|side| side.has_at_least_one || !side.methods.is_empty());
        sides.sort_by_key(|side| !side.has_at_least_one);
        let [first, later] = &sides[..] else { return None };
        if !first.has_at_least_one || later.has_at_least_one {
            return None;
        }
        let mut earlier = first.methods.clone();
        if first.has_elements && earlier.is_empty() {
            earlier = self.scope.format.calls();
            earlier.retain(|calls| !later.methods.contains(calls));
        }
        // Of several other methods, one may take elements away again.
        let [earlier] = &earlier[..] else { return None };
        let fact =
            |later: &Path| Fact::CalledAfter { earlier: earlier.clone(), later: later.clone() };
        let once = Fact::at_most(Expr::Length(earlier.clone()), Expr::at(1));
        Some(later.methods.iter().map(fact).chain(first.is_once.then_some(once)).collect())
    }

    fn side(&self, tokens: &[Token]) -> Option<Side> {
        let mut side = Side::default();
        for token in tokens {
            match token {
                Token::Name(name) if name == "once" && !side.methods.is_empty() => {
                    side.is_once = true;
                    side.has_at_least_one = true;
                }
                Token::Name(name) => side.methods.push(self.scope.format.calls_of(name)?.clone()),
                Token::Word(AtLeastOne) => side.has_at_least_one = true,
                Token::Word(Numbers) => side.has_elements = true,
                Token::Word(Filler | And | Calls | To) | Token::Sign(',' | ';' | '(' | ')') => {}
                _ => return None,
            }
        }
        Some(side)
    }
}
