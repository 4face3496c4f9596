//! Decides whether an output is the answer, and if not, where it first differs.
//!
//! This is a crate of its own so that it alone is optimised, and the rest of the runner builds fast.

#![forbid(unsafe_code)]

mod cursor;
mod in_order;
pub mod json;
mod lines;
mod multiset;
mod numbers;
mod order;
pub mod shared;
mod tokens;

pub use cursor::line_and_column;
pub use lines::by_lines;
pub use numbers::Tolerance;
pub use order::Order;
pub use tokens::{Words, by_tokens};

/// Where two texts first differ: a byte of the answer, and a byte of the output.
pub type Offsets = [u64; 2];
