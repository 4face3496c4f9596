//! Turns solution files into a program that reads the judge's format on stdin.
//!
//! A LeetCode problem is one call of [`leetcode!`] in `main.rs` and [`prelude!`] in each approach.
//! A problem of a stdin judge calls [`stdin!`]. Inputs for `judge stress` come from [`generator`].
//!
//! Every documented item stays compatible from release to release. Hidden items serve the macros
//! and the runner, and may change.

#![forbid(unsafe_code)]

mod call;
mod cases;
mod design;
mod driver;
mod encoding;
mod format;
pub mod generator;
mod labels;
mod leetcode;
mod lookalikes;
mod nodes;
mod program;
mod stdin;
mod text;
mod tokens;

pub use format::board::check_cells;
pub use tokens::Tokens;

#[doc(hidden)]
pub mod internal {
    pub use crate::call::{Parameter, pass};
    pub use crate::cases::{Cases, same_name};
    pub use crate::design::{CallList, DESIGN_PARAMETERS};
    pub use crate::driver::run;
    pub use crate::encoding::{Decoded, decode, decode_marked};
    pub use crate::format::parser::{InputError, Parsed, Parser};
    pub use crate::format::read::Read;
    pub use crate::format::tree::find_node;
    pub use crate::format::write::Write;
    pub use crate::labels::{Label, label};
    pub use crate::nodes::{ListLike, TreeLike};
    pub use crate::program::{
        BAD_INPUT, NO_INPUT, RAISED_STACK, Stopwatch, TIME_FLAG, TIME_PREFIX,
    };
    pub use crate::stdin::{finish, prepare};
    pub use crate::text::clean_text;

    crate::__nodes!();
}
