//! Finds the few files in a large folder whose paths may name a problem.
//!
//! This code is not optimised and sees every name, so its loops are over plain bytes.

use std::collections::{HashMap, HashSet, VecDeque};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use super::id::Id;
use super::words::{range, words};
use crate::files::real_path;

/// A folder with another number is most often another problem's, but may be `03-graphs` or a
/// date. So many of them are read, from the top down, which is all of them in a small collection.
const MAX_DOUBTFUL_FOLDERS: usize = 600;
const SKIPPED: [&str; 3] = ["target", "node_modules", "__pycache__"];

pub struct Tree {
    top: PathBuf,
    excluded: PathBuf,
    /// By the path below `top`. A folder is read once, however many problems are sought.
    listings: HashMap<OsString, Listing>,
    /// Where the links that are followed lead.
    linked: HashSet<PathBuf>,
}

#[derive(Default)]
struct Listing {
    files: Vec<OsString>,
    folders: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq)]
enum Promise {
    /// The path has the problem's number or title.
    Named,
    Open,
    Doubtful,
}

/// A quick test that passes every name of the problem, and few others.
struct Sieve<'a> {
    number: Option<u64>,
    letters: &'a [u8],
}

impl Tree {
    /// `top` is a real path, with no link in it.
    pub fn new(top: &Path, excluded: &Path) -> Self {
        let excluded = real_path(excluded).unwrap_or_else(|_| excluded.into());
        Self { top: top.into(), excluded, listings: HashMap::new(), linked: HashSet::new() }
    }

    /// Paths below the top.
    pub fn files_that_may_name(&mut self, id: &Id) -> Vec<PathBuf> {
        let sieve = Sieve { number: id.number(), letters: id.letters().unwrap_or("").as_bytes() };
        let mut folders = VecDeque::from([(PathBuf::new(), Promise::Open)]);
        let mut found = Vec::new();
        let mut doubtful = 0;
        while let Some((folder, promise)) = folders.pop_front() {
            let listing = self.listing(&folder);
            for name in &listing.files {
                if promise == Promise::Named || sieve.promise(name) == Promise::Named {
                    found.push(folder.join(name));
                }
            }
            for name in &listing.folders {
                let own = match (sieve.promise(name), promise) {
                    (Promise::Open, inherited) => inherited,
                    (_, Promise::Named) => Promise::Named,
                    (Promise::Doubtful, _) if sieve.is_in_range(name) => Promise::Open,
                    (own, _) => own,
                };
                doubtful += usize::from(own == Promise::Doubtful);
                if own != Promise::Doubtful || doubtful <= MAX_DOUBTFUL_FOLDERS {
                    folders.push_back((folder.join(name), own));
                }
            }
        }
        found
    }

    fn listing(&mut self, folder: &Path) -> &Listing {
        let Self { top, excluded, listings, linked } = self;
        listings.entry(folder.into()).or_insert_with(|| {
            let mut listing = Listing::default();
            let path = top.join(folder);
            let Ok(entries) = fs::read_dir(&path) else { return listing };
            if path.as_os_str() == excluded.as_os_str() {
                return listing;
            }
            for entry in entries {
                let Ok(entry) = entry else { break };
                let (name, Ok(kind)) = (entry.file_name(), entry.file_type()) else { continue };
                if name.as_encoded_bytes()[0] == b'.' {
                    continue;
                }
                if kind.is_file() || (kind.is_symlink() && !entry.path().is_dir()) {
                    listing.files.push(name);
                } else if SKIPPED.iter().any(|skipped| name == *skipped) {
                    continue;
                } else if kind.is_dir() {
                    listing.folders.push(name);
                } else if let Ok(real) = real_path(entry.path()) {
                    // A link into the tree or above it would lead in a circle.
                    let overlaps = |it: &Path| real.starts_with(it) || it.starts_with(&real);
                    let is_apart = !overlaps(top) && !overlaps(excluded);
                    if kind.is_symlink() && is_apart && linked.insert(real) {
                        listing.folders.push(name);
                    }
                }
            }
            listing
        })
    }
}

impl Sieve<'_> {
    fn promise(&self, name: &OsString) -> Promise {
        let name = name.as_encoded_bytes();
        let letters = self.letters;
        let length = name.len();
        let wanted = letters.len();
        let mut at = 0;
        let mut matched = 0;
        let mut promise = Promise::Open;
        let mut number = 0;
        let mut digits = 0;
        while at <= length {
            let byte = if at < length { name[at] } else { b' ' };
            at += 1;
            // The letters must come in order. Setting this bit makes a letter small.
            if matched < wanted && byte | 0x20 == letters[matched] | 0x20 {
                matched += 1;
            }
            if let b'0'..=b'9' = byte {
                number = number % 1_000_000_000_000 * 10 + (byte - b'0') as u64;
                digits += 1;
            } else if digits > 0 {
                if matches!(self.number, Some(own) if own == number) {
                    return Promise::Named;
                }
                // One digit is more often a version, as in `python3`.
                if digits > 1 {
                    promise = Promise::Doubtful;
                }
                (number, digits) = (0, 0);
            }
        }
        if wanted > 0 && matched == wanted { Promise::Named } else { promise }
    }

    fn is_in_range(&self, name: &OsString) -> bool {
        let bytes = name.as_encoded_bytes();
        if !bytes[bytes.len() - 1].is_ascii_digit() || bytes.len() < 4 {
            return false;
        }
        let Some((low, high)) = range(&words(&name.to_string_lossy())) else { return false };
        self.number.is_none_or(|number| (low..=high).contains(&number))
    }
}
