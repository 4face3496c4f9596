//! Arithmetic as it is written, such as `n(n-1)/2`.
//!
//! [`Grammar`] says how operators bind, for every reader of formulas. [`parse`] reads a text with
//! it into an [`Expr`](crate::Expr) of names, and [`text`] writes one.

mod grammar;
mod names;
mod sums;
mod written;

pub use grammar::Grammar;
pub use written::{Fault, Names, parse, parse_start, text};
