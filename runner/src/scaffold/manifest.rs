//! A problem's `Cargo.toml`.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::terminal::short_path;
use crate::user_file::read_text;
use crate::workspace::Problem;

const FEATURES: &str = "[features]
default = [\"local\"]
local = [] # marks the lines that a judge never compiles
";

pub fn new(name: &str, reads_stdin: bool) -> String {
    let proconio = if reads_stdin { "proconio.workspace = true\n" } else { "" };
    format!(
        "[package]
name = \"{name}\"
version.workspace = true
edition.workspace = true
rust-version.workspace = true
license.workspace = true
publish.workspace = true

{FEATURES}
[dependencies]
harness.workspace = true
itertools.workspace = true
{proconio}
[lints]
workspace = true
"
    )
}

/// The manifest's path and new text, if it lacks the harness or the `local` feature.
pub fn with_harness(problem: &Problem) -> Result<Option<(PathBuf, String)>> {
    let path = problem.folder.join("Cargo.toml");
    let mut additions = String::new();
    if problem.manifest_value("dependencies", "harness").is_none() {
        additions += "\n[dependencies.harness]\nworkspace = true\n";
    }
    if problem.manifest_value("features", "local").is_none() {
        additions += &format!("\n{FEATURES}");
    }
    let text = format!("{}\n{additions}", read_text(&path)?.trim_end());
    let is_sound = text.parse::<toml::Table>().is_ok();
    ensure!(is_sound, "first merge this into {}:\n{additions}", short_path(&path));
    Ok((!additions.is_empty()).then_some((path, text)))
}
