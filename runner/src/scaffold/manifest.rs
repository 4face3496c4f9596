//! A problem's `Cargo.toml`.

use std::path::PathBuf;

use messages::say;
use toml_edit::{Array, DocumentMut, InlineTable, Table, array, table, value};

use crate::files::read_text;
use crate::problem::{Problem, Role, Workspace};
use crate::rust_source::tokens::words;

/// It also gets those of the workspace's dependencies that the user's `template` names.
pub fn new(workspace: &Workspace, name: &str, reads_stdin: bool, template: &str) -> String {
    // `#[fastout]` needs `derive`. If that is not locked, it would stop every build without a network.
    let lock = read_text(&workspace.root.join("Cargo.lock")).unwrap_or_default();
    let proconio = match reads_stdin {
        true if lock.contains("\"proconio-derive\"") => {
            "proconio = { workspace = true, features = [\"derive\"] }\n"
        }
        true => "proconio.workspace = true\n",
        false => "",
    };
    let root = read_text(&workspace.root.join("Cargo.toml")).unwrap_or_default();
    let root = root.parse::<DocumentMut>().unwrap_or_default();
    let used = words(template);
    let shared = root.get("workspace").and_then(|it| it.get("dependencies")?.as_table_like());
    let is_wanted = |key: &&str| {
        let spellings = [key, key.trim_end_matches("-rs")].map(|name| name.replace('-', "_"));
        !["harness", "itertools", "notation", "proconio"].contains(key)
            && spellings.iter().any(|name| used.contains(name))
    };
    let keys = shared.iter().flat_map(|table| table.iter()).map(|(key, _)| key).filter(is_wanted);
    let others: String = keys.flat_map(|key| [key, ".workspace = true\n"]).collect();
    let local = say!(scaffold.local_feature);
    format!(
        "[package]
name = \"{name}\"
version.workspace = true
edition.workspace = true
rust-version.workspace = true
license.workspace = true
publish.workspace = true

[features]
default = [\"local\"]
local = [] # {local}

[dependencies]
harness.workspace = true
itertools.workspace = true
{proconio}{others}
[lints]
workspace = true
"
    )
}

/// The manifest's path and new text, if it lacks the harness or the `local` feature.
pub fn with_harness(problem: &Problem) -> Option<(PathBuf, String)> {
    edited(problem, problem.manifest.clone())
}

/// The same, with the file of `role` listed as an example.
pub fn with_example(problem: &Problem, role: Role) -> Option<(PathBuf, String)> {
    let mut manifest = problem.manifest.clone();
    if problem.example(role).is_none() {
        let keys =
            [("name", role.example_name(&problem.name)), ("path", role.source(&problem.name))];
        let examples = manifest["example"].or_insert(array()).as_array_of_tables_mut()?;
        examples.push(Table::from_iter(keys));
    }
    edited(problem, manifest)
}

fn edited(problem: &Problem, mut manifest: DocumentMut) -> Option<(PathBuf, String)> {
    let dependencies = manifest["dependencies"].or_insert(table()).as_table_like_mut()?;
    dependencies.entry("harness").or_insert(value(InlineTable::from_iter([("workspace", true)])));
    if problem.manifest_value("features", "local").is_none() {
        let features = manifest["features"].or_insert(table()).as_table_like_mut()?;
        features.entry("default").or_insert(value(Array::new())).as_array_mut()?.push("local");
        features.insert("local", value(Array::new()));
    }
    let text = manifest.to_string();
    (text != problem.manifest.to_string()).then(|| (problem.folder.join("Cargo.toml"), text))
}
