//! Where the folder is. That is a path of this machine, so git must not take it.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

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
    match checked(&workspace.root.join(line)) {
        Ok(folder) => Ok(Some(folder)),
        Err(error) => bail!(
            "{error:#}. If the folder has moved, run `judge references DIR` again. \
             `judge references --off` forgets it"
        ),
    }
}

pub fn write(workspace: &Workspace, folder: &Path) -> Result<()> {
    let folder = checked(folder)?;
    let Some(line) = folder.to_str().filter(|path| !path.contains(['\r', '\n'])) else {
        bail!("the path {} must be one line of UTF-8; rename the folder", folder.display());
    };
    local::write(workspace, FILE, &format!("{line}\n"))
        .with_context(|| format!("cannot write {}", short_path(&file(workspace))))
}

/// Also says whether there was a folder to forget.
pub fn forget(workspace: &Workspace) -> Result<bool> {
    let file = file(workspace);
    match fs::remove_file(&file) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error).with_context(|| format!("cannot remove {}", short_path(&file))),
    }
}

/// The real path of a folder that can be read.
fn checked(folder: &Path) -> Result<PathBuf> {
    let place = folder.display();
    let real = match real_path(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!("there is no folder {place}"),
        real => real.with_context(|| format!("cannot read the folder {place}"))?,
    };
    ensure!(real.is_dir(), "{place} is a file, and references are kept in a folder");
    fs::read_dir(&real).with_context(|| format!("cannot read the folder {place}"))?;
    Ok(real)
}
