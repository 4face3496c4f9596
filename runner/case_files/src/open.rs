//! Opens a case's file as UTF-8, however it was saved. The stored file is never changed.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use exec::{Span, scratch};
use notation::encoding::{decode, decode_marked};
use notation::examples::clean_text;
use notation::protocol::PASTED_BYTES;
use tempfile::TempPath;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cleaning {
    /// Only what a byte-order mark announces: the file may be anything, even binary.
    Encoding,
    /// What the harness does for a stdin problem, so that programs without it agree.
    PastedText,
}

pub struct CaseFile {
    /// Of the cleaned copy, if there is one.
    pub path: PathBuf,
    pub stored_path: PathBuf,
    /// Cleaning changed more than its encoding and its line ends.
    pub is_tidied: bool,
    file: File,
    length: u64,
    _cleaned_copy: Option<TempPath>,
}

impl CaseFile {
    pub fn open(path: &Path, cleaning: Cleaning) -> Result<Self> {
        // Checked first, because opening a named pipe would wait for ever.
        let metadata = path.metadata()?;
        ensure!(metadata.is_file(), "it is not a file");
        let (file, length) = (File::open(path)?, metadata.len());
        let (path, stored_path) = (path.to_owned(), path.to_owned());
        let stored =
            Self { path, stored_path, is_tidied: false, file, length, _cleaned_copy: None };
        let Some((bytes, is_tidied)) = cleaned(stored.span(), cleaning)? else {
            return Ok(stored);
        };
        let (file, copy) = scratch::file(&bytes)?.into_parts();
        let (path, length) = (copy.to_path_buf(), bytes.len() as u64);
        Ok(Self { path, is_tidied, file, length, _cleaned_copy: Some(copy), ..stored })
    }

    pub fn span(&self) -> Span<'_> {
        Span::new(&self.file, self.length)
    }
}

/// `None` if the file is fine as it is.
fn cleaned(content: Span<'_>, cleaning: Cleaning) -> Result<Option<(Vec<u8>, bool)>> {
    if cleaning == Cleaning::PastedText && content.length() <= PASTED_BYTES {
        let bytes = content.to_vec()?;
        if let Ok(decoded) = decode(bytes.clone()) {
            let (text, _) = clean_text(&decoded.text, false);
            let is_whole = !decoded.lossy || text.is_ascii();
            let is_tidied = decoded.text.trim_start_matches('\u{feff}').replace('\r', "\n")
                != text.replace('\r', "\n");
            return Ok(
                (is_whole && text.as_bytes() != bytes).then(|| (text.into_bytes(), is_tidied))
            );
        }
    }
    if decode_marked(&content.part(0, 4).to_vec()?).is_none() {
        return Ok(None);
    }
    let bytes = decode_marked(&content.to_vec()?).transpose().map_err(|cause| anyhow!(cause))?;
    Ok(bytes.map(|bytes| (bytes, false)))
}
