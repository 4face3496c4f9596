//! Finds and opens a problem's own cases.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use case_files::{Case, CaseFile};

use super::cases::{self, open_exact};
use super::legacy::{self, Tidied};
use super::{EXACT_FORMAT, Problem};
use crate::files::{real_path, short_path};
use crate::text::with_stdin;

impl Problem {
    pub fn stored_cases(&self) -> Result<Vec<Case>> {
        let cases = cases::find(&self.data_folder)?;
        let name = &self.name;
        let folder = short_path(&self.data_folder) + &cases::skipped_remark(&self.data_folder);
        let add = with_stdin(&format!("judge add {name}"), "example");
        ensure!(!cases.is_empty(), "no cases in {folder}: add one with `{add}`");
        Ok(cases)
    }

    /// Opens an input or an answer for this problem. One that `judge upgrade` has to convert
    /// first is an error.
    pub fn open_case(&self, path: &Path) -> Result<CaseFile> {
        let file = open_exact(path)?;
        if self.is_leetcode() {
            let Some(cause) = file.encoding_fault()? else { return Ok(file) };
            let advice = if self.stores(path) { ", or run `judge upgrade`" } else { "" };
            bail!("{}: {cause}{advice}", short_path(path));
        }
        if self.has_exact_cases() || !self.stores(path) {
            return Ok(file);
        }
        match legacy::tidy_file(file.span())? {
            Tidied::Same => Ok(file),
            Tidied::LineEnds(text) => CaseFile::holding(text.as_bytes()),
            Tidied::Changed(_) => {
                let cause = match file.encoding_fault()? {
                    Some(_) => "is not UTF-8",
                    None => "has a heading or look-alike characters, as pasted text has",
                };
                bail!(
                    "{} {cause}. Run `judge upgrade` to convert it. If it is the judge's own data, \
                     set `format = {EXACT_FORMAT}` in problem.toml instead",
                    short_path(path)
                )
            }
        }
    }

    /// Whether `path` is one of the problem's own files, however it is spelled.
    fn stores(&self, path: &Path) -> bool {
        let folder = path.parent().and_then(|folder| real_path(folder).ok());
        folder.is_some() && folder == real_path(&self.data_folder).ok()
    }
}
