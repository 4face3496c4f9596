//! What a confined rustc needs to compile a stranger's solution, which cargo must never see.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use judge_core::build::cargo::Cargo;
use judge_core::build::messages::{Message, Messages, name_and_version};
use judge_core::build::stack;
use messages::say;

use super::compiler::Compiler;
use super::rustc::{Rustc, extern_flag};
use crate::files::executable;
use crate::problem::Problem;
use crate::problem::sites::Crate;

/// The workspace's own crates that a driver links.
const HARNESS: [&str; 2] = ["harness", "notation"];

pub struct Toolchain {
    /// The real one, and not rustup's proxy.
    pub rustc: PathBuf,
    pub folders: Vec<PathBuf>,
    /// They link the libraries.
    pub flags: Vec<OsString>,
}

pub fn rustc_version(problem: &Problem) -> Result<String> {
    Ok(Compiler::find(&problem.workspace.root)?.version)
}

/// Builds `crates`, and the harness for a LeetCode problem, and copies them into `libraries`.
/// Where they are built, the user's own code is too.
pub fn toolchain(problem: &Problem, crates: &[Crate], libraries: &Path) -> Result<Toolchain> {
    let _lock = exec::lock(&problem.workspace.root.join("problems"))?;
    let rustc = Rustc::find(&mut Cargo::new(&problem.workspace))?;
    let mut flags = vec![OsString::from_iter(["-Ldependency=".as_ref(), libraries.as_os_str()])];
    flags.extend(stack::rustc_flag(&rustc.compiler.host).map(OsString::from));
    fs::create_dir_all(libraries)?;
    let mut link = |messages: &Messages, specs: Vec<String>| -> Result<()> {
        copy_libraries(messages, libraries)?;
        for spec in specs {
            let (name, file) = messages.library(&spec)?;
            flags.push(extern_flag(name, &libraries.join(file.file_name().unwrap_or_default())));
        }
        Ok(())
    };
    if !crates.is_empty() {
        link(&rustc.pinned_build(problem, crates)?, crates.iter().map(Crate::spec).collect_vec())?;
    }
    if problem.is_leetcode() {
        link(&rustc.crate_build(problem, "harness")?, vec!["harness".into()])?;
    }
    let sysroot = rustc.compiler.sysroot().with_context(|| say!(paste.no_sysroot))?;
    let real = sysroot.join("bin").join(executable("rustc"));
    let rustc = if real.is_file() { real } else { rustc.compiler.path };
    Ok(Toolchain { folders: vec![rustc.clone(), sysroot.join("lib")], rustc, flags })
}

fn copy_libraries(messages: &Messages, folder: &Path) -> Result<()> {
    let is_public = |message: &&Message| {
        let id = &message.package_id;
        let is_users = id.starts_with("path+") || id.starts_with("git+");
        message.library().is_some() && (!is_users || HARNESS.contains(&name_and_version(id).0))
    };
    for file in messages.messages.iter().filter(is_public).flat_map(|message| &message.filenames) {
        if let Some(name) = file.file_name().filter(|_| file.is_file()) {
            fs::copy(file, folder.join(name)).with_context(|| say!(paste.cannot_copy_library))?;
        }
    }
    Ok(())
}
