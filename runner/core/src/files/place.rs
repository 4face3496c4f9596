//! Names a file, or a line of one, in the form that editors and terminals follow.

use std::env::consts::EXE_SUFFIX;
use std::path::{MAIN_SEPARATOR, Path};

use messages::say;
use notation::InputError;

use crate::text::explained;

/// If a folder's name has this prefix, paths inside it are shown relative to it.
pub const UNPACKED: &str = "judge-unpacked-";

/// A path as the user would type it from the current folder.
pub fn short_path(path: &Path) -> String {
    let is_unpacked = |folder: &&Path| {
        folder.file_name().is_some_and(|it| it.to_string_lossy().starts_with(UNPACKED))
    };
    let here = std::env::current_dir().unwrap_or_default();
    let unpacked = path.ancestors().find(is_unpacked).map(|base| (0, base));
    // From a problem's `src`, its cases are three folders up.
    let is_near = |(steps, base): &(usize, &Path)| *steps == 0 || base.ancestors().count() > 2;
    let near = here.ancestors().enumerate().take(4).filter(is_near);
    let relative = unpacked.into_iter().chain(near).find_map(|(steps, base)| {
        Some("../".repeat(steps) + &path.strip_prefix(base).ok()?.to_string_lossy())
    });
    slashed(&relative.unwrap_or_else(|| path.to_string_lossy().into_owned()))
}

pub fn cannot_read(path: &Path) -> String {
    say!(common.cannot_read, path = short_path(path))
}

/// Paths in `text` get `/` between their parts, which every system reads.
pub fn slashed(text: &str) -> String {
    text.replace(MAIN_SEPARATOR, "/")
}

/// The file name of the program `name`.
pub fn executable(name: &str) -> String {
    format!("{name}{EXE_SUFFIX}")
}

/// Whether this system cannot have a file of that name.
pub fn is_refused_name(name: &str) -> bool {
    cfg!(windows) && is_refused_by_windows(name)
}

/// Some names are devices, whatever their extension, and a colon names a stream of another file.
fn is_refused_by_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let port = stem.strip_suffix(|c: char| c.is_ascii_digit());
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*stem)
        || matches!(port, Some("com" | "lpt"))
        || name.contains(['<', '>', ':', '"', '|', '?', '*'])
        || (name != "." && name.ends_with(['.', ' ']))
}

/// `path:3:7: cause` for an [`InputError`], which knows its line and column, and else `path: cause`.
pub fn located(path: &Path, error: anyhow::Error) -> String {
    let path = short_path(path);
    match error.downcast_ref() {
        Some(InputError { line, column, cause, .. }) => format!("{path}:{line}:{column}: {cause}"),
        None => explained(&error.context(path)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_refuses_devices_and_streams() {
        for name in ["aux", "NUL.in", "com1.out", "a:b.in", ".. "] {
            assert!(is_refused_by_windows(name), "{name}");
        }
        for name in ["auxiliary", "com", "com10", "1.in", "题 1.in", "."] {
            assert!(!is_refused_by_windows(name), "{name}");
        }
    }

    #[test]
    fn a_position_moves_to_the_path() {
        let placed = InputError { line: 3, column: 7, cause: "no value".into(), incomplete: false };
        assert_eq!(located(Path::new("a.in"), placed.into()), "a.in:3:7: no value");
        let quoted = anyhow::anyhow!("line 2: too long");
        assert_eq!(located(Path::new("a.in"), quoted), "a.in: line 2: too long");
    }
}
