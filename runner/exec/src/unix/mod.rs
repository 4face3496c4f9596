//! Everything that knows of Unix. Another system would provide the items that this file exports.

mod calls;
mod cleanup;
mod connection;
mod conversation;
mod dialogue;
mod folders;
mod fork_server;
mod forking;
mod hash_keys;
mod orphans;
mod server;
mod signal;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;
pub mod terminal;

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use calls::close_others_on_exec;
pub use calls::{BeforeExec, enter_before_exec};
pub use cleanup::Cleanup;
pub use connection::{Connection, serve_if_launcher};
pub use folders::{lock, make_executable, try_lock};
pub use fork_server::FORK_LIBRARY;
pub use hash_keys::FIXED_HASH_KEYS;
pub use server::Confine;
pub use signal::Signal;
pub use std::os::unix::ffi::OsStringExt;
pub use std::os::unix::fs::{FileExt, symlink};
