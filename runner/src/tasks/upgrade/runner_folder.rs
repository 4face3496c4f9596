//! Replaces a workspace's harness with the one that `judge init` writes.

use std::fs;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use messages::{message, say};
use toml_edit::{DocumentMut, InlineTable, value};

use super::{Originals, Step};
use crate::files::{STAGED, create_parent, leftovers, read_text};
use crate::problem::{Workspace, members};
use crate::scaffold::workspace::{harness_files, makefile, write_members};

/// The pattern that `init` of release 2 wrote for the crates in both `problems` and `runner`.
const OLD_MEMBERS: &str = "[pr][ru][on][bn]*/*/src/..";

pub fn replace(workspace: &Workspace, originals: &Originals, steps: &mut Vec<Step>) -> Result<()> {
    let root = &workspace.root;
    // A clone's own judge is built with its harness, and git brings both.
    let is_clone = root.join("runner/src").is_dir();
    if !root.join("runner").is_dir() || (is_clone && !workspace.has_outdated_harness()) {
        return Ok(());
    }
    let _no_build = exec::lock(&root.join("problems"))?;
    for file in leftovers(root) {
        let _ = fs::remove_file(file);
    }

    let manifest = root.join("Cargo.toml");
    let old = read_text(&manifest)?;
    if let Some(new) =
        upgraded_manifest(&old).with_context(|| say!(common.cannot_read, path = "Cargo.toml"))?
    {
        originals.rewrite(&manifest, &new)?;
        steps.push(Step::Manifest);
    }
    let make = root.join("Makefile");
    if is_clone && read_text(&make).is_ok_and(|text| text.contains("cargo judge")) {
        originals.rewrite(&make, &makefile())?;
        steps.push(Step::Makefile);
    }

    let files = harness_files()?;
    if !files.iter().all(|file| is_current(root, file)) {
        exec::scratch::uninterrupted(|| swap(root, &files, originals))?;
        steps.push(Step::Harness);
    }
    Ok(())
}

fn is_current(root: &Path, (path, text): &(&str, String)) -> bool {
    read_text(&root.join(path)).is_ok_and(|stored| stored.lines().eq(text.lines()))
}

/// The old `harness` is moved away first, and the new one is put in place last. Until then, every
/// command asks for an upgrade.
fn swap(root: &Path, files: &[(&str, String)], originals: &Originals) -> io::Result<()> {
    let stage = originals.folder.join(format!("{STAGED}runner"));
    let _ = fs::remove_dir_all(&stage);
    for (path, text) in files {
        let path = stage.join(path);
        create_parent(&path)?;
        fs::write(path, text)?;
    }
    // A run that was killed may have put the new `notation` in place, and that is no original.
    let mut crates = vec!["runner/harness"];
    let mut notation = files.iter().filter(|(path, _)| path.starts_with("runner/notation/"));
    if !notation.all(|file| is_current(root, file)) {
        crates.push("runner/notation");
    }
    for path in &crates {
        originals.take(&root.join(path))?;
    }
    for path in crates.iter().rev() {
        fs::rename(stage.join(path), root.join(path))?;
    }
    fs::remove_dir_all(stage)
}

/// Adds what the harness needs, and keeps all that the user has added. `None` if nothing changes.
fn upgraded_manifest(text: &str) -> Result<Option<String>> {
    let mut manifest: DocumentMut = text.parse()?;
    let before = manifest.to_string();
    let start = members::start(&manifest).to_owned();
    let workspace = manifest.get_mut("workspace").and_then(|item| item.as_table_mut());
    let workspace = workspace.context(message!(commands.no_workspace_table))?;

    let dependencies = workspace.entry("dependencies").or_insert(toml_edit::table());
    if let Some(dependencies) = dependencies.as_table_like_mut() {
        let notation = InlineTable::from_iter([("path", "runner/notation")]);
        dependencies.entry("notation").or_insert(value(notation));
    }
    let old = format!("{start}{OLD_MEMBERS}");
    let listed = workspace.get("members").and_then(|item| item.as_array()).into_iter().flatten();
    let (known, own): (Vec<_>, Vec<_>) =
        listed.filter_map(|it| it.as_str()).map(String::from).partition(|member| *member == old);
    if !known.is_empty() {
        write_members(workspace, &start, own);
    }
    let after = manifest.to_string();
    Ok((after != before).then_some(after))
}
