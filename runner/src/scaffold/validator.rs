//! Starts a problem's validator in Rust, or stores one that the user has.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use messages::{message, say};

use super::oracle::code_in;
use super::source;
use crate::files::{read_text, short_path};
use crate::foreign::{Language, Tool};
use crate::problem::{Problem, Role};

pub fn start(problem: &Problem) -> Result<PathBuf> {
    let file = problem.file(Role::Validator);
    let code = source::template(&file, || unfinished(problem));
    add(problem, file, &code, None)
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

/// `origin` is the file that `text` is from, whose name may tell the language.
pub fn adopt(problem: &Problem, text: &str, origin: Option<&Path>) -> Result<PathBuf> {
    let code = code_in(text);
    ensure!(!code.trim().is_empty(), say!(scaffold.no_code));
    let language = origin.and_then(Language::of_file).or_else(|| Language::of_code(&code));
    let file = match language.context(message!(scaffold.not_validator_language))? {
        Language::Rust => problem.file(Role::Validator),
        language => Tool::Validator.own_file(problem, language),
    };
    add(problem, file, &code, origin)
}

fn add(problem: &Problem, file: PathBuf, code: &str, origin: Option<&Path>) -> Result<PathBuf> {
    let foreign = Language::OF_ORACLES.map(|language| Tool::Validator.own_file(problem, language));
    for other in foreign.into_iter().chain([problem.file(Role::Validator)]) {
        ensure!(
            !other.exists() || (other == file && read_text(&other)? == code),
            say!(scaffold.delete_first, file = short_path(&other))
        );
    }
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
