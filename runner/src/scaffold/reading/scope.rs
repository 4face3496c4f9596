//! The Rust names of a layout's variables, and its lengths as Rust expressions.

use itertools::Itertools;
use spec::{Expr, Op};

/// `from` means something to `input!`, and the others are in the code around it.
const RESERVED: [&str; 5] = ["from", "gen", "source", "text", "answer"];

/// The variables that can be seen at one place of the code.
#[derive(Clone, Default)]
pub struct Scope {
    /// Each with its id in the layout, if it has one.
    variables: Vec<(Option<String>, String)>,
}

impl Scope {
    /// A snake-case identifier like `name`, which hides no other.
    pub fn declare(&mut self, name: &str, id: Option<&str>) -> String {
        let mut stem = snake_case(name);
        if RESERVED.contains(&stem.as_str()) || syn::parse_str::<syn::Ident>(&stem).is_err() {
            stem.push('_');
        }
        let mut identifier = stem.clone();
        let mut number = 1;
        while self.variables.iter().any(|(_, known)| *known == identifier) {
            number += 1;
            identifier = format!("{stem}{number}");
        }
        self.variables.push((id.map(String::from), identifier.clone()));
        identifier
    }

    pub fn name_of(&self, id: &str) -> Option<&str> {
        let found = self.variables.iter().rfind(|(known, _)| known.as_deref() == Some(id));
        found.map(|(_, name)| name.as_str())
    }

    pub fn expression(&self, length: &Expr) -> Option<String> {
        let (op, [left, right]) = match length {
            Expr::Number(number) => return Some(number.to_string()),
            Expr::Name(id) => return self.name_of(id).map(String::from),
            Expr::Binary(op, sides) => (*op, &**sides),
            _ => return None,
        };
        let operand = |side: &Expr, least: u8| {
            let text = self.expression(side)?;
            Some(if precedence(side) < least { format!("({text})") } else { text })
        };
        let sign = match (op, left, right) {
            (Op::Power, Expr::Number(2), _) => {
                return Some(format!("1 << {}", operand(right, ATOM)?));
            }
            (Op::Power, _, Expr::Number(power)) => {
                return Some(format!("usize::pow({}, {power})", self.expression(left)?));
            }
            (Op::Power, ..) => {
                let base = self.expression(left)?;
                let power = operand(right, ATOM)?;
                return Some(format!("usize::pow({base}, {power} as u32)"));
            }
            (Op::Add, ..) => '+',
            (Op::Subtract, ..) => '-',
            (Op::Multiply, ..) => '*',
            (Op::Divide, ..) => '/',
            (Op::Remainder, ..) => '%',
            _ => return None,
        };
        let own = precedence(length);
        Some(format!("{} {sign} {}", operand(left, own)?, operand(right, own + 1)?))
    }
}

const ATOM: u8 = 3;

fn precedence(length: &Expr) -> u8 {
    match length {
        Expr::Binary(Op::Power, sides) if sides[0] == Expr::Number(2) => 0,
        Expr::Binary(Op::Add | Op::Subtract, _) => 1,
        Expr::Binary(Op::Multiply | Op::Divide | Op::Remainder, _) => 2,
        _ => ATOM,
    }
}

fn snake_case(name: &str) -> String {
    let mut text = String::new();
    let mut follows_lower_case = false;
    for character in name.replace('\'', "_prime").chars() {
        if follows_lower_case && character.is_ascii_uppercase() {
            text.push('_');
        }
        follows_lower_case = character.is_ascii_lowercase();
        text.push(character.to_ascii_lowercase());
    }
    let words = text.split(|it: char| !it.is_ascii_alphanumeric());
    let text = words.filter(|word| !word.is_empty()).join("_");
    if text.starts_with(|it: char| it.is_ascii_alphabetic()) {
        text
    } else {
        format!("value{text}")
    }
}
