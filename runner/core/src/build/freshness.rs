//! Makes sure that the code on disk is what gets judged.
//!
//! Cargo goes by modification times, so it misses an older file that is moved or restored over a
//! newer one. Each artifact therefore gets a stamp: a hash of its sources' contents.

use std::collections::HashMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};

use super::messages::Messages;
use super::target::Profile;
use crate::files::hash;

/// The files that cargo or rustc lists beside an artifact.
pub fn sources(artifact: &Path, root: &Path) -> Vec<PathBuf> {
    let name = artifact.file_name().unwrap_or_default().to_string_lossy();
    let name =
        name.strip_prefix("lib").and_then(|name| name.strip_suffix(".rlib")).unwrap_or(&name);
    let name = name.strip_suffix(EXE_SUFFIX).unwrap_or(name);
    let rules =
        fs::read_to_string(artifact.with_file_name(format!("{name}.d"))).unwrap_or_default();
    let (_, files) =
        rules.lines().next().and_then(|rule| rule.split_once(": ")).unwrap_or_default();
    let files = files.replace("\\ ", "\0");
    files.split_whitespace().map(|file| root.join(file.replace('\0', " "))).collect()
}

/// Stamps what cargo has just built. Gives the packages that it wrongly took to be up to date.
pub fn stale_packages(messages: &Messages, profile: Profile, root: &Path) -> Vec<String> {
    let mut contents: HashMap<PathBuf, u64> = HashMap::new();
    let mut stale = Vec::new();
    for (package, artifact, is_reused) in messages.local_artifacts() {
        let hash_of = |file: PathBuf| {
            *contents.entry(file).or_insert_with_key(|file| hash(fs::read(file).ok()))
        };
        let files: Vec<u64> = sources(artifact, root).into_iter().map(hash_of).collect();
        // The modification time shows whether cargo has rebuilt the artifact outside the runner.
        let stamp =
            hash((files, artifact.metadata().and_then(|data| data.modified()).ok())).to_string();
        // A program has one name in all profiles, where a library has a hash in its name.
        let is_library = artifact.extension().is_some_and(|end| end != "exe");
        let extension = if is_library { "stamp".into() } else { format!("{profile:?}-stamp") };
        let place = artifact.with_extension(extension);
        if !is_reused || (is_ours(package) && !place.exists()) {
            let _ = fs::write(place, stamp);
        } else if fs::read_to_string(place).ok() != Some(stamp) {
            stale.push(package.to_owned());
        }
    }
    stale
}

/// The Makefile builds these before there is a judge to stamp them. Users do not edit them.
fn is_ours(package_id: &str) -> bool {
    ["/runner/harness#", "/runner/notation#"].iter().any(|end| package_id.contains(end))
}
