//! The `judge` command. Its interface is the command line; nothing in this library is stable.
//!
//! Data flows one way: `workspace` finds problems and cases, `cargo` builds, `process` runs,
//! `compare` and `verdict` decide, and `report` tells. `commands` composes these.

#![deny(unsafe_code)]

mod cargo;
mod case_file;
mod cleanup;
mod cli;
mod commands;
mod compare;
mod judge;
mod leetcode;
mod parallel;
mod paste;
mod picture;
mod process;
mod report;
mod scaffold;
mod source;
mod span;
mod stress;
mod suite;
mod terminal;
mod user_file;
mod verdict;
mod workspace;

use std::process::ExitCode;

pub fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|first| first == process::LAUNCHER_ARGUMENT) {
        // It ends when the runner hangs up, which is no error.
        let _ = process::serve();
        return ExitCode::SUCCESS;
    }
    let run = || {
        let _cleanup = cleanup::Guard::install()?;
        cli::run()
    };
    let status = run().unwrap_or_else(|error| commands::report_error(&error));
    ExitCode::from(status as u8)
}
