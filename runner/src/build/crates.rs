//! Gives a problem the judge's crates once it uses them. Listing them all from the start would make
//! every problem wait for regex to build.

use anyhow::{Context, Result};
use itertools::Itertools;
use toml_edit::{DocumentMut, table, value};

use crate::files::{read_text, replace, short_path};
use crate::problem::Problem;
use crate::problem::sites::Crate;

/// Adds to the manifest those of the judge's crates that the compiler's `message` says are missing.
pub fn add_missing(problem: &Problem, message: &str) -> Result<Option<String>> {
    let errors = message.lines().filter(|line| {
        ["E0432", "E0433", "E0463"].iter().any(|code| line.starts_with(&format!("error[{code}]")))
    });
    let names = errors
        .flat_map(|line| line.split('`').skip(1).step_by(2))
        .filter_map(|path| path.split("::").next())
        .collect_vec();
    let path = problem.folder.join("Cargo.toml");
    let mut manifest: DocumentMut = read_text(&path)?.parse()?;
    let Some(dependencies) = manifest["dependencies"].or_insert(table()).as_table_like_mut() else {
        return Ok(None);
    };
    let is_missing =
        |it: &Crate| names.contains(&&*it.name()) && !dependencies.contains_key(it.package);
    let missing = problem.site().crates().filter(is_missing).collect_vec();
    if missing.is_empty() {
        return Ok(None);
    }
    missing.iter().for_each(|it| _ = dependencies.insert(it.package, value(it.version)));
    let file = short_path(&path);
    replace(&path, &manifest.to_string()).with_context(|| format!("cannot write {file}"))?;
    let added = missing.iter().map(|it| format!("{} {}", it.package, it.version)).join(" and ");
    Ok(Some(format!("added {added} to {file}, since the judge has it")))
}
