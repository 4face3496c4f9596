//! The grammar of formulas.
//!
//! ```text
//! chain     = terms (relation terms)+
//! terms     = sum ("," sum)*
//! atom      = "-" power | number | quoted | "(" sum ")" | "|" sum "|" | function "(" terms ")" | reference | measure
//! reference = name ("[" sum "]" | "_" subscripts | ".length" | ".val")*
//! ```
//!
//! [`Grammar`] makes a sum of atoms. A formula has several meanings at once if it lists names, or if several methods have one name.

use super::scope::Scope;
use super::tokens::{Token, closer};
use crate::data::FLOAT_SCALE;
use crate::fact::{Comparison, Expr, Op, Relation};
use crate::formula::Grammar;
use crate::words::Notion;

/// Keeps a line such as `(a, b) * (a, b) * …` from growing without bound.
const MAX_MEANINGS: usize = 64;

/// All that a formula stands for: `m, n` is two expressions, and so is an argument of two methods.
pub type Meanings = Vec<Expr>;

#[derive(Clone, Copy)]
pub struct Parser<'a> {
    pub scope: &'a Scope<'a>,
    pub tokens: &'a [Token],
    /// Within brackets, a name that means nothing else is an index.
    pub in_subscript: bool,
    /// What a stdin line counts its items from.
    pub first_index: usize,
    /// The letter that a stdin line uses for the rows of a group, and the group's own index.
    pub row: Option<(usize, usize)>,
}

impl<'a> Parser<'a> {
    pub fn new(scope: &'a Scope<'a>, tokens: &'a [Token]) -> Self {
        Self { scope, tokens, in_subscript: false, first_index: 1, row: None }
    }
}

impl Grammar for Parser<'_> {
    type Value = Meanings;

    fn takes(&mut self, sign: char) -> bool {
        self.sign(sign).is_some()
    }

    fn atom(&mut self) -> Option<Meanings> {
        self.operand()
    }

    fn combine(&mut self, op: Op, left: Meanings, right: Meanings) -> Option<Meanings> {
        self.combined(op, &left, &right)
    }

    /// The `(N-1)` of `N(N-1)` is a factor, and a remark in brackets is none.
    fn is_at_factor(&self) -> bool {
        let [Token::Sign('('), rest @ ..] = self.tokens else { return false };
        let inside = &rest[..closer(self.tokens, 0).map_or(0, |close| close - 1)];
        let is_plain = |token: &Token| match token {
            Token::Sign(sign) => "+-*[]".contains(*sign),
            other => matches!(other, Token::Name(_) | Token::Number(_)),
        };
        self.scope.format.is_stdin()
            && inside.iter().any(|token| matches!(token, Token::Sign('+' | '-')))
            && inside.iter().all(is_plain)
    }
}

impl Parser<'_> {
    /// Runs a rule, and goes back if it fails.
    pub fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = *self;
        rule(self).or_else(|| {
            *self = start;
            None
        })
    }

    pub fn sign(&mut self, sign: char) -> Option<()> {
        self.tokens = self.tokens.strip_prefix(&[Token::Sign(sign)])?;
        Some(())
    }

    pub fn any_sign(&mut self, signs: &str) -> Option<()> {
        signs.chars().find_map(|sign| self.sign(sign))
    }

    pub fn name(&mut self) -> Option<String> {
        let [Token::Name(name), rest @ ..] = self.tokens else { return None };
        self.tokens = rest;
        Some(name.clone())
    }

    /// The relation, and whether its sides are written the other way round, as in `a > b`.
    pub fn relation(&mut self) -> Option<(Relation, bool)> {
        use Relation::{AtMost, Equal, Less, Unequal};
        let signs = [
            ('<', Less, false),
            ('≤', AtMost, false),
            ('>', Less, true),
            ('≥', AtMost, true),
            ('=', Equal, false),
            ('≠', Unequal, false),
        ];
        signs.into_iter().find_map(|(sign, relation, is_reversed)| {
            self.sign(sign).map(|()| (relation, is_reversed))
        })
    }

    pub fn chain(&mut self) -> Option<Vec<Comparison>> {
        let mut left = self.terms(None)?;
        let mut links = Vec::new();
        let mut constant = None;
        while let Some((relation, is_reversed)) = self.relation() {
            let right = self.terms(Some(&links))?;
            let [low, high] = if is_reversed { [&right, &left] } else { [&left, &right] };
            links.extend(self.compare(low, relation, high)?);
            // `a == b == 2` also gives `a == 2`, which fixes the width of a row.
            let is_equal = |term: &&Expr| relation == Relation::Equal && term.constant().is_some();
            constant = right.iter().find(is_equal).cloned();
            left = right;
        }
        let equals = links.iter().rev().take_while(|link| link.relation == Relation::Equal).skip(1);
        let sides = equals.filter_map(|link| Some([link.sides[0].clone(), constant.clone()?]));
        let direct =
            Vec::from_iter(sides.map(|sides| Comparison { sides, relation: Relation::Equal }));
        (!links.is_empty()).then(|| [links, direct].concat())
    }

    /// A comma next to a plain number separates two chains, as in `1 <= n <= 9, 1 <= m <= 9`.
    /// So does the one in `1 ≤ u < v ≤ n, u ≠ w`. `earlier` is the chain before a relation.
    fn terms(&mut self, earlier: Option<&[Comparison]>) -> Option<Meanings> {
        let is_number = |terms: &Meanings| terms.iter().any(|term| term.constant().is_some());
        let mut terms = self.sum()?;
        while let Some(more) = self.attempt(|p| {
            p.sign(',')?;
            let more = p.sum()?;
            let starts_anew = earlier.is_some_and(|links| {
                let is_repeated = links.iter().any(|link| link.sides.contains(&more[0]));
                is_repeated || (!links.is_empty() && p.tokens.first() == Some(&Token::Sign('≠')))
            });
            (!is_number(&more) && !is_number(&terms) && !starts_anew).then_some(more)
        }) {
            terms.extend(more);
        }
        Some(terms)
    }

    pub fn sum(&mut self) -> Option<Meanings> {
        self.attempt(Grammar::sum)
    }

    fn sum_until(&mut self, closer: char) -> Option<Meanings> {
        let sum = self.sum()?;
        self.sign(closer)?;
        Some(sum)
    }

    fn combined(&self, op: Op, left: &[Expr], right: &[Expr]) -> Option<Meanings> {
        let all = pairs(left, right).filter(|(one, other)| self.scope.are_compatible(one, other));
        let terms: Meanings = all.map(|(one, other)| arithmetic(op, one, other)).collect();
        let has_list = left.iter().chain(right).any(|side| self.scope.is_list(side));
        ((1..=MAX_MEANINGS).contains(&terms.len()) && !has_list).then_some(terms)
    }

    fn operand(&mut self) -> Option<Meanings> {
        let (first, rest) = self.tokens.split_first()?;
        if let Token::Word(_) = first {
            return self.measure();
        }
        let start = std::mem::replace(&mut self.tokens, rest);
        match first {
            Token::Number(number) => Some(vec![Expr::Number(*number)]),
            Token::Decimal(scaled) => {
                let parts = [*scaled, FLOAT_SCALE.into()].map(Expr::Number);
                Some(vec![Expr::Binary(Op::Divide, parts.into())])
            }
            Token::Quoted(text) => Some(vec![Expr::Number(text.parse::<char>().ok()? as i128)]),
            Token::Sign('-') => {
                let operand = self.power()?;
                self.combined(Op::Subtract, &[Expr::at(0)], &operand)
            }
            Token::Sign('(') => self.sum_until(')'),
            Token::Sign('|') => self.sum_until('|').and_then(|inner| self.apply("abs", inner)),
            Token::Sign('∑') => self.power().and_then(|inner| self.apply("sum", inner)),
            Token::Name(function) if self.is_function(function) && self.sign('(').is_some() => {
                let mut result = self.sum()?;
                let function = function.to_lowercase();
                if self.sign(')').is_some() {
                    return self.apply(&function, result);
                }
                let (_, op) =
                    [("min", Op::Min), ("max", Op::Max)].into_iter().find(|it| it.0 == function)?;
                while self.sign(',').is_some() {
                    let next = self.sum()?;
                    result = self.combined(op, &result, &next)?;
                }
                self.sign(')').map(|()| result)
            }
            _ => {
                self.tokens = start;
                self.reference()
            }
        }
    }

    /// A parameter may be named `max` too, but `N(N-1)` is a product.
    fn is_function(&self, name: &str) -> bool {
        self.scope.exactly(name).is_empty() || !self.is_at_factor()
    }

    pub fn apply(&self, function: &str, arguments: Meanings) -> Option<Meanings> {
        let apply = |argument: Expr| {
            let list = argument.path().filter(|_| self.scope.is_list(&argument));
            let op = match (function, list) {
                ("len" | "length" | "abs", Some(list)) => return Some(Expr::Length(list.clone())),
                ("abs", None) => {
                    return Some(Expr::binary(Op::Max, argument.clone(), argument.negated()));
                }
                ("floor", None) => return Some(argument),
                ("sum", _) => Op::Add,
                ("min", _) => Op::Min,
                ("max", _) => Op::Max,
                _ => return None,
            };
            let each = match argument {
                Expr::Value(path) => Expr::Value(self.scope.cells(&path).pop()?),
                Expr::Length(_) => argument,
                // The sum of `n * m` is at most the sum of `n` times the largest `m`.
                Expr::Binary(inner @ (Op::Add | Op::Multiply), parts)
                    if op == Op::Add && self.scope.format.is_stdin() =>
                {
                    let [one, other] = *parts;
                    let sum = |part: Expr| self.apply("sum", vec![part])?.pop();
                    let other = if inner == Op::Add { sum(other)? } else { other };
                    return Some(Expr::binary(inner, sum(one)?, other));
                }
                _ => return None,
            };
            Some(Expr::Total(op, Box::new(each)))
        };
        arguments.into_iter().map(apply).collect()
    }

    /// Passes over fillers, and takes `word` if it comes next.
    pub fn word(&mut self, word: Notion) -> Option<()> {
        self.attempt(|p| {
            p.skip_fillers();
            p.tokens = p.tokens.strip_prefix(&[Token::Word(word)])?;
            Some(())
        })
    }

    /// Takes the one of these words that comes next.
    pub fn any_word(&mut self, words: &[Notion]) -> Option<Notion> {
        words.iter().copied().find(|&word| self.word(word).is_some())
    }

    /// The same, but it only looks.
    pub fn is_next(mut self, words: &[Notion]) -> bool {
        self.any_word(words).is_some()
    }

    pub fn skip_fillers(&mut self) {
        while let [Token::Word(Notion::Filler) | Token::Sign(':'), rest @ ..] = self.tokens {
            self.tokens = rest;
        }
    }
}

/// In `1.5 * 10^6`, the decimal must not be rounded before it is multiplied.
fn arithmetic(op: Op, one: &Expr, other: &Expr) -> Expr {
    if let (Op::Multiply, Expr::Binary(Op::Divide, parts), Some(factor)) =
        (op, one, other.constant())
        && let [Expr::Number(scaled), Expr::Number(scale @ 1..)] = **parts
        && let Some(product) = scaled.checked_mul(factor).filter(|product| product % scale == 0)
    {
        return Expr::Number(product / scale);
    }
    Expr::binary(op, one.clone(), other.clone())
}

pub fn pairs<'a>(
    left: &'a [Expr],
    right: &'a [Expr],
) -> impl Iterator<Item = (&'a Expr, &'a Expr)> {
    left.iter().flat_map(move |one| right.iter().map(move |other| (one, other)))
}
