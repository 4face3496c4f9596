//! Stores a solution in another language as a problem's oracle.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use messages::say;

use super::source;
use crate::files::{read_text, short_path};
use crate::foreign::{Language, oracle_file, own_oracles};
use crate::problem::Problem;

/// `origin` is the file that `text` is from, whose name may tell the language.
pub fn add(problem: &Problem, text: &str, origin: Option<&Path>) -> Result<(PathBuf, Language)> {
    ensure!(!problem.is_interactive(), say!(scaffold.needs_no_oracle));
    let code = code_in(text);
    ensure!(!code.trim().is_empty(), say!(scaffold.no_oracle_code));
    let name = &problem.name;
    let language = origin.and_then(Language::of_file).or_else(|| Language::of_code(&code));
    let language = language
        .filter(|it| Language::OF_ORACLES.contains(it))
        .with_context(|| say!(scaffold.not_oracle_language, name))?;
    let file = oracle_file(problem, language);
    for other in own_oracles(problem) {
        if other != file || read_text(&other)? != code {
            bail!(say!(scaffold.delete_first, file = short_path(&other)));
        }
    }
    Ok((source::add(file, Some(&code), &[])?, language))
}

/// Code that is copied from a page may be fenced, and indented with spaces that do not break.
pub(super) fn code_in(text: &str) -> String {
    let mut lines: Vec<&str> = text.trim_start_matches('\n').trim_end().lines().collect();
    if let [first, .., "```"] = lines[..]
        && first.starts_with("```")
    {
        lines = lines[1..lines.len() - 1].into();
    }
    let plain = |line: &&str| {
        let rest = line.trim_start_matches([' ', '\t', '\u{a0}']);
        line[..line.len() - rest.len()].replace('\u{a0}', " ") + rest + "\n"
    };
    lines.iter().map(plain).collect()
}
