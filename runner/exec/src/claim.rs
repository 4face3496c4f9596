//! A temporary folder that a later run can tell from a leftover.
//!
//! Its owner holds a lock on it, which the system drops however the owner ends.

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

use crate::system::{Lock, try_lock};

/// A user's folder may have a name like ours, but it has no such file.
const MARK: &str = ".judge-scratch";

pub struct Claim {
    /// It is first, so that it is removed before the lock is dropped.
    folder: TempDir,
    _lock: Option<Lock>,
}

impl Claim {
    pub fn new(parent: &Path, prefix: &str) -> io::Result<Self> {
        let folder = TempDir::with_prefix_in(prefix, parent)?;
        let lock = try_lock(folder.path());
        // The mark comes after the lock, so a folder that is in use never looks like a leftover.
        if lock.is_some() {
            fs::write(folder.path().join(MARK), "")?;
        }
        Ok(Self { folder, _lock: lock })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Removes the folders whose owners were killed. What cannot be removed stays.
pub fn remove_leftovers(parent: &Path, prefix: &str) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix)
            && entry.path().join(MARK).is_file()
            && let Some(_lock) = try_lock(&entry.path())
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
