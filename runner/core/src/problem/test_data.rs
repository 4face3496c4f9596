//! A folder of test data as a whole: its cases, their terms, and all that would go unjudged.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use case_files::{Case, Listing, Source};
use itertools::Itertools;
use messages::say;

use super::terms::{TERMS_FILES, TermsByCase};
use super::testlib::{CHECKER, LIBRARY, file_named};
use super::{addons, cases, scored};
use crate::files::{cannot_read, short_path};
use crate::text::{escape, listing};

/// The files that change how the cases beside them are judged, each with its names.
pub const COMPANIONS: [&[&str]; 3] = [&TERMS_FILES, &[CHECKER], &[LIBRARY]];

pub struct TestData {
    /// The innermost folder that holds all of the data. Cases are named from here.
    pub folder: PathBuf,
    pub cases: Vec<Case>,
    /// Of stored cases, only those that have an entry earn points.
    pub terms: TermsByCase,
    /// Why passing `cases` would not mean passing the data.
    pub faults: Vec<String>,
    pub warning: Option<String>,
}

impl TestData {
    /// Having nothing to judge is an error.
    pub fn read(top: &Path, source: Source) -> Result<Self> {
        let Listing { mut cases, mut unread, mut set_aside, others } = list(top, source)?;
        let archives = others.iter().filter(|file| may_hold_cases(file)).cloned();
        // In a folder, an archive may well be the one that the cases were unpacked from.
        let skipped = if source == Source::Zip { &mut unread } else { &mut set_aside };
        skipped.extend(archives);
        if cases.is_empty() {
            let skipped = [unread, set_aside].concat();
            let folder = short_path(top);
            bail!(match (top.exists(), skipped.is_empty()) {
                (false, _) => say!(problem.no_folder, folder),
                (true, true) => say!(problem.no_cases, folder),
                (true, false) => say!(problem.no_cases_but, folder, skipped = names(top, &skipped)),
            });
        }
        let mut companions = others.into_iter().filter(|file| is_companion(file)).collect_vec();
        if source != Source::Zip {
            // In a folder without cases, such a file is a draft, or belongs to something else.
            let folders: HashSet<_> = cases.iter().flat_map(|it| it.input.ancestors()).collect();
            companions.retain(|file| file.parent().is_some_and(|it| folders.contains(it)));
        }
        let mut folder = top.to_owned();
        if source != Source::Stored {
            let files = cases.iter().map(|case| &case.input).chain(&companions).collect_vec();
            let holds_all = |folder: &&Path| files.iter().all(|file| file.starts_with(folder));
            folder = files[0].ancestors().skip(1).find(holds_all).unwrap_or(top).into();
            let depth = folder.strip_prefix(top).map_or(0, |inner| inner.iter().count());
            for case in &mut cases {
                case.name = case.name.split('/').skip(depth).join("/");
            }
        }
        let (mut terms, mut faults) = terms_of(&folder, &cases)?;
        if source == Source::Stored {
            for name in scored::names(&folder, &cases, &terms)? {
                terms.entry(name).or_default();
            }
        }
        let place = short_path(top);
        if !unread.is_empty() {
            let names = names(top, &unread);
            faults.push(say!(problem.unread_files, place, names));
        }
        companions.retain(|file| file.parent() != Some(&folder));
        if !companions.is_empty() {
            let names = names(top, &companions);
            faults.push(say!(problem.misplaced_files, place, names, folder = short_path(&folder)));
        }
        let warning = (!set_aside.is_empty())
            .then(|| say!(problem.skipped_files, place, names = names(top, &set_aside)));
        Ok(Self { folder, cases, terms, faults, warning })
    }
}

/// Whether the cases that are stored in `folder` can be judged without [`addons`], and without
/// asking whether a finding of `judge stress` still holds.
pub fn is_plain(folder: &Path) -> bool {
    let Ok(Listing { cases, others, .. }) = list(folder, Source::Stored) else { return true };
    let is_found = |case: &Case| cases::is_finding(case) || cases::origin_file(case).exists();
    let needs_addons = |file: &PathBuf| is_companion(file) || extension(file) == "zip";
    !cases.iter().any(is_found) && !others.iter().any(needs_addons)
}

/// The terms of the cases that are stored in `folder`. A folder without the file has none.
pub fn stored_terms(folder: &Path) -> Result<TermsByCase> {
    if file_named(folder, &TERMS_FILES)?.is_none() {
        return Ok(TermsByCase::new());
    }
    Ok(terms_of(folder, &cases::find(folder)?)?.0)
}

fn terms_of(folder: &Path, cases: &[Case]) -> Result<(TermsByCase, Vec<String>)> {
    match file_named(folder, &TERMS_FILES)? {
        Some(path) => (addons::installed()?.read_terms)(&path, cases),
        None => Ok(Default::default()),
    }
}

/// Whether `file` is an archive that has cases, or one that cannot be looked into.
fn may_hold_cases(file: &Path) -> bool {
    match &*extension(file) {
        "zip" => addons::installed().and_then(|it| (it.zip_holds_cases)(file)).unwrap_or(true),
        other => ["rar", "7z", "tar", "gz", "tgz", "xz", "bz2"].contains(&other),
    }
}

fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Names the data in `folder` that is in none of the subfolders that `is_claimed`.
pub fn unclaimed(
    folder: &Path,
    source: Source,
    is_claimed: impl Fn(&str) -> bool,
) -> Result<Option<String>> {
    let Listing { cases, unread, others, .. } = list(folder, source)?;
    let companions = others.into_iter().filter(|file| source == Source::Zip && is_companion(file));
    let files = cases.into_iter().map(|case| case.input).chain(unread).chain(companions);
    let entries =
        files.filter_map(|file| Some(folder.join(file.strip_prefix(folder).ok()?.iter().next()?)));
    let is_left = |entry: &PathBuf| {
        !entry.is_dir() || !is_claimed(&entry.file_name().unwrap_or_default().to_string_lossy())
    };
    let left = entries.unique().filter(is_left).collect_vec();
    Ok((!left.is_empty()).then(|| {
        say!(problem.unclaimed_files, folder = short_path(folder), names = names(folder, &left))
    }))
}

fn list(folder: &Path, source: Source) -> Result<Listing> {
    case_files::list(folder, source).with_context(|| cannot_read(folder))
}

fn is_companion(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default();
    COMPANIONS.into_iter().flatten().any(|known| name.eq_ignore_ascii_case(known))
}

fn names(folder: &Path, files: &[PathBuf]) -> String {
    let name =
        |file: &PathBuf| escape(&file.strip_prefix(folder).unwrap_or(file).to_string_lossy());
    listing(&files.iter().map(name).collect_vec())
}
