//! The user's cache, which keeps what takes long to compile.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use exec::scratch::{self, Staging};
use messages::say;

use crate::files::{digest, entries};

pub fn folder() -> Option<PathBuf> {
    let named = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    let usual = if cfg!(windows) {
        env::var_os("LOCALAPPDATA").map(PathBuf::from)
    } else {
        env::home_dir().map(|home| home.join(".cache"))
    };
    Some(named.or(usual)?.join("judge"))
}

/// A folder in the cache's `part` that `build` has filled, now or in an earlier run with the same
/// `key`. `build` works in another folder, so its result must not depend on that folder's path.
pub fn cached(
    part: &str,
    key: impl Hash,
    build: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let cache = match folder().map(|cache| cache.join(part)) {
        Some(part) if fs::create_dir_all(&part).is_ok() => part,
        // Where there can be no cache, the folder lasts only for this run.
        _ => scratch::folder(&[])?,
    };
    Staging::remove_leftovers(&cache);
    let folder = cache.join(digest(key));
    // A cleaner of old files may leave the folder behind.
    let is_built = || entries(&folder).next().is_some();
    if !is_built() {
        let staged = Staging::new(&cache)?;
        build(staged.path())?;
        let kept = fs::rename(staged.path(), &folder);
        // Another run may have been quicker, which is as good.
        if !is_built() {
            kept.with_context(|| say!(tools.cannot_keep))?;
        }
    }
    Ok(folder)
}

/// Copies under a temporary name and then renames, so that no other run finds a partial file.
pub fn keep(built: &Path, cached: &Path) -> std::io::Result<()> {
    let cache = cached.parent().unwrap_or(cached);
    fs::create_dir_all(cache)?;
    Staging::remove_leftovers(cache);
    let staging = Staging::new(cache)?;
    let staged = staging.path().join("checker");
    fs::copy(built, &staged)?;
    fs::rename(staged, cached)
}
