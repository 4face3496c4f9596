//! The test that `cargo test` runs for a problem. It hands the problem to `judge`.
//!
//! Cargo has let go of its lock by the time a test runs, so `judge` is free to build. It builds
//! only programs and never tests, so the two cannot call each other in a circle.
//!
//! The functions are `#[inline]`, so that only a test's build makes code for them.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::{env, fs};

use notation::say;

/// Names the `judge` to use, in place of the one that `make` would choose.
const CHOSEN_JUDGE: &str = "JUDGE_PROGRAM";

/// Defines the test that judges the problem's stored cases, as `judge test` does.
///
/// [`leetcode!`](crate::leetcode) calls it. A stdin problem calls it in `tests/stored_cases.rs`.
#[macro_export]
macro_rules! test_stored_cases {
    () => {
        #[test]
        fn judge_stored_cases() -> ::std::process::ExitCode {
            $crate::internal::judge_stored_cases(env!("CARGO_MANIFEST_DIR"))
        }
    };
}

/// Prints the judge's report, which the test runner shows if the test fails.
#[inline]
pub fn judge_stored_cases(built_in: &str) -> ExitCode {
    // The workspace may have been moved or copied since the test was built.
    crate::program::adopt_language();
    let folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or(built_in.into()));
    let root = folder.ancestors().nth(2).unwrap_or(&folder);
    let Some(mut judge) = find_judge(root) else {
        println!("{}", say!(program.no_judge, remedy = say!(program.get_a_judge)));
        return ExitCode::FAILURE;
    };
    judge.args(["test", "--"]).args(folder.file_name()).current_dir(root);
    let program = judge.get_program().to_owned();
    match run(judge) {
        Ok((status, report)) => {
            print!("{report}");
            if status.code().is_none() {
                println!("{}", say!(program.judge_stopped, status));
            }
            if status.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
        }
        Err(error) => {
            println!("{}", say!(program.judge_cannot_run, program = format!("{program:?}"), error));
            println!("{}", say!(program.get_a_judge));
            ExitCode::FAILURE
        }
    }
}

/// The same `judge` as `make test` would use.
#[inline]
fn find_judge(root: &Path) -> Option<Command> {
    if let Some(program) = env::var_os(CHOSEN_JUDGE).filter(|program| !program.is_empty()) {
        return Some(Command::new(program));
    }
    let makefile = fs::read_to_string(root.join("Makefile")).unwrap_or_default();
    let maker = makefile.lines().find_map(|line| line.strip_prefix("MAKER = "));
    // A clone builds its own, unless `judge upgrade` has given it the Makefile of a workspace.
    if maker.is_none() && root.join("runner/src").is_dir() {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or(OsString::from("cargo")));
        cargo.args(["run", "--quiet", "--profile=runner", "--package=runner", "--"]);
        return Some(cargo);
    }
    // The judge that made the workspace is written as a word for the shell, escaped for make.
    let maker = maker.unwrap_or("judge").replace("$$", "$").replace("\\#", "#");
    if cfg!(windows) {
        let folders = env::var_os("PATH").unwrap_or_default();
        let installed = env::split_paths(&folders).map(|folder| folder.join("judge.exe"));
        let maker = PathBuf::from(maker.trim_matches(['\'', '"']));
        return installed.chain([maker]).find(|file| file.is_file()).map(Command::new);
    }
    let search = format!("command -v judge || command -v {maker}");
    let found = Command::new("/bin/sh").args(["-c", &search]).current_dir(root).output().ok()?;
    let path = String::from_utf8(found.stdout).ok()?;
    Some(Command::new(root.join(path.lines().next()?)))
}

/// Gives stdout and stderr as one text, in the order in which they were written.
#[inline]
fn run(mut command: Command) -> io::Result<(ExitStatus, String)> {
    let (mut reader, writer) = io::pipe()?;
    let mut child =
        command.stdin(Stdio::null()).stdout(writer.try_clone()?).stderr(writer).spawn()?;
    // The pipe stays open for as long as the command holds its ends.
    drop(command);
    let mut report = Vec::new();
    reader.read_to_end(&mut report)?;
    Ok((child.wait()?, String::from_utf8_lossy(&report).into_owned()))
}
