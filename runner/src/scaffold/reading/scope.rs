//! The Rust names of a layout's variables, and its lengths as Rust expressions.

use itertools::Itertools;
use spec::{Length, Op};

/// `from` means something to `input!`, and the others are in the code around it.
const RESERVED: [&str; 5] = ["from", "gen", "source", "text", "answer"];

/// The variables that can be seen at one place of the code.
#[derive(Clone, Default)]
pub struct Scope {
    /// Each with its id in the layout, if it has one.
    variables: Vec<(Option<usize>, String)>,
}

impl Scope {
    /// A snake-case identifier like `name`, which hides no other.
    pub fn declare(&mut self, name: &str, id: Option<usize>) -> String {
        let mut stem = snake_case(name);
        if RESERVED.contains(&stem.as_str()) || syn::parse_str::<syn::Ident>(&stem).is_err() {
            stem.push('_');
        }
        let (mut identifier, mut number) = (stem.clone(), 1);
        while self.variables.iter().any(|(_, known)| *known == identifier) {
            number += 1;
            identifier = format!("{stem}{number}");
        }
        self.variables.push((id, identifier.clone()));
        identifier
    }

    pub fn name_of(&self, id: usize) -> Option<&str> {
        let found = self.variables.iter().find(|(known, _)| *known == Some(id));
        found.map(|(_, name)| name.as_str())
    }

    pub fn expression(&self, length: &Length) -> Option<String> {
        let (op, [left, right]) = match length {
            Length::Number(number) => return Some(number.to_string()),
            Length::Variable(id) => return self.name_of(*id).map(String::from),
            Length::ToEnd => return None,
            Length::Binary(op, sides) => (*op, &**sides),
        };
        let operand = |side: &Length, least: u8| {
            let text = self.expression(side)?;
            Some(if precedence(side) < least { format!("({text})") } else { text })
        };
        let sign = match (op, left, right) {
            (Op::Power, Length::Number(2), _) => {
                return Some(format!("1 << {}", operand(right, ATOM)?));
            }
            (Op::Power, _, Length::Number(power)) => {
                return Some(format!("usize::pow({}, {power})", self.expression(left)?));
            }
            (Op::Power, ..) => {
                let (base, power) = (self.expression(left)?, operand(right, ATOM)?);
                return Some(format!("usize::pow({base}, {power} as u32)"));
            }
            (Op::Add, ..) => '+',
            (Op::Subtract, ..) => '-',
            (Op::Multiply, ..) => '*',
            (Op::Divide, ..) => '/',
            _ => return None,
        };
        let own = precedence(length);
        Some(format!("{} {sign} {}", operand(left, own)?, operand(right, own + 1)?))
    }
}

const ATOM: u8 = 3;

fn precedence(length: &Length) -> u8 {
    match length {
        Length::Binary(Op::Power, sides) if sides[0] == Length::Number(2) => 0,
        Length::Binary(Op::Add | Op::Subtract, _) => 1,
        Length::Binary(Op::Multiply | Op::Divide, _) => 2,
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
