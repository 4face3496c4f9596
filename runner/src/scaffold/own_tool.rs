//! Stores an oracle or a validator that the user has, or starts a validator in Rust.
//!
//! An `origin` is the file that a text is from, whose name may tell the language.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use messages::{message, say};

use super::source;
use crate::files::{read_text, short_path};
use crate::foreign::{Language, Tool, own_oracles};
use crate::problem::{Problem, Role};

pub fn adopt_oracle(
    problem: &Problem,
    text: &str,
    origin: Option<&Path>,
) -> Result<(PathBuf, Language)> {
    ensure!(!problem.is_interactive(), say!(scaffold.needs_no_oracle));
    let code = code_in(text);
    ensure!(!code.trim().is_empty(), say!(scaffold.no_oracle_code));
    let language = language_of(&code, origin).filter(|it| Language::OF_ORACLES.contains(it));
    let language =
        language.with_context(|| say!(scaffold.not_oracle_language, name = problem.name))?;
    let file = Tool::Oracle.own_file(problem, language);
    check_alone(&file, &code, own_oracles(problem))?;
    Ok((source::add(file, Some(&code), &[])?, language))
}

pub fn start_validator(problem: &Problem) -> Result<PathBuf> {
    let file = problem.file(Role::Validator);
    let code = source::template(&file, || unfinished(problem));
    add_validator(problem, file, &code, None)
}

fn unfinished(problem: &Problem) -> String {
    let form = if problem.is_leetcode() {
        say!(scaffold.validator_of_call)
    } else {
        say!(scaffold.validator_of_stdin)
    };
    format!(
        r#"//! {heading}

fn main() {{
    // {form}
    let input = std::io::read_to_string(std::io::stdin()).expect("{not_text}");
    let lines: Vec<&str> = input.lines().collect();
    assert!(!lines.is_empty(), "{empty}");
    // {promises}
    todo!("{task}");
}}
"#,
        heading = say!(scaffold.validator_heading),
        not_text = say!(scaffold.validator_not_text),
        empty = say!(commands.input_empty),
        promises = say!(scaffold.validator_promises),
        task = say!(scaffold.validator_task),
    )
}

pub fn adopt_validator(problem: &Problem, text: &str, origin: Option<&Path>) -> Result<PathBuf> {
    let code = code_in(text);
    ensure!(!code.trim().is_empty(), say!(scaffold.no_code));
    let file =
        match language_of(&code, origin).context(message!(scaffold.not_validator_language))? {
            Language::Rust => problem.file(Role::Validator),
            language => Tool::Validator.own_file(problem, language),
        };
    add_validator(problem, file, &code, origin)
}

fn add_validator(
    problem: &Problem,
    file: PathBuf,
    code: &str,
    origin: Option<&Path>,
) -> Result<PathBuf> {
    let foreign = Language::OF_ORACLES.map(|language| Tool::Validator.own_file(problem, language));
    check_alone(&file, code, foreign.into_iter().chain([problem.file(Role::Validator)]))?;
    // A validator in C++ comes with a header, such as testlib.h.
    for name in code.lines().filter_map(included_neighbour) {
        let copy = problem.folder.join(name);
        if let Some(header) = origin.and_then(|it| fs::read(it.with_file_name(name)).ok())
            && !copy.exists()
        {
            source::add(copy, Some(&String::from_utf8_lossy(&header)), &[])?;
        }
    }
    source::add(file, Some(code), &[])
}

fn included_neighbour(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix("#include")?.split(['"', '<', '>']).nth(1)?;
    (name.contains(".h") && !name.contains(['/', '\\'])).then_some(name)
}

fn language_of(code: &str, origin: Option<&Path>) -> Option<Language> {
    origin.and_then(Language::of_file).or_else(|| Language::of_code(code))
}

/// A problem has one tool of a kind. To add the same one again is no mistake.
fn check_alone(file: &Path, code: &str, rivals: impl IntoIterator<Item = PathBuf>) -> Result<()> {
    for other in rivals.into_iter().filter(|it| it.exists()) {
        let is_same = other == file && read_text(&other)? == code;
        ensure!(is_same, say!(scaffold.delete_first, file = short_path(&other)));
    }
    Ok(())
}

/// Code that is copied from a page may be fenced, and indented with spaces that do not break.
fn code_in(text: &str) -> String {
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
