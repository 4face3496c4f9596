//! Names a file, or a line of one, in the form that editors and terminals follow.

use std::fmt::Display;
use std::path::Path;

/// How the name of a folder starts whose contents are named as if it were the current one.
pub const UNPACKED: &str = "judge-unpacked-";

/// A path as the user would type it from the current folder.
pub fn short_path(path: &Path) -> String {
    let is_unpacked = |folder: &&Path| {
        folder.file_name().is_some_and(|it| it.to_string_lossy().starts_with(UNPACKED))
    };
    let here = std::env::current_dir().unwrap_or_default();
    let unpacked = path.ancestors().find(is_unpacked).map(|base| (0, base));
    // From a problem's `src`, its cases are three folders up.
    let near = here
        .ancestors()
        .enumerate()
        .take(4)
        .filter(|(steps, base)| *steps == 0 || base.iter().count() > 2);
    let relative = unpacked.into_iter().chain(near).find_map(|(steps, base)| {
        Some("../".repeat(steps) + &path.strip_prefix(base).ok()?.to_string_lossy())
    });
    relative.unwrap_or_else(|| path.to_string_lossy().into_owned())
}

/// `path:3:7: cause` for a cause that starts with "line 3, column 7: ", and else `path: cause`.
pub fn located(path: &Path, cause: impl Display) -> String {
    let (path, cause) = (short_path(path), format!("{cause:#}"));
    let position = || {
        let (before, rest) = cause.split_once("line ")?;
        let (numbers, after) = rest.split_once(": ")?;
        let numbers = numbers.replace(", column ", ":");
        let is_position = numbers.split(':').all(|number| number.parse::<usize>().is_ok());
        (is_position && (before.is_empty() || before.ends_with(": ")))
            .then(|| format!("{path}:{numbers}: {before}{after}"))
    };
    position().unwrap_or_else(|| format!("{path}: {cause}"))
}

/// An error in the TOML `text`, with the line that has it.
pub fn toml_error(path: &Path, text: &str, offset: usize, cause: &str) -> anyhow::Error {
    let index = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    let line = notation::shorten(text.lines().nth(index).unwrap_or_default().trim(), 100);
    let number = index + 1;
    anyhow::anyhow!("{}:{number}: {}\n  line {number}: {line}", short_path(path), cause.trim())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_moves_to_the_path() {
        for (cause, wanted) in [
            ("line 3, column 7: no value", "a.in:3:7: no value"),
            ("no answer: line 2: not text", "a.in:2: no answer: not text"),
            ("it rejects line 2: too long", "a.in: it rejects line 2: too long"),
            ("line end: missing", "a.in: line end: missing"),
        ] {
            assert_eq!(located(Path::new("a.in"), cause), wanted);
        }
    }
}
