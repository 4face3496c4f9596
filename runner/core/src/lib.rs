//! The way from a problem's files to its verdicts. Nothing in this library is stable.
//!
//! Start at [`tasks::test::Test::workspace`]. It reads each [`problem`], has cargo [`build`] it, and
//! lets [`judge`] run its cases. [`view`] puts the result into words, and [`console`] prints them.

#![forbid(unsafe_code)]

pub mod build;
pub mod console;
pub mod files;
pub mod judge;
pub mod problem;
pub mod rust_source;
pub mod tasks;
pub mod text;
pub mod view;
