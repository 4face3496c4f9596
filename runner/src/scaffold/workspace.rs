//! A new workspace: this one without its problems, and with only the part of `runner` that problems link.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use exec::scratch;
use messages::{Message, say};
use toml_edit::{Array, DocumentMut, Item, Table, table, value};

use super::comments::translated;
use crate::files::{create_parent, real_path, short_path, slashed, write_new};
use crate::problem::members;
use crate::text::posix_word;

/// Paths and texts, which build.rs gathers.
const SHIPPED: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

const README: Message =
    Message { english: include_str!("workspace.md"), chinese: include_str!("workspace.zh.md") };

const SETTINGS: [(&str, &str); 3] = [
    (".gitignore", "/target\n.judge-new-*\n"),
    (".gitattributes", GIT_ATTRIBUTES),
    ("runner/LICENSE", include_str!("../../../LICENSE")),
];

const GIT_ATTRIBUTES: &str = "# Code has LF on every system.\n* text=auto eol=lf\n\
                              # Cases are compared byte for byte.\njudge-data/** -text\n";

/// Each crate has its own, so that they hold for nothing of the user's.
const RUSTFMT_FILES: [&str; 2] = ["runner/harness/.rustfmt.toml", "runner/notation/.rustfmt.toml"];
const NO_FORMATTING: &str =
    "# `judge upgrade` keeps this crate up to date.\ndisable_all_formatting = true\n";

const JUDGES_CRATES: &str = r#"
# Judges have these. Listed here, they are locked and fetched for a solution that needs them.
[dev-dependencies]
ac-library-rs = "0.2"
itertools.workspace = true
proconio = { workspace = true, features = ["derive"] }
rand = "0.8"
regex = "1"
"#;

pub fn init(folder: &Path) -> Result<()> {
    let place = short_path(folder);
    let existed = folder.exists();
    let is_empty = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => true,
        entries => entries.with_context(|| say!(scaffold.not_a_folder, place))?.next().is_none(),
    };
    ensure!(is_empty, say!(scaffold.not_empty, place));
    let mut files = vec![("Makefile", makefile()), (".cargo/config.toml", cargo_config()?)];
    files.push(("README.md", README.to_string()));
    files.extend(SETTINGS.map(|(path, text)| (path, translated(text))));
    files.extend(shipped_files()?);
    let folders = ["problems", "judge-data", "runner", ".cargo"].map(|name| folder.join(name));
    let write = || {
        folders.iter().try_for_each(fs::create_dir_all)?;
        files.iter().try_for_each(|(path, text)| {
            let path = folder.join(path);
            create_parent(&path)?;
            write_new(&path, text.as_bytes())
        })
    };
    let undo = |_: &std::io::Error| {
        files.iter().for_each(|(path, _)| _ = fs::remove_file(folder.join(path)));
        folders.iter().for_each(|made| _ = fs::remove_dir_all(made));
        if !existed {
            _ = fs::remove_dir(folder);
        }
    };
    scratch::uninterrupted(|| write().inspect_err(undo))
        .with_context(|| say!(common.cannot_create, path = place))?;
    members::fit_to_path(&real_path(folder)?)
}

/// The part of a new workspace that is in `runner`, by path.
pub fn harness_files() -> Result<Vec<(&'static str, String)>> {
    let mut files = shipped_files()?;
    files.retain(|(path, _)| path.starts_with("runner/"));
    Ok(files)
}

fn shipped_files() -> Result<Vec<(&'static str, String)>> {
    let files = SHIPPED.iter().copied().chain(RUSTFMT_FILES.map(|path| (path, NO_FORMATTING)));
    files.map(|(path, text)| Ok((path, adapted(path, text)?))).collect()
}

pub fn makefile() -> String {
    let path =
        std::env::current_exe().ok().and_then(|path| path.into_os_string().into_string().ok());
    let word = path
        .map(|path| slashed(&path))
        .filter(|path| !path.contains(['\\', '\n']))
        .map_or("judge".into(), |path| posix_word(&path));
    translated(include_str!("workspace.mk"))
        .replace("@MAKER@", &word.replace('$', "$$").replace('#', "\\#"))
}

/// It gives `cargo run` the judge's stack on Windows.
fn cargo_config() -> Result<String> {
    let mut config: DocumentMut = include_str!("../../../.cargo/config.toml").parse()?;
    config.remove("alias");
    Ok(translated(config.to_string().trim_start()))
}

/// Manifests lose what only this project's own development needs.
fn adapted(path: &str, text: &str) -> Result<String> {
    if !path.ends_with("Cargo.toml") {
        return Ok(text.into());
    }
    let mut manifest: DocumentMut = text.parse()?;
    if path != "Cargo.toml" {
        manifest.retain(|key, _| ["package", "dependencies", "lints"].contains(&key));
        return Ok(manifest.to_string() + if path.contains("harness") { JUDGES_CRATES } else { "" });
    }
    let keep = |item: &mut Item, keys: &[&str]| {
        if let Some(table) = item.or_insert(table()).as_table_mut() {
            table.retain(|key, _| keys.contains(&key));
        }
    };
    keep(manifest.as_item_mut(), &["workspace", "profile"]);
    keep(&mut manifest["profile"], &["release", "bench"]);
    let workspace = &mut manifest["workspace"];
    keep(&mut workspace["dependencies"], &["harness", "itertools", "notation", "proconio"]);
    let workspace = workspace.as_table_mut().expect("this project is a workspace");
    // The judge may have been built below a folder with brackets.
    workspace.retain(|key, _| !["exclude", "metadata"].contains(&key));
    write_members(workspace, "", Vec::new());
    Ok(translated(&manifest.to_string()))
}

/// Lists the problems, the harness and the user's `own` members. For `start`, see [`members`].
pub fn write_members(workspace: &mut Table, start: &str, own: Vec<String>) {
    let patterns = ["problems/*/src/..", "runner/*"].map(|pattern| format!("{start}{pattern}"));
    workspace["members"] = value(Array::from_iter(patterns.into_iter().chain(own)));
    if let Some(excluded) = workspace.entry("exclude").or_insert(value(Array::new())).as_array_mut()
    {
        excluded.push(format!("{start}{}", members::NO_PROBLEM));
    }
    for (key, comment) in [("members", say!(scaffold.members)), ("exclude", say!(scaffold.exclude))]
    {
        if let Some(mut key) = workspace.key_mut(key) {
            key.leaf_decor_mut().set_prefix(format!("# {comment}\n"));
        }
    }
}
