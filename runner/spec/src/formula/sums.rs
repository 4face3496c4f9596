//! Collects the like terms of a sum.

use crate::fact::{Expr, Op};

impl Expr {
    pub fn plus(self, number: i128) -> Self {
        Self::binary(Op::Add, self, Self::Number(number))
    }

    pub fn minus(self, number: i128) -> Self {
        Self::binary(Op::Subtract, self, Self::Number(number))
    }

    pub fn negated(self) -> Self {
        Self::binary(Op::Subtract, Self::Number(0), self)
    }

    /// `None` if there are no terms.
    pub fn sum(terms: impl IntoIterator<Item = Self>) -> Option<Self> {
        terms.into_iter().reduce(|sum, term| Self::binary(Op::Add, sum, term))
    }

    /// How many numbers there are from `first` to `last`, with both ends.
    pub fn count_between(first: Self, last: Self) -> Self {
        Self::binary(Op::Subtract, last, first).plus(1).simplified()
    }

    /// The same value, where `2*n + 1 - (n + 1)` has become `n`.
    pub fn simplified(&self) -> Self {
        let mut terms = Vec::new();
        if collect(self, 1, &mut terms).is_none() {
            return self.clone();
        }
        terms.retain(|term| term.times != 0);
        // A count is unsigned in a program, so what is taken away comes last.
        terms.sort_by_key(|term| (term.times < 0, term.of == ONE));
        let mut sum = None;
        for Term { times, of } in terms {
            let size = Self::Number(times.abs());
            let term = if size == ONE { of } else { Self::binary(Op::Multiply, size, of) };
            sum = Some(match sum {
                None if times > 0 => term,
                Some(sum) if times > 0 => Self::binary(Op::Add, sum, term),
                sum => Self::binary(Op::Subtract, sum.unwrap_or(Self::Number(0)), term),
            });
        }
        sum.unwrap_or(Self::Number(0))
    }
}

const ONE: Expr = Expr::Number(1);

struct Term {
    times: i128,
    of: Expr,
}

/// Adds the formula so many times to the terms. `None` if a number grows too large.
fn collect(formula: &Expr, times: i128, terms: &mut Vec<Term>) -> Option<()> {
    match formula {
        Expr::Binary(op @ (Op::Add | Op::Subtract), sides) => {
            collect(&sides[0], times, terms)?;
            collect(&sides[1], if *op == Op::Add { times } else { -times }, terms)
        }
        Expr::Binary(Op::Multiply, sides) if sides[0].constant().is_some() => {
            collect(&sides[1], small(times.checked_mul(sides[0].constant()?)?)?, terms)
        }
        Expr::Number(number) if *number != 1 => {
            collect(&ONE, small(times.checked_mul(*number)?)?, terms)
        }
        _ => {
            match terms.iter_mut().find(|term| term.of == *formula) {
                Some(term) => term.times += times,
                None => terms.push(Term { times, of: formula.clone() }),
            }
            Some(())
        }
    }
}

/// Such numbers can be added and negated with no overflow.
fn small(number: i128) -> Option<i128> {
    i64::try_from(number).ok().map(i128::from)
}

#[cfg(test)]
mod tests {
    use crate::fact::Expr;
    use crate::formula::{Names, parse, text};

    #[test]
    fn a_range_is_counted_in_the_fewest_terms() {
        for (first, last, count) in [
            ("1", "n", "n"),
            ("0", "2^n-1", "2^n"),
            ("2", "n", "n-1"),
            ("n+2", "2n+1", "n"),
            ("n+2", "n+m+1", "m"),
            ("k", "9", "10-k"),
            ("2", "2(n+1)", "2*n+1"),
            ("3", "5", "3"),
        ] {
            let read = |formula| parse(formula, Names::Letters).unwrap();
            assert_eq!(text(&Expr::count_between(read(first), read(last))), count);
        }
    }
}
