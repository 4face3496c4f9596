//! Writes comparisons, and joins two bounds into one chain.

use messages::{message, say};
use notation::Type;

use super::formulas::{expression, number};
use super::sets::character;
use crate::data::FLOAT_SCALE;
use crate::fact::{Comparison, Expr, Op, Relation};
use crate::read::{Line, Scope};

pub fn line(scope: &Scope<'_>, link: &Comparison, conditions: &[Comparison]) -> Option<String> {
    let is_equality = |link: &Comparison| link.relation == Relation::Equal;
    let own = || parity(scope, link).or_else(|| comparison(scope, link));
    match conditions {
        [] => own(),
        _ if !scope.format.is_stdin() => {
            let all: Option<Vec<String>> =
                conditions.iter().map(|it| comparison(scope, it)).collect();
            let conditions = all?.join(message!(facts.condition_separator).text());
            Some(say!(facts.for_indices, claim = comparison(scope, link)?, conditions))
        }
        _ if link.relation == Relation::Unequal && conditions.iter().all(is_equality) => {
            let pairs: Option<Vec<[String; 2]>> =
                conditions.iter().chain([link]).map(|it| sides(scope, it)).collect();
            let (left, right): (Vec<_>, Vec<_>) = pairs?.into_iter().map(Into::into).unzip();
            Some(format!("({}) != ({})", left.join(", "), right.join(", ")))
        }
        [premise] => Some(say!(facts.given, premise = comparison(scope, premise)?, claim = own()?)),
        _ => None,
    }
}

/// `1 <= n` and `n <= 9` as `1 <= n <= 9`, if each line is just such a bound.
pub fn chain(scope: &Scope<'_>, one: &Line, other: &Line) -> Option<String> {
    let one = bound(one)?;
    let other = bound(other)?;
    let meet = |low: &Comparison, high: &Comparison| {
        low.sides[1] == high.sides[0] && low.sides[1].constant().is_none()
    };
    let (low, high) =
        [(one, other), (other, one)].into_iter().find(|(low, high)| meet(low, high))?;
    let [_, limit] = sides(scope, high)?;
    Some(format!("{} {} {limit}", comparison(scope, low)?, sign(high.relation)))
}

fn bound(line: &Line) -> Option<&Comparison> {
    let [fact] = &line.facts[..] else { return None };
    fact.unconditional().filter(|link| link.relation.is_order() && line.unread.is_none())
}

fn comparison(scope: &Scope<'_>, link: &Comparison) -> Option<String> {
    let [left, right] = sides(scope, link)?;
    Some(format!("{left} {} {right}", sign(link.relation)))
}

fn parity(scope: &Scope<'_>, link: &Comparison) -> Option<String> {
    let [Expr::Binary(Op::Remainder, parts), Expr::Number(rest)] = &link.sides else { return None };
    parts[0].path()?;
    let name = expression(scope, &parts[0])?;
    match (link.relation, parts[1].constant()?, rest) {
        (Relation::Equal, 2, 0) => Some(say!(facts.even, name)),
        (Relation::Equal, 2, 1) => Some(say!(facts.odd, name)),
        _ => None,
    }
}

fn sign(relation: Relation) -> &'static str {
    match relation {
        Relation::Less => "<",
        Relation::AtMost => "<=",
        Relation::Equal => "==",
        Relation::Unequal => "!=",
    }
}

fn sides(scope: &Scope<'_>, link: &Comparison) -> Option<[String; 2]> {
    let [left, right] = &link.sides;
    Some([side(scope, left, right)?, side(scope, right, left)?])
}

/// A number is written as what it is compared with: a character, or a float without its scale.
fn side(scope: &Scope<'_>, own: &Expr, other: &Expr) -> Option<String> {
    let has = |side: &Expr, kind: Type| scope.mentions(side, kind);
    let scale = i128::from(FLOAT_SCALE);
    let is_scaled = has(other, Type::Float) && !has(own, Type::Float);
    match own {
        Expr::Number(value) if is_scaled && value % scale == 0 => Some(number(value / scale)),
        Expr::Number(value) if is_scaled => Some((*value as f64 / scale as f64).to_string()),
        Expr::Binary(Op::Multiply, parts) if is_scaled && parts[1] == Expr::Number(scale) => {
            expression(scope, &parts[0])
        }
        _ if is_scaled => None,
        Expr::Number(code) if matches!(other, Expr::Value(_)) && has(other, Type::Char) => {
            character((*code).try_into().ok()?)
        }
        _ => expression(scope, own),
    }
}
