//! Where the folder is. That is a path of this machine, so git must not take it.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use messages::{explained, say};

use crate::files::{read_text, real_path, short_path};
use crate::problem::{Workspace, local};

const FILE: &str = "references";

fn file(workspace: &Workspace) -> PathBuf {
    local::path(workspace, FILE)
}

pub fn read(workspace: &Workspace) -> Result<Option<PathBuf>> {
    let file = file(workspace);
    if !file.exists() {
        return Ok(None);
    }
    let text = read_text(&file)?;
    let line = text.trim_end_matches(['\r', '\n']);
    if line.is_empty() {
        return Ok(None);
    }
    let moved = |error| anyhow!(say!(tools.folder_moved, error = explained(&error)));
    checked(&workspace.root.join(line)).map(Some).map_err(moved)
}

pub fn write(workspace: &Workspace, folder: &Path) -> Result<()> {
    let folder = checked(folder)?;
    let Some(line) = folder.to_str().filter(|path| !path.contains(['\r', '\n'])) else {
        bail!(say!(tools.odd_folder_name, path = folder.display()));
    };
    local::write(workspace, FILE, &format!("{line}\n"))
        .with_context(|| say!(common.cannot_write, path = short_path(&file(workspace))))
}

/// Also says whether there was a folder to forget.
pub fn forget(workspace: &Workspace) -> Result<bool> {
    let file = file(workspace);
    let failure = || say!(common.cannot_remove, path = short_path(&file));
    match fs::remove_file(&file) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        removed => removed.map(|()| true).with_context(failure),
    }
}

/// The real path of a folder that can be read.
fn checked(folder: &Path) -> Result<PathBuf> {
    let place = folder.display();
    let real = match real_path(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!(say!(tools.no_folder, place)),
        real => real.with_context(|| say!(tools.cannot_read_folder, place))?,
    };
    ensure!(real.is_dir(), say!(tools.not_a_folder, place));
    fs::read_dir(&real).with_context(|| say!(tools.cannot_read_folder, place))?;
    Ok(real)
}
