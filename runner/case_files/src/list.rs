//! A case is `NAME.in` with `NAME.ans` or `NAME.out`, in upper or lower case, at any depth.

mod strays;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::listing::{Case, Listing, Source, name_text, name_within};

pub const UNANSWERED: &str = "unanswered";
/// The extensions of a case's files. The first is the input's. The others are the answer's, in
/// order of preference.
pub const ROLES: [&str; 4] = ["in", "ans", "out", UNANSWERED];

/// Hidden files, and editors' backups such as `#2.in#`. `#2.in` is how Luogu numbers a case.
pub fn is_backup(name: &str) -> bool {
    name.starts_with(['.', '~']) || (name.starts_with('#') && name.ends_with('#'))
}

/// Whether a file or a folder that is passed over has an input, so that the user should be told.
fn hides_an_input(path: &Path) -> bool {
    if path.is_dir() {
        let mut entries = fs::read_dir(path).into_iter().flatten().flatten().map(|it| it.path());
        // A link may lead in a circle.
        return entries.any(|entry| !entry.is_symlink() && hides_an_input(&entry));
    }
    // macOS, Emacs and Office put these beside a file.
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    has_extension(path, "in") && !["._", ".#", "~$"].iter().any(|start| name.starts_with(start))
}

/// Whether a case of this name would count as a backup, if it were stored.
pub fn is_set_aside(name: &str) -> bool {
    name.split('/').any(is_backup) || name.rsplit('/').skip(1).any(strays::names_a_backup)
}

/// The cases that are stored in `folder`, in natural order. A folder that does not exist has none.
pub fn find(folder: &Path) -> io::Result<Vec<Case>> {
    Ok(list(folder, Source::Stored)?.cases)
}

/// What is in `folder` that looks like a case or a folder of cases, and that [`find`] passes over.
pub fn skipped(folder: &Path) -> Vec<String> {
    let listing = list(folder, Source::Stored).unwrap_or_default();
    let paths = listing.unread.iter().chain(&listing.set_aside);
    paths.map(|path| name_within(folder, path)).collect()
}

pub fn list(folder: &Path, source: Source) -> io::Result<Listing> {
    let mut walk = Walk { top: folder, source, listing: Listing::default(), seen: HashSet::new() };
    if folder.try_exists()? {
        walk.visit(folder)?;
    }
    let mut listing = walk.listing;
    strays::sort_out(&mut listing, folder, source);
    listing.cases.sort_by_cached_key(|case| natural_key(&case.name));
    for paths in [&mut listing.unread, &mut listing.set_aside, &mut listing.others] {
        paths.sort_by_cached_key(|path| natural_key(&path.to_string_lossy()));
    }
    Ok(listing)
}

fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

struct Walk<'a> {
    top: &'a Path,
    source: Source,
    listing: Listing,
    /// Links may lead to one folder twice, or in a circle.
    seen: HashSet<PathBuf>,
}

impl Walk<'_> {
    fn visit(&mut self, folder: &Path) -> io::Result<()> {
        if !self.seen.insert(folder.canonicalize()?) {
            return Ok(());
        }
        let mut files = Vec::new();
        let mut folders = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = name_text(entry.file_name().as_encoded_bytes());
            let path = entry.path();
            let kind = entry.file_type()?;
            let is_folder = kind.is_dir() || (kind.is_symlink() && path.is_dir());
            // That file marks a build's output, such as cargo's `target`.
            let is_build = is_folder && path.join("CACHEDIR.TAG").exists();
            if self.source != Source::Zip && (is_backup(&name) || is_build) {
                if hides_an_input(&path) {
                    self.listing.set_aside.push(path);
                }
            } else if !is_folder {
                files.push(path);
            } else if self.source != Source::Zip && strays::names_a_backup(&name) {
                self.listing.set_aside.push(path);
            } else {
                folders.push(path);
            }
        }
        self.pair(files, folder != self.top);
        folders.sort();
        folders.iter().try_for_each(|folder| self.visit(folder))
    }

    /// Makes cases of the files of one folder.
    fn pair(&mut self, mut files: Vec<PathBuf>, is_nested: bool) {
        // Lower case comes first, so that `1.out` wins over `1.ANS`.
        files.sort_by_cached_key(|file| {
            let is_lower = file.extension().is_some_and(|end| ROLES.iter().any(|it| end == *it));
            (!is_lower, ROLES.iter().position(|role| has_extension(file, role)), file.clone())
        });
        let mut inputs: BTreeMap<String, PathBuf> = BTreeMap::new();
        let mut answers: HashMap<String, Vec<(String, PathBuf)>> = HashMap::new();
        for file in files {
            let name = name_within(self.top, &file.with_extension(""));
            if has_extension(&file, "in") && inputs.contains_key(&name) {
                self.listing.unread.push(file);
            } else if has_extension(&file, "in") {
                inputs.insert(name, file);
            } else if ROLES.iter().any(|role| has_extension(&file, role)) {
                answers.entry(name.to_lowercase()).or_default().push((name, file));
            } else {
                self.listing.others.push(file);
            }
        }
        // Inputs in a subfolder with no answer at all are the user's drafts.
        if self.source == Source::Stored && is_nested && answers.is_empty() {
            self.listing.others.extend(inputs.into_values());
            return;
        }
        let mut used = HashSet::new();
        for (name, input) in &inputs {
            let alike = answers.get(&name.to_lowercase()).map_or(&[][..], Vec::as_slice);
            // `A1.IN` goes with `a1.out`, unless there is an `a1.in`.
            let exact = alike.iter().find(|(own, _)| own == name);
            let found = exact.or_else(|| alike.iter().find(|(own, _)| !inputs.contains_key(own)));
            used.extend(found.map(|(own, _)| own.clone()));
            let answer = match found {
                Some((_, file)) if has_extension(file, UNANSWERED) => None,
                Some((_, file)) => Some(file.clone()),
                None => Some(input.with_extension("out")),
            };
            self.listing.cases.push(Case { name: name.clone(), input: input.clone(), answer });
        }
        let unused = answers.into_values().flatten().filter(|(name, _)| !used.contains(name));
        self.listing.others.extend(unused.map(|(_, file)| file));
    }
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
