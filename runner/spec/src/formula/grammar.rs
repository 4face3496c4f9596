//! How the operators bind.
//!
//! ```text
//! sum     = product (("+" | "-") product)*
//! product = power (("*" | "/" | "%")? power)*
//! power   = atom ("^" power)?
//! ```

use crate::fact::Op;

/// A reader of formulas. It knows its signs and its atoms, and the rules are given.
pub trait Grammar {
    type Value;

    /// Takes the sign if it comes next.
    fn takes(&mut self, sign: char) -> bool;

    fn atom(&mut self) -> Option<Self::Value>;

    fn combine(&mut self, op: Op, left: Self::Value, right: Self::Value) -> Option<Self::Value>;

    /// Whether a factor comes next with no sign before it, as in `2n`.
    fn is_at_factor(&self) -> bool {
        false
    }

    fn sum(&mut self) -> Option<Self::Value> {
        let mut sum = self.product()?;
        while let Some(op) = self.operator(&[Op::Add, Op::Subtract]) {
            let term = self.product()?;
            sum = self.combine(op, sum, term)?;
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Self::Value> {
        let mut product = self.power()?;
        loop {
            let op = match self.operator(&[Op::Multiply, Op::Divide, Op::Remainder]) {
                Some(op) => op,
                None if self.is_at_factor() => Op::Multiply,
                None => return Some(product),
            };
            let factor = self.power()?;
            product = self.combine(op, product, factor)?;
        }
    }

    fn power(&mut self) -> Option<Self::Value> {
        let base = self.atom()?;
        if !self.takes('^') {
            return Some(base);
        }
        let exponent = self.power()?;
        self.combine(Op::Power, base, exponent)
    }

    fn operator(&mut self, ops: &[Op]) -> Option<Op> {
        ops.iter().copied().find(|op| op.sign().is_some_and(|sign| self.takes(sign)))
    }
}
