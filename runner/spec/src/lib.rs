//! What a legal input is: how it is laid out, and which facts hold of it.
//!
//! Nothing here makes an input, starts a process or runs a constraint.

#![forbid(unsafe_code)]

pub mod check;
pub mod data;
mod expr;
pub mod fact;
pub mod format;
pub mod formula;
mod paths;
mod print;
pub mod rare;
pub mod read;
mod spec;
pub mod words;

pub use data::Data;
pub use fact::{Expr, Fact, Op, Relation};
pub use format::{Alternative, Field, Format, Length, item_of, parse_layout, print_layout};
pub use read::nearest::Similarity;
pub use read::{Line, Unread};
pub use spec::Spec;
