//! A case is `NAME.in` with `NAME.ans` or `NAME.out`.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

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
pub fn find(folder: &Path) -> io::Result<Vec<Case>> {
    let names = match file_names(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        names => names?,
    };
    let case = |file: &Path| {
        let name = file.file_stem()?.to_string_lossy().into_owned();
        let is_there =
            |extension: &&str| names.contains(file.with_extension(extension).as_os_str());
        (file.extension()? == "in" && !is_backup(&name)).then(|| {
            let extension = ROLES[1..].iter().copied().find(is_there).unwrap_or("out");
            let input = folder.join(file);
            let answer = (extension != UNANSWERED).then(|| input.with_extension(extension));
            Case { name, input, answer }
        })
    };
    let mut cases: Vec<Case> = names.iter().map(Path::new).filter_map(case).collect();
    cases.sort_by_cached_key(|case| (natural_key(&case.name), case.input.clone()));
    Ok(cases)
}

fn file_names(folder: &Path) -> io::Result<HashSet<OsString>> {
    fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name())).collect()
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
    let names = file_names(folder).unwrap_or_default();
    let is_used = |file: &Path| {
        let has_role = file.extension().is_some_and(|end| ROLES.iter().any(|role| end == *role));
        has_role && names.contains(file.with_extension("in").as_os_str())
    };
    let files = names.iter().map(Path::new);
    let skipped = files.filter(|file| !is_used(file) && is_case_like(&folder.join(file), 0));
    let mut names: Vec<String> = skipped.map(|file| file.to_string_lossy().into_owned()).collect();
    names.sort_by_cached_key(|name| natural_key(name));
    names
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
