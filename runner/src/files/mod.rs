//! Reads and writes the user's own files. None is ever left half written.

pub mod scratch;
mod span;

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};

pub use span::Span;

/// A path as the user would type it from the current folder.
pub fn short_path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_string_lossy().into_owned()
}

pub fn read_text(path: &Path) -> Result<String> {
    let place = || format!("cannot read {}", short_path(path));
    let bytes = fs::read(path).with_context(place)?;
    let decoded = notation::encoding::decode_marked(&bytes).unwrap_or(Ok(bytes));
    let text = decoded.and_then(|bytes| String::from_utf8(bytes).map_err(|_| "not UTF-8".into()));
    text.map_err(anyhow::Error::msg).with_context(place)
}

/// Writes a whole file or none, and never over another.
pub fn write_new(path: &Path, content: &[u8]) -> io::Result<()> {
    fs::File::create_new(path)?.write_all(content).inspect_err(|_| _ = fs::remove_file(path))
}

/// At every moment the file is either the old text or the new.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = path.canonicalize()?;
    let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    new.write_all(text.as_bytes())?;
    new.as_file().set_permissions(path.metadata()?.permissions())?;
    new.persist(path).map(drop).map_err(|failure| failure.error)
}
