//! A workspace made of links to the real one, in which cargo changes none of the user's files.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;
use exec::{scratch, symlink};

use super::copies;
use crate::files::entries;
use crate::problem::{Problem, Workspace};

/// On Windows, few users may make links. There the mirror has copies of what cargo may read.
pub const IS_A_COPY: bool = cfg!(windows);

/// Gives the root of a mirror with a `Cargo.lock` of its own, and without the problems `left_out`.
pub fn create(workspace: &Workspace, left_out: &[&str]) -> Result<PathBuf> {
    // A library's path may lead out of the workspace, so the folders above it are mirrored too.
    let mut real = PathBuf::new();
    let mut root = scratch::folder(&[])?;
    for step in workspace.root.components() {
        if let Component::Normal(name) = step {
            if !IS_A_COPY {
                link_entries(&real, &root, &[name])?;
            }
            root.push(name);
        }
        real.push(step);
    }
    link_entries(&real, &root, &["problems", "Cargo.lock"])?;
    if real.join("Cargo.lock").exists() {
        fs::write(root.join("Cargo.lock"), fs::read(real.join("Cargo.lock"))?)?;
    }
    link_entries(&real.join("problems"), &root.join("problems"), left_out)?;
    Ok(root)
}

/// Puts `problem`, which was left out, into the mirror at `root` with another manifest.
pub fn add_problem(root: &Path, problem: &Problem, manifest: &str) -> Result<()> {
    let folder = root.join("problems").join(&problem.name);
    link_entries(&problem.folder, &folder, &["Cargo.toml"])?;
    if IS_A_COPY {
        copies::copy_libraries(&problem.folder.join("Cargo.toml"), &folder.join("Cargo.toml"))?;
    }
    Ok(fs::write(folder.join("Cargo.toml"), manifest)?)
}

fn link_entries(real: &Path, mirror: &Path, left_out: &[impl AsRef<Path>]) -> Result<()> {
    fs::create_dir_all(mirror)?;
    for entry in entries(real) {
        let name = entry.file_name();
        if left_out.iter().all(|it| it.as_ref() != name) {
            if IS_A_COPY {
                copies::copy(&entry.path(), &mirror.join(name))?;
            } else {
                symlink(entry.path(), mirror.join(name))?;
            }
        }
    }
    Ok(())
}
