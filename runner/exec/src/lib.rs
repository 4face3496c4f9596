//! Runs one program under limits, and measures it.
//!
//! The runner never starts a solution itself. Each job has a *launcher*, a second copy of this
//! binary that does nothing else, for three reasons:
//!
//! - A child's peak memory starts at its parent's, and a launcher stays small.
//! - Limits are inherited, so each launcher can set its own without a fork.
//! - A launcher sees its socket close however the runner dies, and then kills what it started.
//!
//! A launcher copies the program's stdout into a scratch file, which the runner reads.
//!
//! A search may fork a program for each small input. Each fork server has a launcher to itself.

#![deny(unsafe_code)]

mod bytes;
mod claim;
mod fault;
mod forks;
mod launcher;
mod limits;
mod link;
mod meter;
mod outcome;
pub mod parallel;
mod program;
pub mod progress;
pub mod scratch;
mod span;
mod unix;
mod wire;

pub use fault::{Fault, Panic, Stream};
pub use launcher::Launcher;
pub use limits::Limits;
pub use outcome::{Conversation, End, Outcome, Usage};
pub use program::{Confinement, FORK_SERVER, Partner, Program};
pub use span::Span;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use unix::close_others_on_exec;
pub use unix::terminal::{Event, Size, Terminal};
pub use unix::{
    BeforeExec, Cleanup, Confine, FIXED_HASH_KEYS, FORK_LIBRARY, Signal, enter_before_exec, lock,
    make_executable, serve_if_launcher, symlink,
};
