//! The names that constraints define: lengths such as `n`, and columns such as `ui`.

use notation::Type;

use super::formula::Parser;
use super::scope::Scope;
use super::tokens::Token;
use crate::fact::{Expr, Fact, Op, Relation};
use crate::words::{Notion, Text};

impl Scope<'_> {
    /// Programs call a list of pairs `(u, v)` by the name `uv`.
    pub fn name_columns_by_letters(&mut self) {
        for (name, path) in &self.format.names {
            if let (Some(Type::Tuple(fields)), Some(row)) =
                (self.kind(path).item(), self.items(path))
                && fields.len() == name.trim_end_matches('s').len()
            {
                let column = |(index, letter): (usize, char)| {
                    (letter.to_string(), Expr::Value([&row[..], &[Expr::at(index)]].concat()))
                };
                self.aliases.extend(name.trim_end_matches('s').chars().enumerate().map(column));
            }
        }
    }

    /// The width of a row, if the line lists its columns.
    pub fn width_of_row(&self, text: &Text) -> Option<Fact> {
        let (row, names) = self.columns(&self.equation(text)?)?;
        Some(Fact::compare(Expr::Length(row), Relation::Equal, Expr::at(names.len())))
    }

    fn equation(&self, text: &Text) -> Option<Vec<Token>> {
        // In "S is x", a stdin line shows a character.
        if self.format.is_stdin() && !self.literals(text).is_empty() {
            return None;
        }
        // In an equation, even a word such as `rows` is a name.
        let is_formula = text.written().is_ascii() && text.written().contains('=');
        let is_name = |name: &str| {
            is_formula && !["and", "is"].contains(&name)
                || name.len() == 1
                || !self.meanings(name).is_empty()
        };
        self.readings(text, &is_name).into_iter().next()
    }

    /// Takes the names that a line defines.
    pub fn define(&mut self, text: &Text) {
        let Some(tokens) = self.equation(text) else { return };
        if let Some((row, names)) = self.columns(&tokens) {
            for (index, name) in names.iter().enumerate() {
                let column = Expr::Value([&row[..], &[Expr::at(index)]].concat());
                // Two lists may have columns of one name, but a parameter keeps its own.
                let is_new = self.exactly(name).iter().all(|known| {
                    *known != column
                        && known.path().is_some_and(|path| {
                            path.len() == row.len() + 1 && path[0] != row[0] && path.len() > 2
                        })
                });
                if is_new {
                    self.aliases.push((name.clone(), column));
                }
            }
            return;
        }
        // "The number of nodes is n" is an equation too.
        let is_new =
            |token: &Token| matches!(token, Token::Name(name) if self.meanings(name).is_empty());
        let mut tokens: Vec<Token> =
            tokens.into_iter().filter(|token| *token != Token::Sign(';')).collect();
        if let [.., Token::Word(Notion::Filler), last] = &tokens[..]
            && is_new(last)
        {
            tokens.insert(tokens.len() - 1, Token::Sign('='));
        }
        let chains = tokens.split(|token| {
            matches!(token, Token::Sign('<' | '≤' | '>' | '≥') | Token::Word(Notion::And))
        });
        let found: Vec<(String, Expr)> =
            chains.filter_map(|chain| self.named_quantity(chain)).collect();
        self.aliases.extend(found);
    }

    /// `edges[i] = [u, v]`.
    fn columns(&self, tokens: &[Token]) -> Option<(Vec<Expr>, Vec<String>)> {
        let mut parser = Parser::new(self, tokens);
        let Expr::Value(row) = parser
            .reference()?
            .pop()?
            .map(&|part| matches!(part, Expr::Index(1)).then_some(Expr::Index(0)))
        else {
            return None;
        };
        parser.sign('=')?;
        parser.sign('[').or_else(|| parser.sign('('))?;
        let mut names = vec![parser.name()?];
        while parser.sign(',').is_some() {
            names.push(parser.name()?);
        }
        parser.sign(']').or_else(|| parser.sign(')'))?;
        parser.sign(';');
        let has_columns =
            self.format.kind_at(&[&row[..], &[Expr::at(names.len() - 1)]].concat()).is_some();
        (parser.tokens.is_empty() && has_columns).then_some((row, names))
    }

    /// Solves `n == nums.length` or `nums.length == 2 * n + 1` for the name that is new.
    fn named_quantity(&self, chain: &[Token]) -> Option<(String, Expr)> {
        let sides: Vec<&[Token]> = chain.split(|token| *token == Token::Sign('=')).collect();
        let parse = |scope: &Scope<'_>, tokens: &[Token]| {
            let mut parser = Parser::new(scope, tokens);
            parser.sum().filter(|terms| parser.tokens.is_empty() && terms.len() == 1)?.pop()
        };
        let known = sides
            .iter()
            .filter_map(|side| parse(self, side))
            .find(|side| side.leaves().len() == 1)?;
        let is_new =
            |token: &&Token| matches!(token, Token::Name(name) if self.meanings(name).is_empty());
        let (side, Token::Name(name)) = sides
            .iter()
            .filter(|side| parse(self, side).is_none())
            .find_map(|side| Some((side, side.iter().find(is_new)?)))?
        else {
            return None;
        };
        let unknown = Expr::Value(Vec::new());
        let trial = Scope {
            aliases: [&self.aliases[..], &[(name.clone(), unknown.clone())]].concat(),
            adjacency_lists: None,
            counted_from_zero: self.counted_from_zero.clone(),
            ..*self
        };
        // A length that has a name is the same for all rows.
        let mut meaning = if matches!(known.leaves()[0], Expr::Length(_)) && !self.format.is_stdin()
        {
            known.of_first_items()
        } else {
            known
        };
        let mut formula = parse(&trial, side)?;
        while let Expr::Binary(op, parts) = formula {
            let [left, right] = *parts;
            let (inner, number, inverse) = match (op, left.constant()) {
                (Op::Add | Op::Multiply, Some(_)) => {
                    (right, left, if op == Op::Add { Op::Subtract } else { Op::Divide })
                }
                (Op::Add, None) => (left, right, Op::Subtract),
                (Op::Subtract, None) => (left, right, Op::Add),
                (Op::Multiply, None) => (left, right, Op::Divide),
                _ => return None,
            };
            (formula, meaning) =
                (inner, Expr::binary(inverse, meaning, Expr::Number(number.constant()?)));
        }
        (formula == unknown).then(|| (name.clone(), meaning))
    }
}
