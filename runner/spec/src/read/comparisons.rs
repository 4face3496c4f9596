//! What it means to compare two formulas, of which each may stand for several things.

use notation::Type;

use super::formula::{Meanings, Parser, pairs};
use crate::data::FLOAT_SCALE;
use crate::fact::{Comparison, Expr, Op, Relation};

impl Parser<'_> {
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
}
