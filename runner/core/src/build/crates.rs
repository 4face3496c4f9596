//! Gives a problem the judge's crates once it uses them. Listing them all from the start would make
//! every problem wait for regex to build.
//!
//! One dependency that cargo cannot get stops it for every problem. So an addition is first built in
//! a mirror of the workspace, and the user's files change only after that has worked.

use std::fs;

use anyhow::{Context, Result};
use exec::progress::Progress;
use exec::scratch;
use itertools::Itertools;
use messages::{message, say};
use toml_edit::{Array, DocumentMut, InlineTable, Item, table, value};

use super::cargo::Cargo;
use super::messages::Messages;
use super::mirror;
use crate::files::{read_text, replace, short_path, write_new};
use crate::problem::Problem;
use crate::problem::sites::Crate;

/// Those of the judge's crates that the compiler's `message` says are missing.
pub fn missing(problem: &Problem, message: &str) -> Vec<Crate> {
    let errors = message.lines().filter(|line| {
        ["E0432", "E0433", "E0463"].iter().any(|code| line.starts_with(&format!("error[{code}]")))
    });
    let names = errors
        .flat_map(|line| line.split('`').skip(1).step_by(2))
        .filter_map(|path| path.split("::").next())
        .collect_vec();
    let is_missing = |it: &Crate| {
        names.contains(&&*it.name()) && problem.manifest_value("dependencies", it.package).is_none()
    };
    problem.site().crates().filter(is_missing).collect()
}

/// Adds all of `crates` to the problem, or none. Cargo cannot load the problems that are `broken`.
/// Gives a note on what was added, or why nothing was.
pub fn add(problem: &Problem, crates: &[Crate], broken: &[&str]) -> Result<Result<String, String>> {
    let _progress = Progress::start(message!(build.adding_crate).text(), 0);
    let file = short_path(&problem.folder.join("Cargo.toml"));
    let wanted = listing(crates);
    let mut outcome = try_to_add(problem, crates, broken)?;
    if outcome.is_ok() {
        return Ok(Ok(say!(build.added_crates, crates = wanted, file)));
    }
    // The workspace's one lock may need a later version for another crate, or only that is downloaded.
    let unpinned = crates.iter().map(Crate::unpinned).collect_vec();
    if crates.iter().any(Crate::is_pinned) {
        outcome = try_to_add(problem, &unpinned, broken)?;
    }
    Ok(match outcome {
        Ok(()) => Ok(say!(build.added_other_versions, added = listing(&unpinned), file, wanted)),
        Err(complaint) => Err(say!(build.cannot_get_crates, crates = wanted, file, complaint)),
    })
}

pub fn listing(crates: &[Crate]) -> String {
    let mut names = crates.iter().map(|it| format!("{} {}", it.package, it.version));
    names.join(message!(build.crate_separator).text())
}

/// The crate's entry under `[dependencies]`.
pub fn manifest_entry(it: &Crate) -> Item {
    let requirement = format!("{}{}", if it.is_pinned() { "=" } else { "" }, it.version);
    if it.features.is_empty() {
        return value(requirement);
    }
    let mut entry = InlineTable::from_iter([("version", requirement)]);
    entry.insert("features", Array::from_iter(it.features.iter().copied()).into());
    value(entry)
}

/// The inner error is cargo's complaint.
fn try_to_add(problem: &Problem, crates: &[Crate], broken: &[&str]) -> Result<Result<(), String>> {
    let root = mirror::create(&problem.workspace, &[broken, &[&problem.name]].concat())?;
    mirror::add_problem(&root, problem, &manifest_with(problem, crates)?)?;
    let mut command = Cargo::in_mirror(&problem.workspace, &root).command("build");
    command.args(["--release", "--lib", "--package", problem.package()]);
    command.args(crates.iter().map(|it| format!("--package={}", it.spec())));
    let messages = Messages::read(&Cargo::output(&mut command)?);
    if crates.iter().any(|it| messages.library(&it.spec()).is_err()) {
        let real = problem.workspace.root.to_string_lossy();
        return Ok(Err(messages.complaint().replace(&*root.to_string_lossy(), &real)));
    }

    // The user may have saved the manifest during the download, so it is read again.
    let manifest = manifest_with(problem, crates)?;
    let lock = read_text(&root.join("Cargo.lock"))?;
    let manifest_path = problem.folder.join("Cargo.toml");
    let lock_path = problem.workspace.root.join("Cargo.lock");
    // The lock is written first. If the manifest is then not written, cargo drops the unused entry
    // without the network.
    let write = || {
        if fs::exists(&lock_path)? {
            replace(&lock_path, &lock)?;
        } else {
            write_new(&lock_path, lock.as_bytes())?;
        }
        replace(&manifest_path, &manifest)
    };
    scratch::uninterrupted(write)
        .with_context(|| say!(build.cannot_add_crate, path = short_path(&manifest_path)))?;
    Ok(Ok(()))
}

fn manifest_with(problem: &Problem, crates: &[Crate]) -> Result<String> {
    let mut manifest: DocumentMut = read_text(&problem.folder.join("Cargo.toml"))?.parse()?;
    let dependencies = manifest["dependencies"].or_insert(table()).as_table_like_mut();
    let dependencies = dependencies.context(message!(build.bad_dependencies))?;
    for it in crates {
        dependencies.entry(it.package).or_insert(manifest_entry(it));
    }
    Ok(manifest.to_string())
}
