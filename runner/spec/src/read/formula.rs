//! The grammar of formulas.
//!
//! ```text
//! chain     = terms (relation terms)+
//! terms     = sum ("," sum)*
//! atom      = "-" power | number | quoted | "(" sum ")" | "|" sum "|" | function "(" terms ")" | reference | measure
//! reference = name ("[" sum "]" | "_" subscripts | ".length" | ".val")*
//! ```
//!
//! [`Grammar`] gives `sum` and `power`. A formula has several meanings at once if it lists names,
//! or if several methods have one name.

use notation::Type;

use super::lexicon::Word;
use super::scope::{LETTERS, Scope};
use super::tokens::Token;
use crate::data::FLOAT_SCALE;
use crate::fact::{Comparison, Expr, Op, Relation};
use crate::formula::Grammar;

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
        let (mut left, mut links) = (self.terms(None)?, Vec::new());
        let mut constant = left.iter().find(|term| term.constant().is_some()).cloned();
        while let Some((relation, is_reversed)) = self.relation() {
            let right = self.terms(Some(&links))?;
            let [low, high] = if is_reversed { [&right, &left] } else { [&left, &right] };
            links.extend(self.compare(low, relation, high)?);
            // `a == b == 2` also gives `a == 2`, which fixes the width of a row.
            constant = right
                .iter()
                .find(|term| relation == Relation::Equal && term.constant().is_some())
                .cloned();
            left = right;
        }
        let equals = links.iter().rev().take_while(|link| link.relation == Relation::Equal).skip(1);
        let direct = equals.filter_map(|link| {
            Some(Comparison {
                sides: [link.sides[0].clone(), constant.clone()?],
                relation: link.relation,
            })
        });
        let direct: Vec<Comparison> = direct.collect();
        (!links.is_empty()).then(|| [links, direct].concat())
    }

    /// Every pair of a term on the left and one on the right. A list stands for each of its numbers.
    pub fn compare(
        &self,
        left: &Meanings,
        relation: Relation,
        right: &Meanings,
    ) -> Option<Vec<Comparison>> {
        let scope = self.scope;
        let kind = |side: &Expr| {
            if let Expr::Value(path) = side { scope.kind(path) } else { &Type::Nothing }
        };
        let mut links = Vec::new();
        // Where two lists share their columns' names, each column meets those of its own list.
        let list = |side: &Expr| {
            if side.indices().is_empty() { None } else { side.path().map(|path| path[0].clone()) }
        };
        let has_own = |one: &Expr| {
            left.len() > 1
                && right.len() > 1
                && right.iter().any(|other| list(other).is_some() && list(other) == list(one))
        };
        let belong = |(one, other): &(&Expr, &Expr)| {
            scope.are_compatible(one, other) && (!has_own(one) || list(one) == list(other))
        };
        for (one, other) in pairs(left, right).filter(belong) {
            let cells = |side: &Expr| match side {
                Expr::Value(path) if relation != Relation::Unequal || kind(one) != kind(other) => {
                    scope.cells(path).into_iter().map(Expr::Value).collect()
                }
                _ => vec![side.clone()],
            };
            if (*kind(one) == Type::Text) != (*kind(other) == Type::Text)
                || (*kind(one) == Type::Text && relation != Relation::Unequal)
            {
                return None;
            }
            for (one, other) in pairs(&cells(one), &cells(other)) {
                // A float is held times `FLOAT_SCALE`, so what it is compared with is scaled too.
                let scaled = |side: &Expr, beside: &Expr| {
                    let is_float = |side: &Expr| {
                        side.leaves().into_iter().any(|leaf| *kind(leaf) == Type::Float)
                    };
                    let factor =
                        if is_float(beside) && !is_float(side) { FLOAT_SCALE.into() } else { 1 };
                    match side {
                        Expr::Binary(Op::Divide, parts)
                            if parts[1] == Expr::Number(factor) && factor > 1 =>
                        {
                            parts[0].clone()
                        }
                        _ if factor > 1 => {
                            Expr::binary(Op::Multiply, side.clone(), Expr::Number(factor))
                        }
                        _ => side.clone(),
                    }
                };
                links
                    .push(Comparison { sides: [scaled(one, other), scaled(other, one)], relation });
            }
        }
        (!links.is_empty()).then_some(links)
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

    fn operand(&mut self) -> Option<Meanings> {
        let (first, rest) = self.tokens.split_first()?;
        if let Token::Word(_) = first {
            return self.measure();
        }
        let start = std::mem::replace(&mut self.tokens, rest);
        match first {
            Token::Number(number) => Some(vec![Expr::Number(*number)]),
            Token::Decimal(scaled) => Some(vec![Expr::Binary(
                Op::Divide,
                Box::new([Expr::Number(*scaled), Expr::Number(FLOAT_SCALE.into())]),
            )]),
            Token::Quoted(text) => Some(vec![Expr::Number(text.parse::<char>().ok()? as i128)]),
            Token::Sign('(') => self.sum_until(')'),
            Token::Sign('|') => self.sum_until('|').and_then(|inner| self.apply("abs", inner)),
            Token::Sign('∑') => self.power().and_then(|inner| self.apply("sum", inner)),
            Token::Name(function) if self.sign('(').is_some() => {
                let mut result = self.sum()?;
                let op = [("min", Op::Min), ("max", Op::Max)]
                    .into_iter()
                    .find(|(name, _)| function.eq_ignore_ascii_case(name));
                if self.sign(')').is_some() {
                    return self.apply(&function.to_lowercase(), result);
                }
                while self.sign(',').is_some() {
                    let next = self.sum()?;
                    result = self.combine(op?.1, result, next)?;
                }
                self.sign(')').map(|()| result)
            }
            _ => {
                self.tokens = start;
                self.reference()
            }
        }
    }

    pub fn apply(&self, function: &str, arguments: Meanings) -> Option<Meanings> {
        let apply = |argument: Expr| {
            let list = if let Expr::Value(path) = &argument {
                self.scope.items(path).map(|_| path.clone())
            } else {
                None
            };
            let op = match (function, list) {
                ("len" | "length" | "abs", Some(list)) => return Some(Expr::Length(list)),
                ("abs", None) => {
                    return Some(Expr::binary(
                        Op::Max,
                        argument.clone(),
                        Expr::binary(Op::Subtract, Expr::at(0), argument),
                    ));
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

    pub fn reference(&mut self) -> Option<Meanings> {
        let (name, scope) = (self.name()?, self.scope);
        // `a_{i,j}` has its subscripts in a group.
        let has_group = name.ends_with('_') && self.sign('(').is_some();
        let mut terms = scope.meanings(name.trim_end_matches('_'));
        let is_node = ["node", "treenode", "listnode"].contains(&name.to_lowercase().as_str());
        let is_used_as_list = matches!(self.tokens.first(), Some(Token::Sign('[' | '.')));
        let is_stdin = scope.format.is_stdin();
        if is_stdin && self.in_subscript && !is_used_as_list && scope.is_index(&name) {
            terms.clear();
        }
        let is_numbered = is_stdin && terms.is_empty() && !scope.numbered(&name).is_empty();
        if is_numbered
            && let [Token::Sign('['), Token::Name(index), Token::Sign(']'), rest @ ..] = self.tokens
            && scope.is_index(index)
        {
            self.tokens = rest;
            return Some(scope.numbered(&name));
        }
        if is_used_as_list && is_node {
            let has_nodes =
                |kind: &Type| matches!(kind.item().unwrap_or(kind), Type::Tree | Type::LinkedList);
            terms = scope.parameters(has_nodes).into_iter().map(Expr::Value).collect();
        } else if terms.is_empty() && is_used_as_list && !is_numbered {
            terms = scope.misnamed_list(&name);
        } else if terms.is_empty() && (self.in_subscript || name == "i" || name == "j") {
            let letters = [&["i", "r", "row", "x"][..], &["j", "c", "col", "y"], &["k"]];
            terms.push(Expr::Index(
                letters.iter().position(|names| names.contains(&&*name)).unwrap_or(LETTERS - 1),
            ));
        }
        let (mut closer, mut steps) = (has_group.then_some(')'), Vec::new());
        while let Some(end) = closer.or_else(|| self.sign('[').map(|()| ']')) {
            let was_in_subscript = std::mem::replace(&mut self.in_subscript, true);
            let [step] = &self.sum()?[..] else { return None };
            self.in_subscript = was_in_subscript;
            steps.push(step.clone());
            closer =
                if self.sign(',').is_some() { Some(end) } else { self.sign(end).map(|()| None)? };
        }
        if !steps.is_empty() {
            terms = terms.iter().map(|term| self.subscript(term, &steps)).collect::<Option<_>>()?;
        }
        if self.sign('.').is_some() {
            let field = self.name()?;
            self.attempt(|p| p.sign('(').and(p.sign(')')));
            terms = match &*field {
                "length" | "size" | "len" => self.apply("len", terms)?,
                "val" | "value" => terms
                    .iter()
                    .filter_map(Expr::path)
                    .flat_map(|path| scope.cells(path))
                    .map(Expr::Value)
                    .collect(),
                _ => return None,
            };
        }
        (!terms.is_empty()).then_some(terms)
    }

    fn subscript(&mut self, term: &Expr, steps: &[Expr]) -> Option<Expr> {
        if self.scope.format.is_stdin() {
            return self.subscripted(term, steps);
        }
        steps.iter().try_fold(term.clone(), |term, step| {
            let Expr::Value(path) = &term else { return None };
            let longer = [&path[..], std::slice::from_ref(step)].concat();
            match self.scope.format.kind_at(&longer) {
                Some(_) => Some(Expr::Value(longer)),
                // A column's name has its row in it already.
                None => (*step == Expr::Index(0) && !term.indices().is_empty()).then_some(term),
            }
        })
    }

    /// Passes over fillers, and takes `word` if it comes next.
    pub fn word(&mut self, word: Word) -> Option<()> {
        self.attempt(|p| {
            p.skip_fillers();
            p.tokens = p.tokens.strip_prefix(&[Token::Word(word)])?;
            Some(())
        })
    }

    pub fn skip_fillers(&mut self) {
        while let [Token::Word(Word::Filler) | Token::Sign(':'), rest @ ..] = self.tokens {
            self.tokens = rest;
        }
    }
}

impl Grammar for Parser<'_> {
    type Value = Meanings;

    fn takes(&mut self, sign: char) -> bool {
        self.sign(sign).is_some()
    }

    fn atom(&mut self) -> Option<Meanings> {
        if !self.takes('-') {
            return self.operand();
        }
        let operand = self.power()?;
        self.combine(Op::Subtract, vec![Expr::at(0)], operand)
    }

    fn combine(&mut self, op: Op, left: Meanings, right: Meanings) -> Option<Meanings> {
        let is_number =
            |side: &Expr| !matches!(side, Expr::Value(path) if self.scope.items(path).is_some());
        let all = pairs(&left, &right).filter(|(one, other)| self.scope.are_compatible(one, other));
        let terms: Meanings = all.map(|(one, other)| arithmetic(op, one, other)).collect();
        ((1..=MAX_MEANINGS).contains(&terms.len()) && left.iter().chain(&right).all(is_number))
            .then_some(terms)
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

fn pairs<'a>(left: &'a [Expr], right: &'a [Expr]) -> impl Iterator<Item = (&'a Expr, &'a Expr)> {
    left.iter().flat_map(move |one| right.iter().map(move |other| (one, other)))
}
