//! A number of lines or items, such as `2n - 1`.

use std::fmt;

/// A sum of products. A factor is a name, or a power such as `2^n`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Count {
    terms: Vec<Term>,
    constant: i64,
}

#[derive(Clone, Debug, PartialEq)]
struct Term {
    times: i64,
    factors: Vec<String>,
}

impl Count {
    pub fn of(constant: i64) -> Self {
        Self { terms: Vec::new(), constant }
    }

    pub fn named(name: &str) -> Self {
        Self { terms: vec![Term { times: 1, factors: vec![name.into()] }], constant: 0 }
    }

    /// The text has no spaces, and `*` for every sign of multiplication.
    pub fn parse(text: &str) -> Option<Self> {
        let mut sum = Self::default();
        for written in text.replace('-', "+-").split('+') {
            let mut term = Term { times: 1, factors: Vec::new() };
            if written.starts_with('-') {
                term.times = -1;
            }
            for factor in written.trim_start_matches('-').split('*') {
                let name = factor.trim_start_matches(|c: char| c.is_ascii_digit());
                let digits = &factor[..factor.len() - name.len()];
                if digits == "2" && name.starts_with('^') {
                    term.factors.push(factor.replace(['{', '}'], ""));
                    continue;
                }
                if !digits.is_empty() || name.is_empty() {
                    term.times = term.times.checked_mul(digits.parse::<i32>().ok()?.into())?;
                }
                if let Some(side) = name.strip_suffix("^2").filter(|side| !side.is_empty()) {
                    term.factors.extend([side.into(), side.into()]);
                } else if name.contains('^') {
                    return None;
                } else if !name.is_empty() {
                    term.factors.push(name.into());
                }
            }
            sum.add(term);
        }
        Some(sum)
    }

    fn add(&mut self, term: Term) {
        if term.factors.is_empty() {
            self.constant = self.constant.saturating_add(term.times);
        } else if let Some(same) = self.terms.iter_mut().find(|own| own.factors == term.factors) {
            same.times = same.times.saturating_add(term.times);
        } else {
            self.terms.push(term);
        }
        self.terms.retain(|term| term.times != 0);
    }

    /// How many there are from `first` to this, with both ends.
    pub fn counted_from(&self, first: &Self) -> Self {
        let mut count = self.clone();
        for term in &first.terms {
            count.add(Term { times: term.times.saturating_neg(), factors: term.factors.clone() });
        }
        count.constant = count.constant.saturating_sub(first.constant).saturating_add(1);
        count
    }

    pub fn constant(&self) -> Option<i64> {
        self.terms.is_empty().then_some(self.constant)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let factors = self.terms.iter().flat_map(|term| &term.factors);
        factors.map(|factor| factor.trim_start_matches("2^"))
    }

    /// The two sides of a product such as `n*m`.
    pub fn sides(&self) -> Option<(Self, Self)> {
        match (&self.terms[..], self.constant) {
            ([Term { times: 1, factors }], 0) if factors.len() == 2 => {
                Some((Self::named(&factors[0]), Self::named(&factors[1])))
            }
            _ => None,
        }
    }

    /// `None` if `rename` does not know one of the names.
    pub fn renamed(&self, rename: impl Fn(&str) -> Option<String>) -> Option<Self> {
        let mut count = self.clone();
        for factor in count.terms.iter_mut().flat_map(|term| &mut term.factors) {
            *factor = match factor.strip_prefix("2^") {
                Some(exponent) => format!("2^{}", rename(exponent)?),
                None => rename(factor)?,
            };
        }
        Some(count)
    }

    pub fn value(&self, value_of: impl Fn(&str) -> Option<i64>) -> Option<usize> {
        let mut sum = self.constant;
        for term in &self.terms {
            let mut product = term.times;
            for factor in &term.factors {
                product = product.checked_mul(match factor.strip_prefix("2^") {
                    Some(exponent) => 2i64.checked_pow(value_of(exponent)?.try_into().ok()?)?,
                    None => value_of(factor)?,
                })?;
            }
            sum = sum.checked_add(product)?;
        }
        sum.try_into().ok()
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        for Term { times, factors } in &self.terms {
            text += &match times {
                1 => "+".into(),
                -1 => "-".into(),
                _ => format!("{times:+}*"),
            };
            text += &factors.join("*");
        }
        if self.constant != 0 || text.is_empty() {
            text += &format!("{:+}", self.constant);
        }
        out.write_str(text.trim_start_matches('+'))
    }
}
