//! Test data that was unpacked from a zip.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use messages::say;
use tempfile::TempDir;

use super::config::CONFIG_FILE;
use super::testlib::HEADER;
use crate::files::short_path;
use crate::text::{escape, listing};

/// A zip's files in scratch space, for as long as this is kept.
pub struct Archive {
    pub zip: PathBuf,
    /// The top of the zip, or the one folder that holds everything.
    pub folder: PathBuf,
    pub top: PathBuf,
    /// Its problem.toml files. Those can name commands, so they are never unpacked.
    pub settings: Vec<PathBuf>,
    pub scratch: TempDir,
}

impl Archive {
    /// Names the settings in the zip, if it has any.
    pub fn warning(&self) -> Option<String> {
        let names = self.settings.iter().map(|file| escape(&short_path(file))).collect_vec();
        (!names.is_empty()).then(|| {
            say!(problem.settings_in_zip, names = listing(&names), config_file = CONFIG_FILE)
        })
    }

    /// The name that an unpacked `file` has in the zip.
    pub fn member<'a>(&self, file: &'a Path) -> Option<&'a Path> {
        file.strip_prefix(&self.top).ok()
    }

    /// The zip's own testlib.h: beside the `cases`, or in a folder above them.
    pub fn testlib(&self, cases: &Path) -> Option<PathBuf> {
        let folders = cases.ancestors().take_while(|folder| folder.starts_with(&self.top));
        folders.map(|folder| folder.join(HEADER)).find(|header| header.is_file())
    }

    /// Luogu's checkers expect testlib.h, which its zips lack. The first in `folders` is copied
    /// beside the checker of `cases`.
    pub fn lend_testlib(&self, cases: &Path, folders: &[PathBuf]) {
        let folders = self.zip.parent().into_iter().chain(folders.iter().map(|it| &**it));
        let headers = self.testlib(cases).into_iter().chain(folders.map(|it| it.join(HEADER)));
        let lent = cases.with_file_name(HEADER);
        if lent.exists() {
            return;
        }
        for header in headers {
            if fs::copy(header, &lent).is_ok() {
                return;
            }
        }
    }
}
