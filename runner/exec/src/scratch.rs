//! Temporary files. They are removed when the runner ends, even by a signal. If it is killed
//! outright, the next run removes them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use anyhow::{Context, Result};
use messages::message;
use tempfile::{NamedTempFile, TempDir};

use crate::claim::{self, Claim};

const SCRATCH_PREFIX: &str = "judge-";
const STAGING_PREFIX: &str = "staged-";

struct Folders {
    scratch: Option<Claim>,
    staging: Vec<Claim>,
}

static FOLDERS: Mutex<Folders> = Mutex::new(Folders { scratch: None, staging: Vec::new() });

fn lock() -> MutexGuard<'static, Folders> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes the folders. No other is made for as long as the result is kept.
pub fn remove() -> impl Sized {
    let mut folders = lock();
    folders.scratch = None;
    folders.staging.clear();
    folders
}

pub(crate) fn remove_leftovers() {
    claim::remove_leftovers(&env::temp_dir(), SCRATCH_PREFIX);
}

/// Runs a step that a signal must not cut in half.
pub fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    let _lock = lock();
    step()
}

fn inside<T>(create: impl FnOnce(&Path) -> io::Result<T>) -> Result<T> {
    let slot = &mut lock().scratch;
    let folder = slot.take().map_or_else(|| Claim::new(&env::temp_dir(), SCRATCH_PREFIX), Ok);
    let created = folder.and_then(|folder| create(slot.insert(folder).path()));
    created.context(message!(running.cannot_create_scratch))
}

pub fn file(content: &[u8]) -> Result<NamedTempFile> {
    let mut file = inside(|folder| NamedTempFile::new_in(folder))?;
    file.write_all(content).context(message!(running.cannot_write_scratch))?;
    Ok(file)
}

/// A new folder, which is removed when this is dropped.
pub fn empty_folder(prefix: &str) -> Result<TempDir> {
    inside(|scratch| TempDir::with_prefix_in(prefix, scratch))
}

/// A new folder that holds `files`, and lasts until the runner ends.
pub fn folder(files: &[(&str, &str)]) -> Result<PathBuf> {
    inside(|scratch| {
        let folder = TempDir::new_in(scratch)?.keep();
        files.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
        Ok(folder)
    })
}

/// An empty folder inside a cache, from which finished work is renamed to its place.
pub struct Staging(PathBuf);

impl Staging {
    pub fn new(cache: &Path) -> io::Result<Self> {
        let mut folders = lock();
        let claim = Claim::new(cache, STAGING_PREFIX)?;
        // One level down, so that the work does not take the claim's mark with it.
        let work = claim.path().join("work");
        fs::create_dir(&work)?;
        folders.staging.push(claim);
        Ok(Self(work))
    }

    pub fn remove_leftovers(cache: &Path) {
        claim::remove_leftovers(cache, STAGING_PREFIX);
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        lock().staging.retain(|claim| !self.0.starts_with(claim.path()));
    }
}
