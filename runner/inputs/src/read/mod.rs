//! From lines of constraints to facts. A line is read only if every word of it is understood, and
//! every example keeps it.

mod formula;
mod graph;
mod lexicon;
mod meaning;
mod scope;
mod sentence;
mod tokens;

use notation::Type;

use crate::fact::{Comparison, Expr, Fact, Op, Path, Property, Relation};
use crate::format::item_of;
use crate::{Data, Format, check};
use formula::Parser;
use lexicon::Word;
use scope::Scope;
use tokens::Token;
pub use tokens::plain;

/// Longer than any real line. It also bounds how deep the grammar recurses.
const MAX_CHARACTERS: usize = 300;
const MAX_LINES: usize = 200;

const NOT_UNDERSTOOD: &str = "not understood";
const CONTRADICTED: &str = "an example contradicts it";

pub struct Reading {
    /// The parameters, and the names that lines define.
    pub names: Vec<String>,
    pub facts: Vec<Fact>,
    pub unread: Vec<(String, &'static str)>,
}

pub fn read(format: &Format, lines: &[String], examples: &[Data]) -> Reading {
    let mut scope = Scope { format, examples, aliases: Vec::new() };
    scope.name_columns_by_letters();
    let is_short = |(number, line): &(usize, &String)| {
        *number < MAX_LINES && line.chars().count() <= MAX_CHARACTERS
    };
    let texts: Vec<Option<String>> =
        lines.iter().enumerate().map(|line| is_short(&line).then(|| plain(line.1))).collect();
    // One definition may need another that comes later.
    let definitions =
        [(); 2].map(|()| Vec::from_iter(texts.iter().map(|text| scope.define(text.as_deref()?))));
    let names =
        format.names.iter().map(|(name, _)| name).chain(scope.aliases.iter().map(|(name, _)| name));
    let mut reading = Reading {
        names: names.cloned().collect(),
        facts: format.implied.clone(),
        unread: Vec::new(),
    };
    for ((line, text), columns) in lines.iter().zip(&texts).zip(&definitions[1]) {
        let meanings = columns
            .clone()
            .map(|width| vec![vec![width]])
            .or_else(|| Some(scope.meanings_of(text.as_deref()?)))
            .unwrap_or_default();
        let fits = |facts: &&Vec<Fact>| facts.iter().all(|fact| scope.fits_examples(fact));
        if let Some(facts) = meanings.iter().find(fits) {
            reading.facts.extend_from_slice(facts);
        } else {
            reading.unread.push((
                line.clone(),
                if meanings.is_empty() { NOT_UNDERSTOOD } else { CONTRADICTED },
            ));
            // The rest of a chain is still the best guide there is.
            reading.facts.extend(
                meanings.into_iter().take(1).flatten().filter(|fact| scope.fits_examples(fact)),
            );
        }
    }
    reading.facts.extend(scope.matrices(&reading.facts));
    reading
}

/// The length of a list in `input!`.
pub fn formula(format: &Format, text: &str) -> Option<Expr> {
    let scope = Scope { format, examples: &[], aliases: Vec::new() };
    let tokens = tokens::readings(text.get(..text.len().min(MAX_CHARACTERS))?, &|_| true)
        .into_iter()
        .next()?;
    let mut parser = Parser { scope: &scope, tokens: &tokens, in_subscript: false };
    parser.sum().filter(|_| parser.tokens.is_empty())?.pop()
}

impl Scope<'_> {
    fn readings(&self, text: &str) -> Vec<Vec<Token>> {
        let is_method = |name: &str| {
            self.format.methods.iter().any(|(method, _)| notation::same_name(method, name))
        };
        tokens::readings(text, &|name| is_method(name) || !self.meanings(name).is_empty())
    }

    fn meanings_of(&self, text: &str) -> Vec<Vec<Fact>> {
        let parse = |tokens: &Vec<Token>| {
            Parser { scope: self, tokens, in_subscript: false }
                .line()?
                .into_iter()
                .map(|fact| self.settle(fact))
                .collect::<Option<Vec<_>>>()
                .map(|facts| facts.concat())
        };
        self.readings(text).iter().filter_map(parse).collect()
    }

    /// Gives a comparison the form in which it can be checked in one pass, or `None` if it has none.
    fn settle(&self, fact: Fact) -> Option<Vec<Fact>> {
        let Fact::Compare(Comparison { sides: [left, right], relation }, conditions) = fact else {
            return Some(vec![fact]);
        };
        let [own, other] = [&left, &right].map(Expr::indices);
        let are_independent = own.iter().any(|index| !other.contains(index))
            && other.iter().any(|index| !own.contains(index));
        let right = match (&left, &right, relation) {
            (Expr::Value(path), Expr::Value(_), Relation::Unequal)
                if are_independent && left.of_first_items() == right.of_first_items() =>
            {
                let at = path.iter().rposition(|step| matches!(step, Expr::Index(_)))?;
                let columns =
                    path[at + 1..].iter().filter_map(|step| Some(step.constant()? as usize));
                return Some(vec![Fact::Has(
                    path[..at].to_vec(),
                    Property::Distinct(columns.collect()),
                )]);
            }
            (Expr::Value(one), Expr::Value(other), Relation::Unequal)
                if self.items(one).is_some() =>
            {
                return Some(vec![Fact::Differs(one.clone(), other.clone())])
                    .filter(|_| !are_independent);
            }
            (_, _, Relation::Equal) if are_independent => {
                let all = [left, right.clone()]
                    .map(|side| self.settle(Fact::compare(side, relation, right.of_first_items())));
                return Some(all.into_iter().collect::<Option<Vec<_>>>()?.concat());
            }
            // `id != id + 1` says nothing, so it has lost a subscript.
            (_, _, Relation::Unequal) if left.leaves() == right.leaves() => return None,
            _ if are_independent => return None,
            _ => right,
        };
        let sides = [left, right];
        let steps: Vec<&Expr> =
            sides.iter().flat_map(Expr::leaves).filter_map(Expr::path).flatten().collect();
        let mut indices = sides
            .iter()
            .chain(conditions.iter().flat_map(|link| &link.sides))
            .flat_map(Expr::indices);
        let has_ranges = indices.all(|index| steps.contains(&&Expr::Index(index)));
        // Within arithmetic, two lists with indices of their own would have to be tried pair by pair.
        let deepest = sides
            .iter()
            .flat_map(Expr::leaves)
            .map(Expr::indices)
            .max_by_key(Vec::len)
            .unwrap_or_default();
        let is_one_pass =
            sides.iter().flat_map(Expr::indices).all(|index| deepest.contains(&index));
        (has_ranges && is_one_pass)
            .then(|| vec![Fact::Compare(Comparison { sides, relation }, conditions)])
    }

    /// Statements seldom say that all rows are equally long, but examples show it.
    fn matrices(&self, stated: &[Fact]) -> Vec<Fact> {
        let rows = self
            .parameters(|kind| kind.item().and_then(item_of).is_some())
            .into_iter()
            .filter_map(|table| self.items(&table));
        let is_shown = |row: &Path| {
            let count: usize = self
                .examples
                .iter()
                .map(|example| check::values(&Expr::Length(row.clone()), example).len())
                .sum();
            // A few words may well be equally long by chance.
            count > self.examples.len() + if *self.kind(row) == Type::Text { 4 } else { 0 }
        };
        let width = |row: Path| {
            let (length, is_table) = (Expr::Length(row.clone()), *self.kind(&row) != Type::Text);
            let is_stated = stated.iter().any(|fact| matches!(fact, Fact::Compare(link, _) if link.leaves().iter().any(|leaf| leaf.of_first_items() == length.of_first_items())));
            // Narrow rows whose width no line mentions are pairs or triples.
            let fixed = (2..=4).map(Expr::at).filter(|_| is_table && !is_stated);
            let widths = fixed.chain([length.of_first_items()]);
            widths
                .map(|width| Fact::compare(width, Relation::Equal, length.clone()))
                .find(|fact| self.fits_examples(fact))
        };
        rows.filter(|row| row.len() == 2 && is_shown(row)).filter_map(width).collect()
    }

    /// Programs call a list of pairs `(u, v)` by the name `uv`.
    fn name_columns_by_letters(&mut self) {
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

    /// Takes the names that a line defines. If it lists a row's columns, gives the row's width.
    fn define(&mut self, text: &str) -> Option<Fact> {
        // In an equation, even a word such as `rows` is a name.
        let is_name = |name: &str| {
            text.contains('=') && text.is_ascii() && !["and", "is"].contains(&name)
                || name.len() == 1
                || !self.meanings(name).is_empty()
        };
        let tokens = tokens::readings(text, &is_name).into_iter().next()?;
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
                self.aliases.extend(is_new.then(|| (name.clone(), column)));
            }
            return Some(Fact::compare(Expr::Length(row), Relation::Equal, Expr::at(names.len())));
        }
        // "The number of nodes is n" is an equation too.
        let is_new =
            |token: &Token| matches!(token, Token::Name(name) if self.meanings(name).is_empty());
        let mut tokens: Vec<Token> =
            tokens.into_iter().filter(|token| *token != Token::Sign(';')).collect();
        if let [.., Token::Word(Word::Filler), last] = &tokens[..]
            && is_new(last)
        {
            tokens.insert(tokens.len() - 1, Token::Sign('='));
        }
        let chains = tokens.split(|token| {
            matches!(token, Token::Sign('<' | '≤' | '>' | '≥') | Token::Word(Word::And))
        });
        let found: Vec<(String, Expr)> =
            chains.filter_map(|chain| self.named_quantity(chain)).collect();
        self.aliases.extend(found);
        None
    }

    /// `edges[i] = [u, v]`.
    fn columns(&self, tokens: &[Token]) -> Option<(Vec<Expr>, Vec<String>)> {
        let mut parser = Parser { scope: self, tokens, in_subscript: false };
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
            let mut parser = Parser { scope, tokens, in_subscript: false };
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
