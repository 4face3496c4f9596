//! Stored cases: `NAME.in` with `NAME.ans` or `NAME.out`.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::files::{scratch, short_path, write_new};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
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
        let answers = ["ans", "out"].map(|extension| file.with_extension(extension));
        let input = folder.join(file);
        match answers.iter().find(|answer| names.contains(answer.as_os_str())) {
            Some(answer) => Ok(Case { name, input, answer: folder.join(answer) }),
            None => bail!("{} has no answer: add {name}.out or {name}.ans", short_path(&input)),
        }
    };
    inputs.into_iter().map(case).collect()
}

/// Like [`find`], where having nothing to judge is an error.
pub fn find_some(folder: &Path) -> Result<Vec<Case>> {
    let cases = find(folder)?;
    if cases.is_empty() {
        let state = if folder.exists() { "" } else { ", which does not exist" };
        bail!("no cases in {}{state}: a case is NAME.in with NAME.out", short_path(folder));
    }
    Ok(cases)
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

/// Stores a case as `PREFIX-N`, with the first N that no file uses, unless it is there already.
/// Also says whether it is new.
pub fn store(folder: &Path, prefix: &str, input: &[u8], answer: &[u8]) -> Result<(Case, bool)> {
    let holds = |path: &Path, content: &[u8]| fs::read(path).is_ok_and(|bytes| bytes == content);
    let is_same = |case: &Case| holds(&case.input, input) && holds(&case.answer, answer);
    if let Some(case) = find(folder).unwrap_or_default().into_iter().find(is_same) {
        return Ok((case, false));
    }
    let file = |name: &str, extension: &str| folder.join(format!("{name}.{extension}"));
    let exists = |name: &str, extension: &str| file(name, extension).symlink_metadata().is_ok();
    let is_free = |name: &String| !["in", "out", "ans"].iter().any(|end| exists(name, end));
    let name = (1..).map(|number| format!("{prefix}-{number}")).find(is_free).unwrap_or_default();
    let case = Case { input: file(&name, "in"), answer: file(&name, "out"), name };
    // The input comes last, since it is what makes a case.
    let write = || {
        fs::create_dir_all(folder)?;
        write_new(&case.answer, answer)?;
        write_new(&case.input, input).inspect_err(|_| _ = fs::remove_file(&case.answer))
    };
    scratch::uninterrupted(write)
        .with_context(|| format!("cannot store {}", short_path(&case.input)))?;
    Ok((case, true))
}
