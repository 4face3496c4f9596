//! Formulas, and the paths by which they name the parts of an input.

/// A part of the input: an index for the argument, and one for each list or tuple within it.
pub type Path = Vec<Expr>;

pub fn within(path: &[Expr], step: Expr) -> Path {
    [path, &[step]].concat()
}

/// The place of the step into the innermost list.
pub fn last_index(path: &[Expr]) -> Option<usize> {
    path.iter().rposition(Expr::is_index)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    /// A number as a layout or a page calls it. A fact has a path in its place.
    Name(String),
    /// A fact holds for every value of an index that stays within the lists.
    Index(usize),
    Value(Path),
    /// Of a tree, the number of its nodes.
    Length(Path),
    /// Combines a value or a length over all of its indices, by `Add`, `Min` or `Max`.
    Total(Op, Box<Expr>),
    Binary(Op, Box<[Expr; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

impl Op {
    /// `None` for one that is written as a function.
    pub fn sign(self) -> Option<char> {
        match self {
            Self::Add => Some('+'),
            Self::Subtract => Some('-'),
            Self::Multiply => Some('*'),
            Self::Divide => Some('/'),
            Self::Remainder => Some('%'),
            Self::Power => Some('^'),
            Self::Min | Self::Max => None,
        }
    }

    /// How tightly it binds.
    pub fn binding(self) -> u8 {
        match self {
            Self::Add | Self::Subtract => 0,
            Self::Multiply | Self::Divide | Self::Remainder => 1,
            Self::Power => 2,
            Self::Min | Self::Max => u8::MAX,
        }
    }

    /// `None` if the result is undefined or overflows.
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div_euclid(right),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
        }
    }
}

impl Expr {
    pub fn at(index: usize) -> Self {
        Self::Number(index as i128)
    }

    pub fn binary(op: Op, left: Self, right: Self) -> Self {
        let known =
            left.constant().zip(right.constant()).and_then(|(left, right)| op.apply(left, right));
        known.map_or_else(|| Self::Binary(op, Box::new([left, right])), Self::Number)
    }

    pub fn constant(&self) -> Option<i128> {
        if let Self::Number(number) = self { Some(*number) } else { None }
    }

    pub fn is_index(&self) -> bool {
        matches!(self, Self::Index(_))
    }

    pub fn is_total(&self) -> bool {
        matches!(self, Self::Total(..))
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Value(path) | Self::Length(path) => Some(path),
            Self::Total(_, inner) => inner.path(),
            _ => None,
        }
    }

    /// The values, lengths and totals that it is made of.
    pub fn leaves(&self) -> Vec<&Self> {
        match self {
            Self::Binary(_, sides) => sides.iter().flat_map(Self::leaves).collect(),
            Self::Number(_) | Self::Index(_) => Vec::new(),
            leaf => vec![leaf],
        }
    }

    /// The index variables that it depends on.
    pub fn indices(&self) -> Vec<usize> {
        match self {
            Self::Index(index) => vec![*index],
            Self::Value(path) | Self::Length(path) => path.iter().flat_map(Self::indices).collect(),
            Self::Binary(_, sides) => sides.iter().flat_map(Self::indices).collect(),
            Self::Number(_) | Self::Name(_) | Self::Total(..) => Vec::new(),
        }
    }

    /// A copy with each part for which `replace` gives something replaced. It is asked about a
    /// whole before its parts, and not about what is within a total.
    pub fn map(&self, replace: &dyn Fn(&Self) -> Option<Self>) -> Self {
        let steps = |path: &Path| path.iter().map(|step| step.map(replace)).collect();
        replace(self).unwrap_or_else(|| match self {
            Self::Value(path) => Self::Value(steps(path)),
            Self::Length(path) => Self::Length(steps(path)),
            Self::Binary(op, sides) => {
                Self::binary(*op, sides[0].map(replace), sides[1].map(replace))
            }
            other => other.clone(),
        })
    }

    pub fn with_index(&self, index: usize, new: &Self) -> Self {
        self.map(&|part| (*part == Self::Index(index)).then(|| new.clone()))
    }

    /// The same for the first item of each list.
    pub fn of_first_items(&self) -> Self {
        self.map(&|part| matches!(part, Self::Index(_)).then(|| Self::at(0)))
    }
}
