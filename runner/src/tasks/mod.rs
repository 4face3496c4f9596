//! What the commands do. Each task returns data, and prints nothing.

pub mod bench;
pub mod run;
pub mod upgrade;

pub use judge_core::tasks::{standing, test};
