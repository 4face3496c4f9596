//! Stored cases: `NAME.in` with `NAME.ans` or `NAME.out`.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use exec::{lock, scratch};
use itertools::Itertools;

use super::unknown;
use crate::files::{leftovers, short_path, write_new};
use crate::text::listing;

pub const UNANSWERED: &str = "unanswered";
/// The extensions of a case's files. Of those after the first, the first that exists counts.
pub const ROLES: [&str; 4] = ["in", "ans", "out", UNANSWERED];

#[derive(Clone)]
pub struct Case {
    /// Empty for an input that is not stored.
    pub name: String,
    pub input: PathBuf,
    /// `None` for a case that is marked as having none. It checks only for crashes and limits.
    pub answer: Option<PathBuf>,
}

/// Editors' backups end in something other than `.in`, or start with one of these.
pub fn is_backup(name: &str) -> bool {
    name.starts_with(['.', '#', '~'])
}

/// The cases in `folder`, in natural order. A folder that does not exist has none.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    let names = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => {
            entries.and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect())
        }
    };
    let names: HashSet<OsString> =
        names.with_context(|| format!("cannot read {}", short_path(folder)))?;
    let mut inputs: Vec<(String, &Path)> = names
        .iter()
        .map(Path::new)
        .filter(|file| file.extension().is_some_and(|extension| extension == "in"))
        .filter_map(|file| Some((file.file_stem()?.to_string_lossy().into_owned(), file)))
        .filter(|(name, _)| !is_backup(name))
        .collect();
    inputs.sort_by_cached_key(|(name, file)| (natural_key(name), *file));
    let case = |(name, file): (String, &Path)| {
        let is_there =
            |extension: &&str| names.contains(file.with_extension(extension).as_os_str());
        let extension = ROLES[1..].iter().copied().find(is_there).unwrap_or("out");
        let input = folder.join(file);
        Case {
            name,
            answer: (extension != UNANSWERED).then(|| input.with_extension(extension)),
            input,
        }
    };
    Ok(inputs.into_iter().map(case).collect())
}

/// Like [`find`], where having nothing to judge is an error.
pub fn find_some(folder: &Path) -> Result<Vec<Case>> {
    let cases = find(folder)?;
    if cases.is_empty() {
        let state =
            if folder.exists() { skipped_remark(folder) } else { ", which does not exist".into() };
        bail!("no cases in {}{state}: a case is NAME.in with NAME.out", short_path(folder));
    }
    Ok(cases)
}

/// The case that the user means by `typed`: its name, or one of its files.
pub fn chosen<'a>(
    mut cases: impl Iterator<Item = &'a Case> + Clone,
    typed: &str,
) -> Result<&'a Case> {
    let stem = Path::new(typed).file_stem().unwrap_or_default();
    let names = cases.clone().map(|case| case.name.clone()).collect_vec();
    let exact = cases.clone().find(|case| case.name == typed);
    exact
        .or_else(|| cases.find(|case| *case.name == *stem))
        .ok_or_else(|| unknown("case", typed, &names))
}

/// What is in `folder` that looks like a case or a folder of cases, and that [`find`] passes over.
pub fn skipped(folder: &Path) -> Vec<String> {
    const SIGNS: [&str; 6] = ["in", "out", "ans", "input", "output", "answer"];
    const BACKUPS: [&str; 5] = ["bak", "orig", "swp", "tmp", "old"];
    fn is_case_like(path: &Path, depth: usize) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let words: Vec<&str> =
            name.split(|c: char| c.is_ascii_digit() || "._- ".contains(c)).collect();
        match fs::read_dir(path) {
            _ if is_backup(&name) || name.ends_with('~') => false,
            Ok(entries) => {
                depth < 3 && entries.flatten().any(|entry| is_case_like(&entry.path(), depth + 1))
            }
            Err(_) => {
                words.iter().any(|word| SIGNS.contains(word))
                    && !words.iter().any(|word| BACKUPS.contains(word))
            }
        }
    }
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names: HashSet<PathBuf> = entries.map(|entry| entry.file_name().into()).collect();
    let is_used = |file: &Path| {
        let has_role = file.extension().is_some_and(|end| ROLES.iter().any(|role| end == *role));
        has_role && names.contains(&file.with_extension("in"))
    };
    let skipped = names.iter().filter(|file| !is_used(file) && is_case_like(&folder.join(file), 0));
    skipped
        .map(|file| file.to_string_lossy().into_owned())
        .sorted_by_key(|name| natural_key(name))
        .collect()
}

/// Such as " (skipped: 2.IN, 2.out)", or nothing.
pub fn skipped_remark(folder: &Path) -> String {
    let names = skipped(folder);
    if names.is_empty() { String::new() } else { format!(" (skipped: {})", listing(&names)) }
}

/// Sorts `2` before `10`.
pub fn natural_key(name: &str) -> (Vec<u8>, String) {
    let mut key = Vec::with_capacity(name.len() + 4);
    for part in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let zeros = part.iter().take_while(|&&byte| byte == b'0').count();
        if part[0].is_ascii_digit() {
            key.extend([b'0', (part.len() - zeros) as u8]);
        }
        key.extend(&part[zeros..]);
    }
    (key, name.to_owned())
}

/// Makes `folder` ready for new cases. No other command writes there while the result is kept.
pub fn hold(folder: &Path) -> Result<impl Sized> {
    let held = fs::create_dir_all(folder).and_then(|()| lock(folder));
    let lock = held.with_context(|| format!("cannot write in {}", short_path(folder)))?;
    leftovers(folder).iter().for_each(|file| _ = fs::remove_file(file));
    Ok(lock)
}

/// Stores a case as `PREFIX-N`, with the first N that no file uses, unless it is there already.
/// Also says whether it is new.
pub fn store(
    folder: &Path,
    prefix: &str,
    input: &[u8],
    answer: Option<&[u8]>,
) -> Result<(Case, bool)> {
    let _lock = hold(folder)?;
    let holds = |path: &Path, content: &[u8]| fs::read(path).is_ok_and(|bytes| bytes == content);
    let is_same = |case: &Case| {
        holds(&case.input, input)
            && answer
                .is_none_or(|answer| case.answer.as_ref().is_some_and(|path| holds(path, answer)))
    };
    if let Some(case) = find(folder).unwrap_or_default().into_iter().find(is_same) {
        return Ok((case, false));
    }
    let file = |name: &str, extension: &str| folder.join(format!("{name}.{extension}"));
    let exists = |name: &str, extension: &str| file(name, extension).symlink_metadata().is_ok();
    let is_free = |name: &String| !ROLES.iter().any(|end| exists(name, end));
    let name = (1..).map(|number| format!("{prefix}-{number}")).find(is_free).unwrap_or_default();
    let second = file(&name, if answer.is_some() { "out" } else { UNANSWERED });
    let case = Case { input: file(&name, "in"), answer: answer.map(|_| second.clone()), name };
    // The input comes last, since it is what makes a case.
    let write = || {
        write_new(
            &second,
            answer.unwrap_or(b"This case has no answer. It checks only for crashes and limits.\n"),
        )?;
        write_new(&case.input, input).inspect_err(|_| _ = fs::remove_file(&second))
    };
    scratch::uninterrupted(write)
        .with_context(|| format!("cannot store {}", short_path(&case.input)))?;
    Ok((case, true))
}
