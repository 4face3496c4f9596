//! Everything that knows of Windows. `unix` exports the same items.
//!
//! A program starts suspended, joins a job object, and only then runs. Windows ends all in a job
//! when its handle closes, so also when the runner is killed. The runner polls, and kills what
//! breaks a limit: a job's own memory limit would also count memory that is never touched.

mod calls;
mod cleanup;
mod files;
mod job;
mod process;
mod server;
mod signal;
mod terminal;

pub use calls::pipe;
pub use cleanup::Cleanup;
pub use files::{FileExt, Lock, lock, make_executable, symlink, try_lock};
pub use process::{Process, kill_orphans};
pub use server::{Forks, Server, Server as Link, serve_if_launcher};
pub use signal::Signal;
pub use terminal::Terminal;
