//! Chooses, opens and stores cases.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use case_files::{Case, CaseFile, ILLEGAL, ROLES, UNANSWERED};
use exec::{lock, scratch};
use itertools::Itertools;
use messages::{message, say};

use crate::files::{cannot_read, leftovers, short_path, write_new};
use crate::text::unknown;

/// What `judge stress` finds is stored as `stress-1`, `stress-2` and so on.
pub const FINDING_PREFIX: &str = "stress";

pub fn is_finding(case: &Case) -> bool {
    let number = case.name.strip_prefix(FINDING_PREFIX).and_then(|rest| rest.strip_prefix('-'));
    number.is_some_and(|it| it.parse::<u32>().is_ok())
}

/// If it exists, it says where `judge stress` got the case or its answer.
pub fn origin_file(case: &Case) -> PathBuf {
    case.input.with_extension("origin")
}

/// The cases in `folder`, in natural order. A folder that does not exist has none.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    case_files::find(folder).with_context(|| cannot_read(folder))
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
        .ok_or_else(|| unknown(message!(problem.case), typed, &names))
}

/// Makes `folder` ready for new cases. No other command writes there while the result is kept.
pub fn hold(folder: &Path) -> Result<impl Sized> {
    let held = fs::create_dir_all(folder).and_then(|()| lock(folder));
    let lock = held.with_context(|| say!(problem.cannot_write_in, folder = short_path(folder)))?;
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
    let is_set_aside = |name: &str| exists(name, &format!("in.{ILLEGAL}"));
    let is_free = |name: &String| !ROLES.iter().any(|end| exists(name, end)) && !is_set_aside(name);
    let name = (1..).map(|number| format!("{prefix}-{number}")).find(is_free).unwrap_or_default();
    let second = file(&name, if answer.is_some() { "out" } else { UNANSWERED });
    let case = Case { input: file(&name, "in"), answer: answer.map(|_| second.clone()), name };
    // The input comes last, since it is what makes a case.
    let write = || {
        let note = format!("{}\n", message!(problem.unanswered_file));
        write_new(&second, answer.unwrap_or(note.as_bytes()))?;
        write_new(&case.input, input).inspect_err(|_| _ = fs::remove_file(&second))
    };
    scratch::uninterrupted(write)
        .with_context(|| say!(problem.cannot_store, path = short_path(&case.input)))?;
    Ok((case, true))
}

/// Opens a file that belongs to no problem.
pub fn open_exact(path: &Path) -> Result<CaseFile> {
    CaseFile::open(path).with_context(|| cannot_read(path))
}

/// Gives a case that is marked as having no answer this one.
pub fn give_answer(case: &Case, answer: &[u8]) -> Result<PathBuf> {
    let file = case.input.with_extension("out");
    let mark = case.input.with_extension(UNANSWERED);
    let write = || write_new(&file, answer).and_then(|()| fs::remove_file(mark));
    scratch::uninterrupted(write)?;
    Ok(file)
}
