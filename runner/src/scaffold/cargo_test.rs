//! The file that gives a stdin problem its `cargo test`.
//!
//! `leetcode!` defines the test itself. `stdin!` cannot, because it stands inside `main`, where
//! Rust runs no tests. A file of its own also lasts when the user replaces all of `main.rs`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use messages::say;

use crate::files::{leftovers, short_path, write_new};
use crate::problem::Problem;

pub const PATH: &str = "tests/stored_cases.rs";

pub fn text() -> String {
    let purpose = say!(scaffold.cargo_test_purpose);
    let remedy = say!(scaffold.cargo_test_remedy);
    format!("// {purpose}\nharness::test_stored_cases!(); // {remedy}\n")
}

/// Gives the file, if the problem needed one. The caller holds the workspace's lock.
pub fn add(problem: &Problem) -> Result<Option<PathBuf>> {
    let file = problem.folder.join(PATH);
    let links_harness = problem.manifest_value("dependencies", "harness").is_some();
    if problem.is_leetcode() || !links_harness || file.symlink_metadata().is_ok() {
        return Ok(None);
    }
    let write = || {
        let folder = file.parent().unwrap_or(&problem.folder);
        fs::create_dir_all(folder)?;
        leftovers(folder).iter().try_for_each(fs::remove_file)?;
        write_new(&file, text().as_bytes())
    };
    exec::scratch::uninterrupted(write)
        .with_context(|| say!(common.cannot_write, path = short_path(&file)))?;
    Ok(Some(file))
}
