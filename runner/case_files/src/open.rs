//! Opens a case's file byte for byte. A file with a byte-order mark is first copied as UTF-8.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use exec::{Span, scratch};
use messages::say;
use notation::encoding::{check_start, decode_marked, not_utf8};
use tempfile::TempPath;

pub struct CaseFile {
    /// Of the copy, if there is one.
    pub path: PathBuf,
    file: File,
    length: u64,
    _copy: Option<TempPath>,
}

impl CaseFile {
    pub fn open(path: &Path) -> Result<Self> {
        // Checked first, because opening a named pipe would wait for ever.
        let metadata = path.metadata()?;
        ensure!(metadata.is_file(), say!(problem.not_a_file));
        let file = File::open(path)?;
        let length = metadata.len();
        let stored = Self { path: path.to_owned(), file, length, _copy: None };
        if decode_marked(&stored.span().part(0, 4).to_vec()?).is_none() {
            return Ok(stored);
        }
        match decode_marked(&stored.span().to_vec()?) {
            Some(decoded) => Self::holding(&decoded.map_err(|cause| anyhow!(cause))?),
            None => Ok(stored),
        }
    }

    /// A scratch file, which lasts as long as the result.
    pub fn holding(bytes: &[u8]) -> Result<Self> {
        let (file, copy) = scratch::file(bytes)?.into_parts();
        Ok(Self { path: copy.to_path_buf(), file, length: bytes.len() as u64, _copy: Some(copy) })
    }

    pub fn span(&self) -> Span<'_> {
        Span::new(&self.file, self.length)
    }

    /// Why the file is not text, if it is not. It is read in parts, since it may be large.
    pub fn encoding_fault(&self) -> io::Result<Option<String>> {
        const PART_BYTES: u64 = 64 << 10;
        let mut checked = 0;
        while checked < self.length {
            let part = self.span().part(checked, PART_BYTES).to_vec()?;
            if checked == 0
                && let Err(cause) = check_start(&part)
            {
                return Ok(Some(cause));
            }
            // A character that the part's end cuts in two is whole at the start of the next part.
            let valid = str::from_utf8(&part).map_or_else(|error| error.valid_up_to(), str::len);
            if valid == 0 {
                return Ok(Some(not_utf8(&self.span().part(0, checked).to_vec()?)));
            }
            checked += valid as u64;
        }
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_checked_across_parts() {
        let _cleanup = exec::Cleanup::install().unwrap();
        let fault = |bytes: &[u8]| CaseFile::holding(bytes).unwrap().encoding_fault().unwrap();
        let text = "题目\n".repeat(30_000);
        assert_eq!(fault(text.as_bytes()), None);
        assert!(fault(&text.as_bytes()[..text.len() - 2]).unwrap().starts_with("line 30000:"));
        assert!(fault(b"1\0\n\0").unwrap().contains("UTF-16"));
    }
}
