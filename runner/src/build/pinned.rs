//! Builds a judge's crates for a paste, in the versions and with the features that the judge pins.
//!
//! They get a project and a lock of their own. The workspace's one lock serves all judges, and a
//! problem's manifest may ask for more than its judge has.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use judge_core::build::crates::manifest_entry;
use toml_edit::DocumentMut;

use crate::files::digest;
use crate::problem::Problem;
use crate::problem::sites::{Crate, RUSTC_VERSION};

/// The crates of which `num` is made. It has next to no code of its own.
const PARTS_OF_NUM: [&str; 6] =
    ["num-bigint", "num-complex", "num-integer", "num-iter", "num-rational", "num-traits"];

/// Gives the folder, in `parent`, of a project that depends on `crates`.
pub fn project(problem: &Problem, crates: &[Crate], parent: &Path) -> Result<PathBuf> {
    let mut manifest: DocumentMut = format!(
        "[package]\nname = 'judges-crates'\nedition = '2024'\nrust-version = '{RUSTC_VERSION}'\n\
         [lib]\npath = 'lib.rs'\n[workspace]\n[dependencies]\n"
    )
    .parse()?;
    for it in crates {
        manifest["dependencies"][it.package] = manifest_entry(it);
        if it.package == "num" && it.is_pinned() {
            for part in problem.site().crates().filter(|it| PARTS_OF_NUM.contains(&it.package)) {
                manifest["dependencies"][part.package] = manifest_entry(&part);
            }
        }
    }
    let manifest = manifest.to_string();
    let folder = parent.join(format!("crates-{}", digest(&manifest)));
    if fs::read_to_string(folder.join("Cargo.toml")).is_ok_and(|kept| kept == manifest) {
        return Ok(folder);
    }
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("lib.rs"), "")?;
    // What the workspace has locked is downloaded already, so the common crates need no network.
    if let Ok(lock) = fs::read(problem.workspace.root.join("Cargo.lock")) {
        fs::write(folder.join("Cargo.lock"), lock)?;
    }
    fs::write(folder.join("Cargo.toml"), manifest)?;
    Ok(folder)
}
