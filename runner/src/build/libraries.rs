//! The crates that a problem depends on, as cargo builds them: their sources, features and edges.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use judge_core::build::cargo::{Cargo, asks_for_the_judge, names_of};
use judge_core::build::machine::{self, MachineFault};
use judge_core::build::messages::{Message, name_and_version};
use judge_core::build::{Profile, Target, crates, freshness};
use messages::say;
use toml_edit::{DocumentMut, Item};

use crate::files::read_text;
use crate::problem::Problem;
use crate::rust_source::tokens::words;

#[derive(Default)]
pub struct Library {
    /// As Rust code spells it, unless a manifest renames it.
    pub name: String,
    pub package: String,
    pub version: String,
    pub is_published: bool,
    /// It is the problem's own `lib.rs`.
    pub is_own: bool,
    pub edition: String,
    pub features: Vec<String>,
    pub licence: Option<String>,
    pub folder: PathBuf,
    pub root_file: PathBuf,
    /// The file's name depends on the enabled features.
    pub artifact: PathBuf,
    /// What it has that only cargo can build.
    pub obstacle: Option<String>,
    pub dependencies: Edges,
    /// Their names and artifacts.
    pub linked: Vec<(String, PathBuf)>,
}

/// The name that a crate's code uses for each library, and that library's index.
pub type Edges = Vec<(String, usize)>;

/// An entry of a manifest's `[dependencies]`.
pub struct Dependency {
    pub key: String,
    pub package: String,
    /// `None` for one by path or from git.
    pub requirement: Option<String>,
}

/// What `manifest`, which is in `folder`, asks for. The harness is never part of a paste.
pub fn dependencies(manifest: &DocumentMut, folder: &Path) -> Vec<Dependency> {
    let targets = manifest.get("target").and_then(Item::as_table_like).into_iter();
    let owners = targets.flat_map(|table| table.iter()).map(|(_, owner)| owner);
    let tables =
        owners.chain([manifest.as_item()]).filter_map(|it| it.get("dependencies")?.as_table_like());
    let entries = tables.flat_map(|table| table.iter()).filter(|(key, _)| *key != "harness");
    let dependency = |(key, entry): (&str, &Item)| {
        let entry = inherited(entry, folder, ["dependencies", key]);
        let text = |key: &str| entry.get(key)?.as_str();
        let is_from_registry = text("path").is_none() && text("git").is_none();
        let requirement = if is_from_registry { entry.as_str().or(text("version")) } else { None };
        let package = text("package").unwrap_or(key).into();
        Dependency { key: key.into(), package, requirement: requirement.map(Into::into) }
    };
    entries.map(dependency).collect()
}

/// `entry`, or the one at `place` in the workspace's manifest if it says `workspace = true`.
fn inherited(entry: &Item, folder: &Path, place: [&str; 2]) -> Item {
    let look = |folder: &Path| {
        Some(manifest(folder)?.get("workspace")?.get(place[0])?.get(place[1])?.clone())
    };
    let shared = entry.get("workspace").and_then(|_| folder.ancestors().find_map(look));
    shared.unwrap_or_else(|| entry.clone())
}

fn manifest(folder: &Path) -> Option<DocumentMut> {
    read_text(&folder.join("Cargo.toml")).ok()?.parse().ok()
}

#[derive(Default)]
pub struct Libraries {
    pub all: Vec<Library>,
    /// Those that the problem names itself.
    pub direct: Edges,
    /// On the judge's crates that were added for them.
    pub notes: Vec<String>,
}

/// Every library of the problem. Its program need not compile.
pub fn libraries(problem: &Problem) -> Result<Libraries> {
    let lock = exec::lock(&problem.workspace.root.join("problems"))?;
    let mut cargo = Cargo::new(&problem.workspace);
    let targets = [(problem, Target::Solver)];
    let built = cargo.build_current(&targets, Profile::Checked, asks_for_the_judge(problem))?;
    if let Some((_, cause)) = cargo.broken.iter().find(|(name, _)| *name == problem.name) {
        bail!("{cause}");
    }
    let has_failed = |message: &Message| message.is_error() && !message.is_kind("bin");
    if built.messages.iter().any(has_failed) {
        // The problem's own library gets the judge's crates as its program does.
        let missing = crates::missing(problem, &built.failure());
        ensure!(
            !missing.is_empty(),
            say!(paste.library_does_not_compile, report = built.failure())
        );
        let note = crates::add(problem, &missing, &names_of(&cargo.broken))?
            .map_err(|cause| MachineFault::new(machine::NO_CRATE, cause))?;
        drop(lock);
        let mut found = libraries(&*problem.workspace.problem(&problem.name)?)?;
        found.notes.push(note);
        return Ok(found);
    }
    let own_manifest = Path::new("problems").join(&problem.name).join("Cargo.toml");
    let library = |message: &Message| {
        let target = message.target.as_ref()?;
        let id = &message.package_id;
        let (package, version) = name_and_version(id);
        let is_script = |other: &Message| other.package_id == *id && other.is_kind("custom-build");
        let script =
            built.messages.iter().any(is_script).then(|| say!(paste.build_script, package));
        let procedure =
            message.is_kind("proc-macro").then(|| say!(paste.procedural_macro, package));
        Some(Library {
            name: target.name.replace('-', "_"),
            package: package.into(),
            version: version.into(),
            is_published: !id.starts_with("path+") && !id.starts_with("git+"),
            is_own: message.manifest_path.as_ref()?.ends_with(&own_manifest),
            edition: target.edition.clone(),
            features: message.features.clone(),
            folder: message.manifest_path.as_ref()?.parent()?.into(),
            root_file: target.src_path.clone(),
            artifact: message.library()?.into(),
            obstacle: procedure.or(script),
            ..Library::default()
        })
    };
    let mut all = built.messages.iter().filter_map(library).collect_vec();
    // Cargo reports libraries in the order that they finish. Sort them, so that a paste is the same
    // each time.
    all.sort_by(|a, b| (&a.name, &a.artifact).cmp(&(&b.name, &b.artifact)));
    for index in 0..all.len() {
        let folder = all[index].folder.clone();
        let Some(manifest) = manifest(&folder) else { continue };
        let licence = manifest.get("package").and_then(|package| package.get("license"));
        let licence = licence.map(|entry| inherited(entry, &folder, ["package", "license"]));
        all[index].licence = licence.and_then(|entry| Some(entry.as_str()?.into()));
        all[index].dependencies = edges(&dependencies(&manifest, &folder), &all);
        let link = |(name, other): &(String, usize)| (name.clone(), all[*other].artifact.clone());
        all[index].linked = all[index].dependencies.iter().map(link).collect();
    }
    let mut direct = edges(&dependencies(&problem.manifest, &problem.folder), &all);
    if let Some((index, own)) = all.iter_mut().find_position(|it| it.is_own) {
        direct.push((own.name.clone(), index));
        // As in the rest of the user's code, what is behind a feature stays out of a paste.
        own.features.clear();
        own.licence = None;
        // It shares its manifest with the program, and may use few of the crates that are listed.
        let mut used = HashSet::new();
        for file in freshness::sources(&own.artifact, &problem.workspace.root) {
            used.extend(words(&read_text(&file).unwrap_or_default()));
        }
        own.dependencies.retain(|(name, _)| used.contains(name));
    }
    Ok(Libraries { all, direct, notes: Vec::new() })
}

/// The name by which the problem's program uses its own `lib.rs`, if it has one.
pub fn own_library(problem: &Problem) -> Option<String> {
    if !problem.folder.join("src/lib.rs").is_file() && !problem.manifest.contains_key("lib") {
        return None;
    }
    let name = problem.manifest_value("lib", "name").and_then(Item::as_str);
    Some(name.unwrap_or(problem.package()).replace('-', "_"))
}

/// An optional dependency that is turned off was not built, and so gets no edge.
fn edges(dependencies: &[Dependency], all: &[Library]) -> Edges {
    let edge = |Dependency { key, package, requirement }: &Dependency| {
        let wanted = requirement.as_deref().unwrap_or_default();
        let wanted = wanted.trim_start_matches(['^', '=', '~', '>', ' ']);
        let likeness = |(_, it): &(usize, &Library)| {
            let shared = it.version.split('.').zip(wanted.split('.')).take_while(|(a, b)| a == b);
            (it.is_published == requirement.is_some(), shared.count())
        };
        let (index, library) =
            all.iter().enumerate().filter(|(_, it)| it.package == *package).max_by_key(likeness)?;
        Some((if key == package { library.name.clone() } else { key.replace('-', "_") }, index))
    };
    dependencies.iter().filter_map(edge).unique().collect()
}
