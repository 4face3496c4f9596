//! How the size of an input is spread over a tree, or over test cases.

/// How a tree grows: a binary one, or one that is a list of edges.
#[derive(Clone, Copy, PartialEq)]
pub enum TreeShape {
    Chain,
    /// A star, or a complete binary tree.
    Flat,
    Bushy,
    /// Long branches with a few forks.
    Stringy,
}

/// How a limit on all test cases together is shared out. The same goes for ragged rows.
#[derive(Clone, Copy, PartialEq)]
pub enum Tests {
    /// Each is as large as it may be, so there is often only one.
    Large,
    /// A few small ones, and then one that has all the rest.
    LastLarge,
    Medium,
    Many,
}
