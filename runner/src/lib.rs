//! The `judge` command. Its interface is the command line; nothing in this library is stable.
//!
//! The modules are the layers that docs/architecture.md describes.

#![forbid(unsafe_code)]

mod ask;
mod build;
mod bundle;
mod cli;
mod foreign;
mod format;
mod import;
mod methods;
mod paste;
mod rust_source;
mod scaffold;
mod stress;
mod tasks;
mod test_data;
mod trace;
mod view;

use judge_core::{files, judge, problem, text};

pub use cli::main;
