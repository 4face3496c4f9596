//! The names that constraints define: lengths such as `n`, and columns such as `ui`.

use notation::Type;

use super::formula::Parser;
use super::scope::Scope;
use super::tokens::Token;
use crate::fact::{Comparison, Expr, Fact, Op, within};
use crate::words::{Notion, Text};

impl Scope<'_> {
    /// Programs call a list of pairs `(u, v)` by the name `uv`.
    pub fn name_columns_by_letters(&mut self) {
        for (name, path) in &self.format.names {
            let letters = name.trim_end_matches('s');
            if let Some(Type::Tuple(fields)) = self.kind(path).item()
                && let Some(row) = self.items(path)
                && fields.len() == letters.len()
            {
                let columns = (0..).map(|index| Expr::Value(within(&row, Expr::at(index))));
                self.defined.aliases.extend(letters.chars().map(String::from).zip(columns));
            }
        }
    }

    /// No number of the input counts the lines of `(a b)[..]`, so a limit on them needs a name.
    pub fn name_uncounted_rows(&mut self) {
        for fact in &self.format.implied {
            if let Fact::Compare(Comparison { sides: [Expr::Number(1), length], .. }, _) = fact
                && let Expr::Length(list) = length
                && self.format.describe(list).is_none()
                && self.format.names.iter().all(|(name, _)| name != "rows")
            {
                self.defined.aliases.push(("rows".into(), length.clone()));
            }
        }
    }

    /// The width of a row, if the line lists its columns.
    pub fn width_of_row(&self, text: &Text) -> Option<Fact> {
        let (row, names) = self.columns(&self.equation(text)?)?;
        Some(Fact::equal(Expr::Length(row), Expr::at(names.len())))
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
                let column = Expr::Value(within(&row, Expr::at(index)));
                // Two lists may have columns of one name, but a parameter keeps its own.
                let is_new = self.exactly(name).iter().all(|known| {
                    *known != column
                        && known.path().is_some_and(|path| {
                            path.len() == row.len() + 1 && path[0] != row[0] && path.len() > 2
                        })
                });
                if is_new {
                    self.defined.aliases.push((name.clone(), column));
                }
            }
            return;
        }
        // "The number of nodes is n" is an equation too.
        let mut tokens = Vec::from_iter(tokens.into_iter().filter(|it| *it != Token::Sign(';')));
        if let [.., Token::Word(Notion::Filler), last] = &tokens[..]
            && self.new_name(last).is_some()
        {
            tokens.insert(tokens.len() - 1, Token::Sign('='));
        }
        let chains = tokens.split(|token| {
            matches!(token, Token::Sign('<' | '≤' | '>' | '≥') | Token::Word(Notion::And))
        });
        let found = Vec::from_iter(chains.filter_map(|chain| self.named_quantity(chain)));
        self.defined.aliases.extend(found);
    }

    fn new_name<'t>(&self, token: &'t Token) -> Option<&'t String> {
        let Token::Name(name) = token else { return None };
        self.meanings(name).is_empty().then_some(name)
    }

    /// `edges[i] = [u, v]`.
    fn columns(&self, tokens: &[Token]) -> Option<(Vec<Expr>, Vec<String>)> {
        let mut parser = Parser::new(self, tokens);
        let row = parser.reference()?.pop()?.with_index(1, &Expr::Index(0));
        let Expr::Value(row) = row else { return None };
        parser.sign('=')?;
        parser.any_sign("[(")?;
        let mut names = vec![parser.name()?];
        while parser.sign(',').is_some() {
            names.push(parser.name()?);
        }
        parser.any_sign("])")?;
        parser.sign(';');
        let has_columns = self.format.kind_at(&within(&row, Expr::at(names.len() - 1))).is_some();
        (parser.tokens.is_empty() && has_columns).then_some((row, names))
    }

    /// Solves `n == nums.length` or `nums.length == 2 * n + 1` for the name that is new.
    fn named_quantity(&self, chain: &[Token]) -> Option<(String, Expr)> {
        let sides: Vec<&[Token]> = chain.split(|token| *token == Token::Sign('=')).collect();
        let parse = |scope: &Scope<'_>, tokens: &[Token]| {
            let mut parser = Parser::new(scope, tokens);
            parser.sum().filter(|terms| parser.tokens.is_empty() && terms.len() == 1)?.pop()
        };
        let known =
            sides.iter().filter_map(|it| parse(self, it)).find(|it| it.leaves().len() == 1)?;
        let mut unread = sides.iter().filter(|side| parse(self, side).is_none());
        let (side, name) =
            unread.find_map(|side| Some((side, side.iter().find_map(|it| self.new_name(it))?)))?;
        let unknown = Expr::Value(Vec::new());
        let mut trial = self.clone();
        trial.defined.aliases.push((name.clone(), unknown.clone()));
        // A length that has a name is the same for all rows.
        let is_shared = matches!(known.leaves()[0], Expr::Length(_)) && !self.format.is_stdin();
        let mut meaning = if is_shared { known.of_first_items() } else { known };
        let mut formula = parse(&trial, side)?;
        while let Expr::Binary(op, parts) = formula {
            let [left, right] = *parts;
            let (inner, number, inverse) = match (op, left.constant()) {
                (Op::Add, Some(_)) => (right, left, Op::Subtract),
                (Op::Multiply, Some(_)) => (right, left, Op::Divide),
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
