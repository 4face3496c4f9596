//! Which Rust type each integer of a layout gets, by the constraints.

use spec::{Expr, Fact, Format, Relation, Spec};

/// A number up to this is small enough to be the size of something.
const MAX_SIZE: i128 = 10_000_000;
/// What statements call their sizes.
const SIZE_NAMES: [&str; 6] = ["n", "m", "h", "w", "q", "k"];
/// How far a chain such as `1 ≤ l ≤ r ≤ n ≤ 100` is followed.
const MAX_LINKS: usize = 6;

pub struct Integers {
    format: Format,
    /// The two sides of each `≤`, `<` or `=` that always holds.
    orders: Vec<[Expr; 2]>,
    /// Some sample has an integer that `i64` does not hold.
    has_wide_sample: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Low,
    High,
}

impl Integers {
    pub fn new(format: Format, constraints: &[String], samples: &[String]) -> Self {
        let examples: Vec<_> = samples.iter().flat_map(|sample| format.read(sample)).collect();
        let mut orders = Vec::new();
        for fact in Spec::new(&format, &examples, constraints).facts() {
            if let Fact::Compare(comparison, conditions) = fact
                && conditions.is_empty()
                && comparison.relation != Relation::Unequal
            {
                let [low, high] = comparison.sides;
                if comparison.relation == Relation::Equal {
                    orders.push([high.clone(), low.clone()]);
                }
                orders.push([low, high]);
            }
        }
        let is_wide = |word: &str| word.parse::<i128>().is_ok() && word.parse::<i64>().is_err();
        let has_wide_sample = samples.iter().any(|text| text.split_whitespace().any(is_wide));
        Self { format, orders, has_wide_sample }
    }

    /// For a name that is not the count of a list.
    pub fn type_of(&self, name: &str) -> &'static str {
        // Kinds of query may give one name several meanings.
        if self.format.names.iter().filter(|(known, _)| known == name).count() > 1 {
            return if self.has_wide_sample { "i128" } else { "i64" };
        }
        let low = self.bound(name, Side::Low, 0);
        let high = self.bound(name, Side::High, 0);
        let is_natural = low.is_some_and(|low| low >= 0);
        let is_wide = |bound: Option<i128>| bound.is_some_and(|it| i64::try_from(it).is_err());
        if is_natural && is_wide(high) && high <= Some(u64::MAX.into()) {
            "u64"
        } else if is_wide(low) || is_wide(high) || (high.is_none() && self.has_wide_sample) {
            "i128"
        } else if is_natural && high.is_some_and(|it| it <= MAX_SIZE) && self.is_index(name) {
            "usize"
        } else {
            "i64"
        }
    }

    /// Whether it is a size, or is compared with another part of the input, as in `u ≤ n`.
    fn is_index(&self, name: &str) -> bool {
        let is_own = |side: &Expr| self.name_of(side) == Some(name) && side.indices().is_empty();
        let is_single = self.orders.iter().flatten().any(is_own);
        let is_compared = |[low, high]: &[Expr; 2]| {
            let has_name =
                |side: &Expr| side.leaves().iter().any(|it| self.name_of(it) == Some(name));
            let is_in_list = !low.indices().is_empty();
            (has_name(low) && !high.leaves().is_empty()) || (has_name(high) && is_in_list)
        };
        (is_single && SIZE_NAMES.contains(&name.to_lowercase().as_str()))
            || self.orders.iter().any(is_compared)
    }

    /// The variable, if this is its value or that of any of its items.
    fn name_of(&self, expr: &Expr) -> Option<&str> {
        let Expr::Value(path) = expr else { return None };
        let is_any = |step: &Expr| matches!(step, Expr::Index(_));
        let is_its = |own: &[Expr]| {
            let is_same = |(a, b): (&Expr, &Expr)| a == b || (is_any(a) && is_any(b));
            own.len() <= path.len()
                && own.iter().zip(path).all(is_same)
                && path[own.len()..].iter().all(is_any)
        };
        self.format.names.iter().find(|(_, own)| is_its(own)).map(|(name, _)| name.as_str())
    }

    fn bound(&self, name: &str, side: Side, links: usize) -> Option<i128> {
        if links > MAX_LINKS {
            return None;
        }
        let mut others = Vec::new();
        for [low, high] in &self.orders {
            let (own, other) = if side == Side::Low { (high, low) } else { (low, high) };
            if self.name_of(own) == Some(name) && self.name_of(other) != Some(name) {
                others.push(other);
            }
        }
        let tightest = |bounds: Vec<i128>| match side {
            Side::Low => bounds.into_iter().max(),
            Side::High => bounds.into_iter().min(),
        };
        let stated = tightest(others.iter().filter_map(|other| other.constant()).collect());
        let follow = |other: &&Expr| self.extreme(other, side, links + 1);
        stated.or_else(|| tightest(others.iter().take(3).filter_map(follow).collect()))
    }

    fn extreme(&self, expr: &Expr, side: Side, links: usize) -> Option<i128> {
        match expr {
            Expr::Number(number) => Some(*number),
            // No list in an input is longer.
            Expr::Length(_) => Some(if side == Side::Low { 0 } else { MAX_SIZE }),
            Expr::Binary(op, sides) => {
                let left = &sides[0];
                let right = sides[1].constant()?;
                if right < 0 {
                    return None;
                }
                op.apply(self.extreme(left, side, links)?, right)
            }
            _ => self.bound(self.name_of(expr)?, side, links),
        }
    }
}
