//! What it means to compare two formulas, of which each may stand for several things.

use notation::Type;

use super::formula::{Parser, pairs};
use crate::data::FLOAT_SCALE;
use crate::fact::{Comparison, Expr, Op, Relation};

impl Parser<'_> {
    /// Every pair of a term on the left and one on the right. A list stands for each of its numbers.
    pub fn compare(
        &self,
        left: &[Expr],
        relation: Relation,
        right: &[Expr],
    ) -> Option<Vec<Comparison>> {
        let scope = self.scope;
        let mut links = Vec::new();
        // Where two lists share their columns' names, each column meets those of its own list.
        let list =
            |side: &Expr| Some(side.path().filter(|_| !side.indices().is_empty())?[0].clone());
        let has_own = |one: &Expr| {
            left.len() > 1
                && right.len() > 1
                && right.iter().any(|other| list(other).is_some() && list(other) == list(one))
        };
        let belong = |(one, other): &(&Expr, &Expr)| {
            scope.are_compatible(one, other) && (!has_own(one) || list(one) == list(other))
        };
        for (one, other) in pairs(left, right).filter(belong) {
            let kinds = [one, other].map(|side| self.kind_of_value(side));
            let is_whole = relation == Relation::Unequal && kinds[0] == kinds[1];
            if kinds.contains(&&Type::Text) && !is_whole {
                return None;
            }
            let cells = |it: &Expr| if is_whole { vec![it.clone()] } else { scope.numbers_in(it) };
            for (one, other) in pairs(&cells(one), &cells(other)) {
                let sides = [self.scaled(one, other), self.scaled(other, one)];
                links.push(Comparison { sides, relation });
            }
        }
        (!links.is_empty()).then_some(links)
    }

    fn kind_of_value(&self, side: &Expr) -> &Type {
        if let Expr::Value(path) = side { self.scope.kind(path) } else { &Type::Nothing }
    }

    /// A float is held times `FLOAT_SCALE`, so what it is compared with is scaled too.
    fn scaled(&self, side: &Expr, beside: &Expr) -> Expr {
        let scale = Expr::Number(FLOAT_SCALE.into());
        match side {
            _ if !self.scope.mentions(beside, Type::Float)
                || self.scope.mentions(side, Type::Float) =>
            {
                side.clone()
            }
            Expr::Binary(Op::Divide, parts) if parts[1] == scale => parts[0].clone(),
            _ => Expr::binary(Op::Multiply, side.clone(), scale),
        }
    }
}
