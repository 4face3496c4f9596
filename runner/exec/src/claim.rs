//! A temporary folder that a later run can tell from a leftover.
//!
//! Its owner holds a lock on it, which the system drops however the owner ends.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::system::{Lock, try_lock};

/// A user's folder may have a name like ours, but it has no such file.
const MARK: &str = ".judge-scratch";

pub struct Claim {
    folder: PathBuf,
    lock: Option<Lock>,
}

impl Claim {
    pub fn new(parent: &Path, prefix: &str) -> io::Result<Self> {
        let folder = TempDir::with_prefix_in(prefix, parent)?.keep();
        let claim = Self { lock: try_lock(&folder), folder };
        // The mark comes after the lock, so a folder that is in use never looks like a leftover.
        claim.mark()?;
        Ok(claim)
    }

    fn mark(&self) -> io::Result<()> {
        if self.lock.is_some() { fs::write(self.folder.join(MARK), "") } else { Ok(()) }
    }

    pub fn path(&self) -> &Path {
        &self.folder
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // On Windows, a file that is still open may keep the folder. A later run then removes it.
        if fs::remove_dir_all(&self.folder).is_err() {
            let _ = self.mark();
        }
    }
}

/// Removes the folders whose owners were killed. What cannot be removed stays.
pub fn remove_leftovers(parent: &Path, prefix: &str) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix)
            && entry.path().join(MARK).is_file()
            && let Some(lock) = try_lock(&entry.path())
        {
            drop(Claim { folder: entry.path(), lock: Some(lock) });
        }
    }
}
