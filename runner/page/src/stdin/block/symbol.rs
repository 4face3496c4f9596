//! A name with its subscripts, and the formulas that subscripts hold.

use std::collections::HashMap;
use std::fmt;

/// `A_{i,N-1}` has the name `A` and the indices `i` and `N-1`.
#[derive(Clone, Debug, PartialEq)]
pub struct Symbol {
    pub name: String,
    pub indices: Vec<String>,
}

impl Symbol {
    /// The symbol at the start of a text, and the rest of the text.
    pub fn read(text: &str, max_letters: usize) -> Option<(Self, &str)> {
        let is_letter = |it: &char| it.is_alphabetic();
        let name: String = text.chars().take_while(is_letter).take(max_letters).collect();
        if name.is_empty() {
            return None;
        }
        let after_name = &text[name.len()..];
        let rest = after_name.trim_start_matches(['\'', '′']);
        let name = name + &"'".repeat(after_name[..after_name.len() - rest.len()].chars().count());
        let Some(rest) = rest.strip_prefix('_') else {
            return Some((Self { name, indices: Vec::new() }, rest));
        };
        let (subscript, rest) = subscript(rest)?;
        let subscript: String = subscript.split_whitespace().collect();
        let mut indices = vec![String::new()];
        let mut depth = 0;
        for character in subscript.chars() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match character {
                ',' if depth == 0 => indices.push(String::new()),
                _ => indices.last_mut()?.push(character),
            }
        }
        Some((Self { name, indices }, rest))
    }
}

/// Its name in a layout: `x_1`.
impl fmt::Display for Symbol {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.name)?;
        for index in &self.indices {
            write!(out, "_{}", index.replace(|it: char| !it.is_alphanumeric(), ""))?;
        }
        Ok(())
    }
}

/// What follows `_`: a group in braces, a number, or one letter.
fn subscript(text: &str) -> Option<(&str, &str)> {
    let first = text.chars().next()?;
    if first != '{' {
        let digits = text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len());
        return Some(text.split_at(digits.max(first.len_utf8())));
    }
    let mut depth = 0;
    for (at, character) in text.char_indices() {
        depth += i32::from(character == '{') - i32::from(character == '}');
        if depth == 0 {
            return Some((&text[1..at], &text[at + 1..]));
        }
    }
    None
}

/// How many times something is repeated.
#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    Number(i64),
    Symbol(Symbol),
    Binary(char, Box<[Count; 2]>),
}

/// The operators, from the loosest to the tightest.
const LEVELS: [&str; 3] = ["+-", "*/", "^"];
const MAX_FORMULA_BYTES: usize = 40;

impl Count {
    /// Of the indices from `first` to `last`.
    pub fn between(first: &str, last: &str) -> Option<Self> {
        let (first, last) = (Self::parse(first)?, Self::parse(last)?);
        Some(match first {
            Self::Number(first) => last.plus(1 - first),
            first => Self::binary('-', last, first).plus(1),
        })
    }

    fn binary(sign: char, left: Self, right: Self) -> Self {
        Self::Binary(sign, Box::new([left, right]))
    }

    fn plus(self, more: i64) -> Self {
        if let Self::Binary(sign @ ('+' | '-'), sides) = &self
            && let [left, Self::Number(number)] = &**sides
        {
            return left.clone().plus(if *sign == '+' { more + number } else { more - number });
        }
        match self {
            Self::Number(number) => Self::Number(number + more),
            _ if more == 0 => self,
            _ => Self::binary(if more > 0 { '+' } else { '-' }, self, Self::Number(more.abs())),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        if text.len() > MAX_FORMULA_BYTES {
            return None;
        }
        let text = text.replace(['×', '·', '⋅'], "*").replace('−', "-");
        let (count, rest) = Self::at_level(&text, 0)?;
        rest.is_empty().then_some(count)
    }

    fn at_level(text: &str, level: usize) -> Option<(Self, &str)> {
        let Some(signs) = LEVELS.get(level) else { return Self::atom(text) };
        let (mut count, mut rest) = Self::at_level(text, level + 1)?;
        while let Some(next) = rest.chars().next() {
            let (sign, operand) = if signs.contains(next) {
                (next, &rest[1..])
            } else if signs.contains('*') && (next.is_alphabetic() || next == '(') {
                ('*', rest)
            } else {
                break;
            };
            let (right, after) = Self::at_level(operand, level + 1)?;
            (count, rest) = (Self::binary(sign, count, right), after);
        }
        Some((count, rest))
    }

    fn atom(text: &str) -> Option<(Self, &str)> {
        if let Some(inner) = text.strip_prefix(['(', '{']) {
            let (count, rest) = Self::at_level(inner, 0)?;
            return Some((count, rest.strip_prefix([')', '}'])?));
        }
        let digits = text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len());
        if digits > 0 {
            let number: i32 = text[..digits].parse().ok()?;
            return Some((Self::Number(number.into()), &text[digits..]));
        }
        Symbol::read(text, 1).map(|(symbol, rest)| (Self::Symbol(symbol), rest))
    }

    pub fn symbols(&mut self) -> Vec<&mut Symbol> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Symbol(symbol) => vec![symbol],
            Self::Binary(_, sides) => sides.iter_mut().flat_map(Self::symbols).collect(),
        }
    }

    /// `None` if it uses a name that is not among `numbers`.
    pub fn value(&self, numbers: &HashMap<String, i64>) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Symbol(symbol) => numbers.get(&symbol.to_string()).copied(),
            Self::Binary(sign, sides) => {
                let (left, right) = (sides[0].value(numbers)?, sides[1].value(numbers)?);
                match sign {
                    '+' => left.checked_add(right),
                    '-' => left.checked_sub(right),
                    '*' => left.checked_mul(right),
                    '/' => left.checked_div(right),
                    _ => left.checked_pow(right.try_into().ok()?),
                }
            }
        }
    }

    fn level(&self) -> usize {
        let Self::Binary(sign, _) = self else { return LEVELS.len() };
        LEVELS.iter().position(|signs| signs.contains(*sign)).unwrap_or(0)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Symbol(symbol) => write!(out, "{symbol}"),
            Self::Binary(sign, sides) => {
                let side = |side: &Self, level: usize| {
                    if side.level() < level { format!("({side})") } else { side.to_string() }
                };
                let level = self.level();
                write!(out, "{}{sign}{}", side(&sides[0], level), side(&sides[1], level + 1))
            }
        }
    }
}
