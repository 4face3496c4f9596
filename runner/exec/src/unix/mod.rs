//! Everything that knows of Unix. `windows` exports the same items.

mod bytes;
mod calls;
mod cleanup;
mod folders;
mod fork_server;
mod forking;
mod forks;
mod link;
mod process;
mod server;
mod signal;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;
mod terminal;
mod wire;

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub use calls::close_others_on_exec;
pub use calls::{BeforeExec, enter_before_exec};
pub use cleanup::Cleanup;
pub use folders::{Lock, lock, make_executable, try_lock};
pub use forks::Forks;
pub use link::{Link, serve_if_launcher};
pub use process::{Process, kill_orphans};
pub use server::Server;
pub use signal::Signal;
pub use std::io::pipe;
pub use std::os::unix::fs::{FileExt, symlink};
pub use terminal::Terminal;
