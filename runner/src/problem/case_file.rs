//! Opens a case's file as UTF-8, however it was saved. The stored file is never changed.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use notation::encoding::{decode, decode_marked};
use notation::examples::clean_text;
use tempfile::TempPath;

use crate::files::{Span, scratch, short_path};

/// Nobody pastes more than this, so a larger file has no debris and is not read in advance.
const PASTED_BYTES: u64 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cleaning {
    /// Only what a byte-order mark announces: the file may be anything, even binary.
    Encoding,
    /// What the harness does for a stdin problem, so that programs without it agree.
    PastedText,
}

pub struct CaseFile {
    pub path: PathBuf,
    file: File,
    length: u64,
    _cleaned_copy: Option<TempPath>,
}

impl CaseFile {
    pub fn open(path: &Path, cleaning: Cleaning) -> Result<Self> {
        let open = || {
            // Checked first, because opening a named pipe would wait for ever.
            let metadata = path.metadata()?;
            ensure!(metadata.is_file(), "it is not a file");
            let (file, length) = (File::open(path)?, metadata.len());
            let Some(bytes) = cleaned(Span::new(&file, length), cleaning)? else {
                return Ok(Self { path: path.to_owned(), file, length, _cleaned_copy: None });
            };
            let (file, copy) = scratch::file(&bytes)?.into_parts();
            let length = bytes.len() as u64;
            Ok(Self { path: copy.to_path_buf(), file, length, _cleaned_copy: Some(copy) })
        };
        open().with_context(|| format!("cannot read {}", short_path(path)))
    }

    pub fn span(&self) -> Span<'_> {
        Span::new(&self.file, self.length)
    }
}

/// `None` if the file is fine as it is.
fn cleaned(content: Span<'_>, cleaning: Cleaning) -> Result<Option<Vec<u8>>> {
    if cleaning == Cleaning::PastedText && content.length() <= PASTED_BYTES {
        let bytes = content.to_vec()?;
        if let Ok(decoded) = decode(bytes.clone()) {
            let (text, _) = clean_text(&decoded.text, false);
            let is_whole = !decoded.lossy || text.is_ascii();
            return Ok((is_whole && text.as_bytes() != bytes).then(|| text.into_bytes()));
        }
    }
    if decode_marked(&content.part(0, 4).to_vec()?).is_none() {
        return Ok(None);
    }
    decode_marked(&content.to_vec()?).transpose().map_err(|cause| anyhow!(cause))
}
