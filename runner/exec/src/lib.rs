//! Runs one program under limits, and measures it.
//!
//! On Unix, the runner never starts a solution itself. Each job has a *launcher*, a second copy of
//! this binary that does nothing else, for three reasons:
//!
//! - A child's peak memory starts at its parent's, and a launcher stays small.
//! - Limits are inherited, so each launcher can set its own without a fork.
//! - A launcher sees its socket close however the runner dies, and then kills what it started.
//!
//! A launcher copies the program's stdout into a scratch file, which the runner reads.
//!
//! A search may fork a program for each small input. Each fork server has a launcher to itself.
//!
//! Windows needs no second process. There a launcher is a value in the runner, and never forks.

#![deny(unsafe_code)]

mod claim;
mod conversation;
mod dialogue;
mod fault;
mod hash_keys;
mod launcher;
mod limits;
mod meter;
mod outcome;
mod output;
pub mod parallel;
mod program;
pub mod progress;
pub mod scratch;
mod screen;
mod span;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use fault::{Fault, Panic, Stream};
pub use hash_keys::FIXED_HASH_KEYS;
pub use launcher::Launcher;
pub use limits::Limits;
pub use outcome::{Conversation, End, Outcome, Usage};
pub use program::{Confine, Confinement, FORK_LIBRARY, FORK_SERVER, Partner, Program};
pub use screen::{Event, Size};
pub use span::Span;
pub use system::{Cleanup, Signal, Terminal, lock, make_executable, serve_if_launcher, symlink};
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use unix::close_others_on_exec;
#[cfg(unix)]
pub use unix::{BeforeExec, enter_before_exec};
