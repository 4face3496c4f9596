//! Printing and exit codes, which both binaries share.

pub mod language;
pub mod print;
pub mod progress;
pub mod report;
mod status;

use std::process::ExitCode;

use anyhow::{Result, anyhow};
use exec::Cleanup;
use messages::say;

pub use status::Status;

/// Runs a command with its progress shown, cleans up after it, and prints its error.
pub fn run(command: impl Fn() -> Result<Status> + Sync) -> ExitCode {
    let run = || {
        language::check_variable()?;
        let _cleanup = Cleanup::install()?;
        progress::show_on_terminal();
        command()
    };
    let mut result = std::thread::scope(|scope| {
        match exec::parallel::with_deep_stack().spawn_scoped(scope, run) {
            Ok(thread) => thread.join().unwrap_or_else(|why| std::panic::resume_unwind(why)),
            Err(_) => run(),
        }
    });
    if let Some(error) = print::LOST_OUTPUT.get() {
        result = Err(anyhow!(say!(running.cannot_print, error)));
    }
    ExitCode::from(result.unwrap_or_else(|error| print::error(&error)) as u8)
}
