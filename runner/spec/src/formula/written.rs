//! The text of a formula of names, as a layout or a page's subscript has it.

use messages::{Message, message};

use super::grammar::Grammar;
use crate::fact::{Expr, Op};

const MAX_OPERATORS: usize = 24;
/// Of brackets within brackets.
const MAX_DEPTH: usize = 8;

/// Where a name ends. In either case, a subscript such as `_i` or `_{i,j}` is part of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Names {
    /// `len` is one name.
    Words,
    /// `HW` is a product.
    Letters,
}

/// Why a text does not start with a formula.
#[derive(Debug)]
pub struct Fault<'a> {
    pub cause: &'static str,
    /// The text from the place of the fault on.
    pub rest: &'a str,
}

/// `None` unless all of the text is a formula.
pub fn parse(text: &str, names: Names) -> Option<Expr> {
    let (formula, rest) = parse_start(text, names, &|name| Some(name.into())).ok()?;
    rest.trim().is_empty().then_some(formula)
}

/// The formula that starts the text, and the rest. `known` gives the spelling to keep for a name.
pub fn parse_start<'a>(
    text: &'a str,
    names: Names,
    known: &dyn Fn(&str) -> Option<String>,
) -> Result<(Expr, &'a str), Fault<'a>> {
    let mut parser = Parser { rest: text, names, known, operators: 0, depth: 0, cause: "" };
    match parser.sum() {
        Some(formula) => Ok((formula, parser.rest)),
        None => Err(Fault { cause: parser.cause, rest: parser.rest }),
    }
}

struct Parser<'a, 'k> {
    rest: &'a str,
    names: Names,
    known: &'k dyn Fn(&str) -> Option<String>,
    operators: usize,
    depth: usize,
    cause: &'static str,
}

impl Parser<'_, '_> {
    fn fail(&mut self, cause: Message) -> Option<Expr> {
        self.cause = cause.text();
        None
    }

    fn bracketed(&mut self, closer: char) -> Option<Expr> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return self.fail(message!(constraints.brackets_too_deep));
        }
        let inner = self.sum()?;
        self.depth -= 1;
        if self.takes(closer) { Some(inner) } else { self.fail(message!(constraints.never_closed)) }
    }

    fn number(&mut self) -> Option<Expr> {
        let rest = self.rest.trim_start_matches(|it: char| it.is_ascii_digit());
        let Ok(number) = self.rest[..self.rest.len() - rest.len()].parse::<u32>() else {
            return self.fail(message!(constraints.length_too_large));
        };
        self.rest = rest;
        Some(Expr::Number(number.into()))
    }

    fn name(&mut self) -> Option<Expr> {
        let (name, rest) = self.rest.split_at(self.names.length_at(self.rest));
        let Some(name) = (self.known)(name).filter(|name| !name.is_empty()) else {
            return self.fail(message!(constraints.length_unknown_name));
        };
        self.rest = rest;
        Some(Expr::Name(name))
    }
}

impl Grammar for Parser<'_, '_> {
    type Value = Expr;

    fn takes(&mut self, sign: char) -> bool {
        let Some(rest) = self.rest.trim_start().strip_prefix(sign) else { return false };
        self.rest = rest;
        true
    }

    fn atom(&mut self) -> Option<Expr> {
        self.rest = self.rest.trim_start();
        if self.takes('(') {
            return self.bracketed(')');
        }
        if self.takes('{') {
            return self.bracketed('}');
        }
        // Each operator has an atom after it, and the first atom has none before it.
        if self.operators > MAX_OPERATORS {
            return self.fail(message!(constraints.length_too_long));
        }
        self.operators += 1;
        if self.rest.starts_with(|it: char| it.is_ascii_digit()) {
            self.number()
        } else {
            self.name()
        }
    }

    fn combine(&mut self, op: Op, left: Expr, right: Expr) -> Option<Expr> {
        Some(Expr::Binary(op, Box::new([left, right])))
    }

    fn is_at_factor(&self) -> bool {
        self.rest.starts_with(|it: char| it.is_alphabetic() || it == '(')
    }
}

impl Names {
    /// The bytes of the name that starts the text, or 0.
    pub fn length_at(self, text: &str) -> usize {
        let Some(mut rest) = text.strip_prefix(char::is_alphabetic) else { return 0 };
        rest = match self {
            Self::Words => rest.trim_start_matches(|it: char| it.is_alphanumeric() || it == '\''),
            Self::Letters => rest.trim_start_matches('\''),
        };
        while let Some(subscript) = rest.strip_prefix('_') {
            rest = self.after_subscript(subscript);
        }
        text.len() - rest.len()
    }

    /// A subscript is a group in braces, a number, or a name.
    fn after_subscript(self, text: &str) -> &str {
        if text.starts_with('{') {
            let mut depth = 0;
            for (at, character) in text.char_indices() {
                depth += i32::from(character == '{') - i32::from(character == '}');
                if depth == 0 {
                    return &text[at + 1..];
                }
            }
        }
        match self {
            Self::Words => text.trim_start_matches(|it: char| it.is_alphanumeric() || it == '\''),
            Self::Letters => match text.strip_prefix(char::is_alphabetic) {
                Some(rest) => rest,
                None => text.trim_start_matches(|it: char| it.is_ascii_digit()),
            },
        }
    }
}

/// With no spaces, and only the brackets that it needs. A part that no text can have is `?`.
pub fn text(formula: &Expr) -> String {
    let (op, [left, right]) = match formula {
        Expr::Number(number) => return number.to_string(),
        Expr::Name(name) => return name.clone(),
        Expr::Binary(op, sides) => (*op, &**sides),
        _ => return "?".into(),
    };
    let Some(sign) = op.sign() else { return "?".into() };
    let operand = |side: &Expr, least: u8| match side {
        Expr::Binary(inner, _) if inner.binding() < least => format!("({})", text(side)),
        _ => text(side),
    };
    let own = op.binding();
    let least_on_the_left = if op == Op::Power { own + 1 } else { own };
    format!("{}{sign}{}", operand(left, least_on_the_left), operand(right, own + 1))
}
