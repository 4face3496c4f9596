//! The C++ files that come with Luogu's test data, and what they are for.
//!
//! `checker.cpp` is a checker, unless `interactive_lib.cpp` is beside it. An empty library marks
//! a problem that talks over stdin and stdout, with `checker.cpp` as its interactor. A library
//! with code is linked with the solution, and calls the solution's C++ functions.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use messages::say;

use super::role::Role;
use crate::files::{cannot_read, entries, short_path};

pub const CHECKER: &str = "checker.cpp";
pub const HEADER: &str = "testlib.h";
pub const LIBRARY: &str = "interactive_lib.cpp";

/// The testlib program in `folder`, and its role. Data that only C++ can be judged on is an error.
pub fn testlib_role(folder: &Path) -> Result<Option<(Role, PathBuf)>> {
    let library = file_named(folder, &[LIBRARY])?;
    if let Some(library) = &library {
        let file = short_path(library);
        ensure!(code(library)?.is_empty(), say!(problem.linked_library, file));
    }
    let Some(checker) = file_named(folder, &[CHECKER])? else { return Ok(None) };
    // The source also shows whether it is an interactor, so the empty library may be missing.
    let code = code(&checker)?;
    let interacts = code.contains("registerInteraction(") && !code.contains("registerTestlibCmd(");
    let role = if library.is_some() || interacts { Role::Interactor } else { Role::Checker };
    Ok(Some((role, checker)))
}

/// The one file in `folder` that has one of these names, in upper or lower case.
pub fn file_named(folder: &Path, names: &[&str]) -> Result<Option<PathBuf>> {
    let named = entries(folder)
        .filter(|it| names.iter().any(|name| it.file_name().eq_ignore_ascii_case(name)));
    let mut found = Vec::from_iter(named.map(|it| it.path()).filter(|path| path.is_file()));
    found.sort();
    if let [first, second, ..] = &found[..] {
        let content = fs::read(first).ok();
        ensure!(
            found.iter().all(|file| fs::read(file).ok() == content),
            say!(problem.two_versions, first = short_path(first), second = short_path(second))
        );
    }
    Ok(found.pop())
}

fn code(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| cannot_read(file))?;
    Ok(without_filler(&encoding_rs::UTF_8.decode(&bytes).0))
}

/// C++ without its comments, its white space, and the opening lines that define nothing.
fn without_filler(mut source: &str) -> String {
    const SKIPPED: [(&str, &str); 5] = [
        ("//", "\n"),
        ("/*", "*/"),
        ("#include <", ">"),
        ("#include<", ">"),
        ("using namespace ", ";"),
    ];
    let mut code = String::new();
    while let Some(character) = source.chars().next() {
        if let Some((start, end)) = SKIPPED.iter().find(|(start, _)| source.starts_with(start)) {
            source = source[start.len()..].split_once(end).map_or("", |(_, rest)| rest);
            continue;
        }
        if !character.is_whitespace() {
            code.push(character);
        }
        source = &source[character.len_utf8()..];
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_placeholder_has_no_code() {
        let placeholder = "// 占位\r\n#include <cstdio>\n/* int f();\n */ using namespace std;\n";
        assert_eq!(without_filler(placeholder), "");
        assert_eq!(without_filler("/**/ int main() {} // end"), "intmain(){}");
    }
}
