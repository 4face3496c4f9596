//! Which names a problem or an approach may take.

use anyhow::{Result, bail, ensure};

use crate::user_file::read_text;
use crate::workspace::Workspace;

/// Rust's own crates, this workspace's, and folders that cargo puts beside the binaries.
const RESERVED: [&str; 13] = [
    "alloc",
    "build",
    "core",
    "deps",
    "examples",
    "gen",
    "harness",
    "incremental",
    "judge",
    "proc_macro",
    "runner",
    "std",
    "test",
];

fn check_spelling(kind: &str, name: &str, marks: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || marks.contains(c);
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase())
            && name.chars().all(is_allowed)
            && name.len() <= 64,
        "{name:?} is not a valid {kind} name: use up to 64 of a-z, 0-9 and {marks}, starting with a letter"
    );
    let as_crate = name.replace('-', "_");
    let is_keyword = syn::parse_str::<syn::Ident>(&as_crate).is_err();
    ensure!(
        !is_keyword && !RESERVED.contains(&as_crate.as_str()),
        "the name {name} is reserved; choose another"
    );
    Ok(())
}

pub fn check_approach(name: &str) -> Result<()> {
    let is_taken = ["main", "lib", "itertools", "proconio"].contains(&name);
    ensure!(!is_taken, "the name {name} is reserved; choose another");
    check_spelling("approach", name, "_")
}

pub fn check_problem(workspace: &Workspace, name: &str) -> Result<()> {
    check_spelling("problem", name, "_-")?;
    for folder in [workspace.crate_folder(name), workspace.data_folder(name)] {
        if folder.symlink_metadata().is_ok() {
            let title = workspace.problem(name).ok().and_then(|problem| problem.config.title);
            let owner =
                title.map_or(crate::terminal::short_path(&folder), |title| format!("{title:?}"));
            bail!("the name {name} is taken by {owner}; give another, as in `judge new {name}b`");
        }
    }
    ensure!(
        !is_package(workspace, name),
        "the name {name} is taken by a package in Cargo.lock; choose another"
    );
    Ok(())
}

/// A second package of one name would stop every build, or make `cargo run -p` ambiguous.
fn is_package(workspace: &Workspace, name: &str) -> bool {
    let lock = read_text(&workspace.root.join("Cargo.lock")).unwrap_or_default();
    let line = format!("name = \"{name}\"");
    lock.split("[[package]]").filter(|entry| entry.lines().any(|other| other == line)).any(
        |entry| {
            // An entry without a source may be left from a problem that has been deleted.
            let mut folders = workspace.problem_names().unwrap_or_default().into_iter();
            entry.contains("\nsource = ")
                || folders
                    .any(|folder| workspace.problem(&folder).is_ok_and(|p| p.package() == name))
        },
    )
}
