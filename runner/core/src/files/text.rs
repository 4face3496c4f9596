//! Reads a file as text.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::place::cannot_read;

/// Lines that end with CR alone get LF, since neither Rust nor TOML ends a comment at CR.
pub fn read_text(path: &Path) -> Result<String> {
    let place = || cannot_read(path);
    let bytes = fs::read(path).with_context(place)?;
    let text = notation::encoding::decode(bytes).map_err(anyhow::Error::msg).with_context(place)?;
    Ok(if text.contains('\n') { text } else { text.replace('\r', "\n") })
}
