//! How a problem's input is laid out: its types, the names of its parts, and its text.
//!
//! A stdin input is a tree of [`Field`]s. `parse` and `print` go between that tree and the `layout`
//! notation, and `sample` and `write` between an input's text and its data.

mod decimals;
mod declarations;
mod field;
mod form;
mod kinds;
mod leetcode;
mod misfit;
mod parse;
mod print;
mod queries;
mod sample;
mod whole;
mod write;

pub use declarations::ROUND;
pub use field::{Alternative, Field, Length, ROW};
pub use kinds::{arguments_of_calls, item_of};
pub use parse::parse_layout;
pub use print::print_layout;
pub use sample::{Seen, Trace, trace};
pub use whole::Format;
