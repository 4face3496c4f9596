//! Keeps the `members` of the workspace's manifest working wherever the workspace is.
//!
//! Cargo joins the workspace's path to each member, and reads the whole as a pattern. So below a
//! folder such as `[2024]`, `problems/*` matches nothing. There, each pattern starts with the full
//! path, escaped. That start is recorded, so that it can be replaced when the workspace has moved.

use std::path::Path;

use anyhow::{Context, Result};
use messages::{message, say};
use toml_edit::{Array, DocumentMut, Item, value};

use crate::files::{read_text, replace, short_path, slashed};

const START_KEY: &str = "judge-members-start";
/// What cargo takes for a crate's folder when the pattern for problems matches nothing.
pub const NO_PROBLEM: &str = "problems/*";

/// A manifest that cannot be read is left for cargo to explain.
pub fn fit_to_path(root: &Path) -> Result<()> {
    let path = root.join("Cargo.toml");
    let start = escaped_start(root);
    let Ok(text) = read_text(&path) else { return Ok(()) };
    if start.is_empty() && !text.contains(START_KEY) {
        return Ok(());
    }
    let Some(fitted) = with_start(&text, &start) else { return Ok(()) };
    replace(&path, &fitted)
        .with_context(|| say!(problem.cannot_fit_members, path = short_path(&path)))
}

/// Empty for a path that cargo reads as it is.
fn escaped_start(root: &Path) -> String {
    let Some(path) = root.to_str().filter(|path| path.contains('[')) else { return String::new() };
    slashed(path).replace('[', "[[]").replace('*', "[*]").replace('?', "[?]") + "/"
}

/// What stands before each of the manifest's patterns.
pub fn start(manifest: &DocumentMut) -> &str {
    let recorded = || manifest.get("workspace")?.get("metadata")?.get(START_KEY)?.as_str();
    recorded().unwrap_or_default()
}

/// `None` if nothing has to change.
fn with_start(text: &str, new: &str) -> Option<String> {
    let mut manifest: DocumentMut = text.parse().ok()?;
    let old = start(&manifest).to_owned();
    if old == new {
        return None;
    }
    let workspace = manifest.get_mut("workspace")?.as_table_mut()?;
    let restart = |list: &mut Array, is_pattern: fn(&str) -> bool| {
        for index in 0..list.len() {
            let entry = list.get(index).and_then(|entry| entry.as_str()).unwrap_or_default();
            let rest = entry.strip_prefix(&old).unwrap_or(entry);
            if is_pattern(rest) && Path::new(rest).is_relative() {
                list.replace(index, format!("{new}{rest}"));
            }
        }
    };
    restart(workspace.get_mut("members")?.as_array_mut()?, |entry| entry.contains('*'));
    if let Some(excluded) = workspace.get_mut("exclude").and_then(Item::as_array_mut) {
        restart(excluded, |entry| entry == NO_PROBLEM);
    }

    let metadata = workspace.entry("metadata").or_insert(toml_edit::table()).as_table_like_mut()?;
    if new.is_empty() {
        metadata.remove(START_KEY);
    } else {
        metadata.insert(START_KEY, value(new));
        let comment = message!(problem.escaped_members).text();
        metadata.key_mut(START_KEY)?.leaf_decor_mut().set_prefix(comment);
    }
    if metadata.is_empty() {
        workspace.remove("metadata");
    }
    Some(manifest.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moving_in_and_out_of_brackets_restores_the_manifest() {
        let plain =
            "[workspace]\n# Mine.\nmembers = [\"problems/*\", \"lib\"]\nexclude = [\"old\"]\n";
        let fit = |text: &str, root: &str| with_start(text, &escaped_start(Path::new(root)));
        let first = fit(plain, "/[a]*").unwrap();
        assert!(first.contains(r#"["/[[]a][*]/problems/*", "lib"]"#), "{first}");
        assert_eq!(fit(&first, "/[a]*"), None);
        assert_eq!(fit(&fit(&first, "/\"[b").unwrap(), "/c").unwrap(), plain);
    }
}
