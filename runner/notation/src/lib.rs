//! What the judge and the problems share: LeetCode's types, and how their values are written.
//!
//! A solution's arguments go straight into its Rust types through [`Read`] and [`Write`]. The judge
//! knows those types only at run time, so it has them as a [`Type`], and their values as a
//! [`Value`]. Nothing here is stable: problems reach it through the harness.

#![forbid(unsafe_code)]

pub mod apis;
mod board;
pub mod encoding;
pub mod examples;
mod language;
mod lookalikes;
mod message;
pub mod messages;
mod nodes;
mod parameter;
mod parser;
pub mod protocol;
pub mod random;
mod read;
mod signature;
mod strings;
mod tree;
mod types;
mod value;
mod write;

pub use language::Language;
pub use message::{Message, with_commas};
pub use nodes::{ListLike, TreeLike};
pub use parameter::pass;
pub use parser::{InputError, OpenList, Parsed, Parser, quoted, shorten};
pub use read::Read;
pub use signature::{DESIGN_PARAMETERS, Function, Parameter, Signature, camel_case, same_name};
pub use tree::{TreeIndex, find_node, write_level_order};
pub use types::Type;
pub use value::Value;
pub use write::Write;
