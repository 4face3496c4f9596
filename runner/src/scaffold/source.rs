//! Adds a source file to a problem, together with the edits that make it count.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use exec::scratch;
use messages::{Language, say};

use crate::files::{create_parent, replace, short_path, write_new};

/// With no `text`, the file is there already. Each of `edits` is another file's new text.
pub fn add(file: PathBuf, text: Option<&str>, edits: &[(PathBuf, String)]) -> Result<PathBuf> {
    // A command that was killed may have written the file, and not yet the edits.
    let text = text.filter(|text| !fs::read(&file).is_ok_and(|old| old == text.as_bytes()));
    let write = || {
        create_parent(&file)?;
        text.map_or(Ok(()), |text| write_new(&file, text.as_bytes()))?;
        let edited = edits.iter().try_for_each(|(path, text)| replace(path, text));
        if edited.is_err() && text.is_some() {
            _ = fs::remove_file(&file);
        }
        edited
    };
    scratch::uninterrupted(write)
        .with_context(|| say!(scaffold.cannot_add, file = short_path(&file)))?;
    Ok(file)
}

/// The text that `write` gives. If `file` has it already in some language, that one stays.
pub fn template(file: &Path, write: impl Fn() -> String) -> String {
    let is_template = |stored: &String| {
        [Language::English, Language::Chinese].iter().any(|it| it.during(&write) == *stored)
    };
    fs::read_to_string(file).ok().filter(is_template).unwrap_or_else(write)
}

/// As `cargo fmt` would leave it in `folder`, if rustfmt is installed.
pub fn formatted(text: String, folder: &Path) -> String {
    let format = || {
        let source = scratch::file(text.as_bytes()).ok()?.reopen().ok()?;
        let mut rustfmt = Command::new("rustfmt");
        let output =
            rustfmt.arg("--edition=2024").current_dir(folder).stdin(source).output().ok()?;
        if output.status.success() { String::from_utf8(output.stdout).ok() } else { None }
    };
    format().unwrap_or(text)
}
