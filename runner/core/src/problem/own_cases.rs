//! Finds and opens a problem's own cases.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use case_files::{Case, CaseFile};
use messages::{say, sentences};

use super::cases::{self, open_exact};
use super::legacy::{self, Tidied};
use super::{EXACT_FORMAT, Problem};
use crate::files::{real_path, short_path};
use crate::text::{listing, titled, with_stdin};

impl Problem {
    pub fn stored_cases(&self) -> Result<Vec<Case>> {
        let cases = cases::find(&self.data_folder)?;
        if !cases.is_empty() {
            return Ok(cases);
        }
        let folder = short_path(&self.data_folder);
        let add = with_stdin(&format!("judge add {}", self.name), "example");
        match &case_files::skipped(&self.data_folder)[..] {
            [] => bail!(say!(problem.none_stored, folder, add)),
            names => bail!(say!(problem.none_stored_but, folder, add, skipped = listing(names))),
        }
    }

    /// Opens an input or an answer for this problem. One that `judge upgrade` has to convert
    /// first is an error.
    pub fn open_case(&self, path: &Path) -> Result<CaseFile> {
        let file = open_exact(path)?;
        if self.is_leetcode() {
            let Some(cause) = file.encoding_fault()? else { return Ok(file) };
            let name = short_path(path);
            ensure!(!self.stores(path), say!(problem.stored_encoding, path = name, cause));
            bail!(titled(name, cause));
        }
        if self.has_exact_cases() || !self.stores(path) {
            return Ok(file);
        }
        match legacy::tidy_file(file.span())? {
            Tidied::Same => Ok(file),
            Tidied::LineEnds(text) => CaseFile::holding(text.as_bytes()),
            Tidied::Changed(_) => {
                let path = short_path(path);
                let cause = match file.encoding_fault()? {
                    Some(_) => say!(problem.old_case_not_utf8, path),
                    None => say!(problem.old_case_is_pasted, path),
                };
                bail!(sentences([cause, say!(problem.convert_old_case, format = EXACT_FORMAT)]))
            }
        }
    }

    /// Whether `path` is one of the problem's own files, however it is spelled.
    fn stores(&self, path: &Path) -> bool {
        let folder = path.parent().and_then(|folder| real_path(folder).ok());
        folder.is_some() && folder == real_path(&self.data_folder).ok()
    }
}
