//! Which stored cases are the judge's own data, and so earn points.
//!
//! Samples, findings and the user's own cases are stored beside them, and `config.yml` need not
//! name them all. So `judge add` lists the cases of a zip.

use std::path::Path;

use anyhow::Result;
use case_files::Case;
use itertools::Itertools;

use super::TermsByCase;
use crate::files::read_text;

/// One name a line.
pub const FILE: &str = "zip-cases.txt";

/// The text of the list in `folder`, once it has `cases` too.
pub fn list_with(folder: &Path, cases: &[Case]) -> Result<String> {
    let listed = listed(folder)?.unwrap_or_default();
    let names = listed.iter().chain(cases.iter().map(|case| &case.name));
    Ok(names.unique().map(|name| format!("{name}\n")).collect())
}

/// Data that was unpacked by hand has no list. Its cases are those that are named as one in
/// `config.yml` is, but for the number.
pub fn names(folder: &Path, cases: &[Case], terms: &TermsByCase) -> Result<Vec<String>> {
    if let Some(listed) = listed(folder)? {
        return Ok(listed);
    }
    let pattern = |name: &str| name.to_lowercase().replace(|c: char| c.is_ascii_digit(), "");
    let patterns = terms.keys().map(|name| pattern(name)).unique().collect_vec();
    let alike = cases.iter().filter(|case| patterns.contains(&pattern(&case.name)));
    Ok(alike.map(|case| case.name.clone()).collect())
}

fn listed(folder: &Path) -> Result<Option<Vec<String>>> {
    let path = folder.join(FILE);
    if !path.exists() {
        return Ok(None);
    }
    let text = read_text(&path)?;
    Ok(Some(text.lines().filter(|line| !line.is_empty()).map(String::from).collect()))
}
