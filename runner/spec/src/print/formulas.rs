//! Writes expressions, with the names that the page has.

use messages::say;
use notation::{Type, camel_case};

use crate::fact::{Expr, Op, Path};
use crate::read::Scope;

const INDEX_LETTERS: [&str; 4] = ["i", "j", "k", "l"];

pub fn expression(scope: &Scope<'_>, expr: &Expr) -> Option<String> {
    let is_stdin = scope.format.is_stdin();
    let is_own =
        |(name, meaning): &&(String, Expr)| meaning == expr && scope.exactly(name).len() == 1;
    if let Some((name, _)) = scope.defined.aliases.iter().find(is_own) {
        return Some(name.clone());
    }
    Some(match expr {
        Expr::Number(value) => number(*value),
        Expr::Name(name) => name.clone(),
        // A stdin line counts items from 1.
        Expr::Index(index) if is_stdin => format!("({} - 1)", letter(*index)),
        Expr::Index(index) => letter(*index).into(),
        Expr::Binary(Op::Add, sides)
            if is_stdin && matches!(**sides, [Expr::Index(_), Expr::Number(0..=2)]) =>
        {
            indices(&sides[0])?
        }
        Expr::Value(path) => name(scope, path)?,
        Expr::Length(path) => length(scope, path)?,
        Expr::Total(op, each) => format!("{}({})", function(*op), expression(scope, each)?),
        Expr::Binary(op, sides) => operation(*op, sides, &|side| expression(scope, side))?,
    })
}

/// The index of a group's rows is `i` too.
fn letter(index: usize) -> &'static str {
    INDEX_LETTERS.get(index).unwrap_or(&"i")
}

fn function(op: Op) -> &'static str {
    match op {
        Op::Min => "min",
        Op::Max => "max",
        _ => "sum",
    }
}

fn operation(op: Op, sides: &[Expr; 2], text: &dyn Fn(&Expr) -> Option<String>) -> Option<String> {
    let [left, right] = sides;
    // The operand is in brackets if it binds less tightly than `least`.
    let operand = |side: &Expr, least: u8| {
        let text = text(side)?;
        let own = match side {
            Expr::Binary(op, _) if text.contains([' ', '^', '-']) => op.binding(),
            Expr::Number(_) if text.contains(" - ") || text.starts_with('-') => {
                Op::Subtract.binding()
            }
            Expr::Number(_) if text.contains('*') => Op::Multiply.binding(),
            Expr::Number(_) if text.contains('^') => Op::Power.binding(),
            _ => u8::MAX,
        };
        Some(if own < least { format!("({text})") } else { text })
    };
    let own = op.binding();
    Some(match op.sign() {
        None => format!("{}({}, {})", function(op), text(left)?, text(right)?),
        Some('-') if *left == Expr::at(0) => format!("-{}", operand(right, Op::Power.binding())?),
        Some('^') => format!("{}^{}", operand(left, own + 1)?, operand(right, own + 1)?),
        Some(sign) => format!("{} {sign} {}", operand(left, own)?, operand(right, own + 1)?),
    })
}

/// A large round number is written as a page would: `2 * 10^5`, `2^31 - 1`.
pub fn number(value: i128) -> String {
    let sign = if value < 0 { "-" } else { "" };
    let size = value.unsigned_abs();
    if size < 10_000 {
        return value.to_string();
    }
    let exponent = size.ilog10();
    let unit = 10_u128.pow(exponent);
    match (size / unit, size % unit) {
        (1, 0) => format!("{sign}10^{exponent}"),
        (digit, 0) => format!("{sign}{digit} * 10^{exponent}"),
        _ if size.is_power_of_two() && size.ilog2() < 127 => format!("{sign}2^{}", size.ilog2()),
        _ if value > 0 && (size + 1).is_power_of_two() && size.ilog2() < 126 => {
            format!("2^{} - 1", size.ilog2() + 1)
        }
        _ => value.to_string(),
    }
}

fn length(scope: &Scope<'_>, path: &Path) -> Option<String> {
    if let Some((method, _)) = scope.format.methods.iter().find(|(_, calls)| calls == path) {
        return Some(say!(facts.calls_to, method));
    }
    if !scope.format.is_stdin() {
        return Some(format!("{}.length", name(scope, path)?));
    }
    match name(scope, path) {
        Some(name) => Some(format!("|{name}|")),
        None => expression(scope, scope.length_of(path)?),
    }
}

/// A part of the input, as a variable with its subscripts.
pub fn name(scope: &Scope<'_>, path: &Path) -> Option<String> {
    let is_start = |named: &Path| {
        let is_same = |(own, step): (&Expr, &Expr)| own == step || own.is_index();
        named.len() <= path.len() && named.iter().zip(path).all(is_same)
    };
    let names = scope.format.names.iter().filter(|(_, named)| is_start(named));
    let (name, named) = names.max_by_key(|(_, named)| named.len())?;
    let is_stdin = scope.format.is_stdin();
    let mut text = if is_stdin { name.clone() } else { camel_case(name) };
    let kind = scope.kind(named);
    if matches!(kind, Type::Tree | Type::LinkedList) && path.len() > named.len() {
        return Some(text + ".val");
    }
    let row = named.iter().rposition(|step| step.is_index()).filter(|_| is_stdin);
    // A list in a group is named without its row. A string's subscript would be taken for the row.
    let shown_row = row.filter(|&at| match kind {
        _ if path[at] != named[at] => true,
        Type::List(_) => false,
        _ => path.len() > named.len() || !scope.are_test_cases(&named[..at]),
    });
    for at in shown_row.into_iter().chain(named.len()..path.len()) {
        // Beside the row's `i`, a character's index needs another letter.
        let step = match &path[at] {
            Expr::Index(0) if shown_row.is_some_and(|row| row != at) => &Expr::Index(1),
            step => step,
        };
        text += &format!("[{}]", subscript(scope, &path[..at], step)?);
    }
    Some(text)
}

fn subscript(scope: &Scope<'_>, list: &[Expr], step: &Expr) -> Option<String> {
    if step.leaves().is_empty() && step.constant().is_none() {
        return indices(step);
    }
    let counts_from_one = scope.format.is_stdin()
        && !matches!(scope.kind(list), Type::Tuple(_))
        && !scope.counts_from_zero(list);
    match step {
        _ if !counts_from_one => expression(scope, step),
        Expr::Binary(Op::Subtract, sides) if sides[1] == Expr::at(1) => {
            expression(scope, &sides[0])
        }
        _ => expression(scope, &step.clone().plus(1)),
    }
}

/// A formula of indices and numbers.
fn indices(step: &Expr) -> Option<String> {
    match step {
        Expr::Index(index) => Some(letter(*index).into()),
        Expr::Binary(op, sides) => operation(*op, sides, &indices),
        other => other.constant().map(number),
    }
}
