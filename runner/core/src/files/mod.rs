//! Reads and writes the user's own files. None is ever left half written.

mod place;
mod text;
mod toml;

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

pub use place::{UNPACKED, cannot_read, executable, is_refused_name, located, short_path, slashed};
pub use text::read_text;
pub use toml::{read_toml, toml_error};

// On Windows, std's own starts with `\\?\`, which equals no other path and which compilers refuse.
#[cfg(windows)]
pub use dunce::canonicalize as real_path;
#[cfg(not(windows))]
pub use std::fs::canonicalize as real_path;

/// The prefix of the temporary name that a file or a folder has while it is being written.
pub const STAGED: &str = ".judge-new-";

/// A folder that cannot be read has none.
pub fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// The files at any depth, in order. A folder whose name `is_skipped` is not entered.
pub fn files_below(folder: &Path, is_skipped: fn(&str) -> bool) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in entries(folder).filter(|it| !is_skipped(&it.file_name().to_string_lossy())) {
        match entry.file_type() {
            Ok(kind) if kind.is_dir() => files.extend(files_below(&entry.path(), is_skipped)),
            _ => files.push(entry.path()),
        }
    }
    files.sort();
    files
}

pub fn is_rust(file: &Path) -> bool {
    file.extension().is_some_and(|end| end == "rs")
}

/// The same in every run, so a file may keep it to notice a change.
pub fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}

/// The name of a file that is kept under `key`.
pub fn digest(key: impl Hash) -> String {
    format!("{:016x}", hash(key))
}

/// Makes the folders above `path`.
pub fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// A hidden file beside `path`, with the permissions of any new file.
fn staged(path: &Path, mut content: impl Read) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(path);
    let mut file =
        Builder::new().prefix(STAGED).make_in(folder, |path| fs::File::create_new(path))?;
    io::copy(&mut content, file.as_file_mut()).map(|_| file)
}

/// Writes a whole file or none, and never over another.
pub fn write_new(path: &Path, content: impl Read) -> io::Result<()> {
    Ok(staged(path, content)?.persist_noclobber(path).map(drop)?)
}

/// At every moment the file is either the old text or the new.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    let path = real_path(path)?;
    let new = staged(&path, text.as_bytes())?;
    new.as_file().set_permissions(path.metadata()?.permissions())?;
    Ok(new.persist(path).map(drop)?)
}

/// For the runner's own files. A link at `path` is replaced, and not followed.
pub fn write_over(path: &Path, text: &str) -> io::Result<()> {
    Ok(staged(path, text.as_bytes())?.persist(path).map(drop)?)
}

/// What a killed command left staged in `folder`. The caller holds the lock for writing there.
pub fn leftovers(folder: &Path) -> Vec<PathBuf> {
    let staged = entries(folder).filter(|it| it.file_name().to_string_lossy().starts_with(STAGED));
    staged.map(|entry| entry.path()).collect()
}
