//! Arithmetic on ranges: what a formula can come to, and what its parts must be for it to hold.

use notation::Type;
use spec::data::FLOAT_SCALE;
use spec::fact::{Comparison, Expr, Op, Relation};

/// Beyond every number of an input, and safe to add to itself.
const FAR: i128 = 1 << 100;
const LARGEST_FLOAT: i128 = (1 << 40) * FLOAT_SCALE as i128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    pub const ANY: Self = Self { low: -FAR, high: FAR };
    pub const ANY_LENGTH: Self = Self { low: 0, high: FAR };

    pub fn new(low: i128, high: i128) -> Self {
        Self { low: low.clamp(-FAR, FAR), high: high.clamp(-FAR, FAR) }
    }

    pub fn only(number: i128) -> Self {
        Self::new(number, number)
    }

    pub fn at_least(low: i128) -> Self {
        Self::new(low, FAR)
    }

    pub fn at_most(high: i128) -> Self {
        Self::new(-FAR, high)
    }

    pub fn contains(self, number: i128) -> bool {
        self.low <= number && number <= self.high
    }

    /// The least range that has both.
    pub fn or(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn width(self) -> i128 {
        self.high - self.low + 1
    }

    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn nearest(self, number: i128) -> i128 {
        number.min(self.high).max(self.low)
    }

    /// The factors by which the multiples of `step` are within it.
    pub fn in_steps(self, step: i128) -> Self {
        Self::new(-(-self.low).div_euclid(step), self.high.div_euclid(step))
    }

    pub fn combine(self, op: Op, other: Self) -> Self {
        let at = |left: i128, right: i128| {
            op.apply(left, right).unwrap_or(if (left < 0) == (right < 0) { FAR } else { -FAR })
        };
        match op {
            _ if self.width() == 1 && other.width() == 1 => Self::only(at(self.low, other.low)),
            Op::Remainder if other.low > 0 => Self::new(0, other.high - 1),
            Op::Divide | Op::Remainder if other.low <= 0 => Self::ANY,
            Op::Power if self.low < 0 || other.low < 0 => Self::ANY,
            _ => {
                let row = |left| [at(left, other.low), at(left, other.high)];
                let corners = [self.low, self.high].map(row).into_iter().flatten();
                corners.map(Self::only).reduce(Self::or).unwrap_or(Self::ANY)
            }
        }
    }
}

pub fn range_of_type(kind: &Type) -> Interval {
    let bits = |name: &str| name[1..].parse().unwrap_or(64).min(64);
    match kind {
        Type::Integer(name) if name.starts_with('u') => {
            Interval::new(0, ((1i128 << bits(name)) - 1).min(i64::MAX.into()))
        }
        Type::Integer(name) => Interval::new(-(1 << (bits(name) - 1)), (1 << (bits(name) - 1)) - 1),
        Type::Node => Interval::new(i32::MIN.into(), i32::MAX.into()),
        Type::Float => Interval::new(-LARGEST_FLOAT, LARGEST_FLOAT),
        Type::Char => Interval::new(0, 0xD7FF),
        Type::Bool => Interval::new(0, 1),
        _ => Interval::new(0, i64::MAX.into()),
    }
}

/// Gives the range of each value, length, total and index.
pub type Ranges<'a> = &'a dyn Fn(&Expr) -> Interval;
type Narrow<'a> = &'a mut dyn FnMut(&Expr, Interval);

pub fn range(expr: &Expr, ranges: Ranges<'_>) -> Interval {
    match expr {
        Expr::Number(number) => Interval::only(*number),
        Expr::Binary(op, sides) => range(&sides[0], ranges).combine(*op, range(&sides[1], ranges)),
        leaf => ranges(leaf),
    }
}

/// Tells `narrow` the range that each leaf must be in. Says whether the comparison can still hold.
pub fn revise(comparison: &Comparison, ranges: Ranges<'_>, narrow: Narrow<'_>) -> bool {
    let left = range(&comparison.sides[0], ranges);
    let right = range(&comparison.sides[1], ranges);
    let gap = comparison.relation.gap();
    // Most bounds are plain limits, which the ranges have long kept.
    let is_ordered = comparison.relation.is_order();
    if is_ordered && !left.is_empty() && !right.is_empty() && left.high + gap <= right.low {
        return true;
    }
    let without = |own: Interval, other: Interval| match other.width() {
        1 => Interval::new(
            own.low + i128::from(own.low == other.low),
            own.high - i128::from(own.high == other.low),
        ),
        _ => own,
    };
    let needed = match comparison.relation {
        Relation::Less | Relation::AtMost => {
            [Interval::new(left.low, right.high - gap), Interval::new(left.low + gap, right.high)]
        }
        Relation::Equal => [left.and(right); 2],
        Relation::Unequal => [without(left, right), without(right, left)],
    };
    if needed[0].is_empty() || needed[1].is_empty() {
        return false;
    }
    for (side, needed) in comparison.sides.iter().zip(needed) {
        require(side, needed, ranges, narrow);
    }
    true
}

fn require(expr: &Expr, needed: Interval, ranges: Ranges<'_>, narrow: Narrow<'_>) {
    let Expr::Binary(op, sides) = expr else { return narrow(expr, needed) };
    for (side, other) in [(0, 1), (1, 0)] {
        let own = range(&sides[side], ranges);
        let other = range(&sides[other], ranges);
        let part = match (op, side) {
            (Op::Add, _) => needed.combine(Op::Subtract, other),
            (Op::Subtract, 0) => needed.combine(Op::Add, other),
            (Op::Subtract, _) => other.combine(Op::Subtract, needed),
            (Op::Multiply, _) if other.low > 0 && other.width() == 1 => needed.in_steps(other.low),
            (Op::Multiply, _) if other.low > 0 && own.low >= 0 => Interval::new(
                (needed.low.max(0) + other.high - 1) / other.high,
                needed.high.div_euclid(other.low),
            ),
            (Op::Divide, 0) if other.low > 0 => {
                let whole = needed.combine(Op::Multiply, other);
                Interval::new(whole.low, whole.high + other.high - 1)
            }
            (Op::Min, _) => Interval::at_least(needed.low),
            (Op::Max, _) => Interval::at_most(needed.high),
            _ => continue,
        };
        require(&sides[side], part, ranges, narrow);
    }
}
