//! What the user has settled: the inputs that are legal, and those that are not.
//!
//! A legal one is a case whose origin says so. The files of an illegal one end in `.illegal`, so
//! that nothing takes them for a case.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use case_files::{ILLEGAL, Listing, ROLES, Source};
use exec::scratch;
use messages::say;

use super::origin::Origin;
use crate::files::{cannot_read, short_path, slashed};
use crate::problem::{Case, Problem, cases};

/// A case that is set aside.
pub struct Illegal {
    /// As it would be if it counted, but with no answer.
    pub case: Case,
    pub input: String,
}

pub struct Rulings {
    legal: Vec<String>,
    pub illegal: Vec<Illegal>,
}

impl Rulings {
    pub fn of(problem: &Problem) -> Result<Self> {
        let folder = &problem.data_folder;
        let Listing { cases, others, .. } =
            case_files::list(folder, Source::Stored).with_context(|| cannot_read(folder))?;
        let is_settled = |case: &&Case| Origin::read(case).is_some_and(|origin| origin.is_legal);
        let legal = cases.iter().filter(is_settled).map(|case| text_of(&case.input));
        let mut illegal = Vec::new();
        for file in others.iter().filter(|file| has_extension(file, ILLEGAL)) {
            let input = file.with_extension("");
            if has_extension(&input, "in") {
                let name = input.strip_prefix(folder)?.with_extension("");
                let case = Case { name: slashed(&name.to_string_lossy()), input, answer: None };
                illegal.push(Illegal { case, input: text_of(file)? });
            }
        }
        Ok(Self { legal: legal.collect::<Result<_>>()?, illegal })
    }

    pub fn is_legal(&self, input: &str) -> bool {
        self.legal.iter().any(|known| is_same_input(known, input))
    }

    pub fn find_illegal(&self, input: &str) -> Option<&Illegal> {
        self.illegal.iter().find(|known| is_same_input(&known.input, input))
    }
}

/// Git and editors change the ends of lines, which makes no other input.
pub fn is_same_input(one: &str, other: &str) -> bool {
    one.trim_end().lines().map(str::trim_end).eq(other.trim_end().lines().map(str::trim_end))
}

/// For comparing only, so a file in any encoding has one.
pub fn text_of(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| cannot_read(file))?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

pub fn set_aside(case: &Case) -> Result<()> {
    rename_files(case, |file| (file.to_owned(), illegal_file(file)))
}

pub fn restore(case: &Case) -> Result<()> {
    rename_files(case, |file| (illegal_file(file), file.to_owned()))
}

pub fn illegal_file(file: &Path) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(format!(".{ILLEGAL}"));
    name.into()
}

/// `names` gives the old and the new name of each file that the case may have.
fn rename_files(case: &Case, names: impl Fn(&Path) -> (PathBuf, PathBuf)) -> Result<()> {
    let _lock = cases::hold(case.input.parent().expect("a case is in a folder"))?;
    let mut files = vec![case.input.clone()];
    files.extend(case.answer.clone());
    for role in &ROLES[1..] {
        files.push(case.input.with_extension(role));
        files.push(case.input.with_extension(role.to_uppercase()));
    }
    let mut renames = Vec::from_iter(files.iter().map(|file| names(file)));
    renames.retain(|(old, _)| old.exists());
    for (_, new) in &renames {
        let file = short_path(new);
        ensure!(new.symlink_metadata().is_err(), say!(stress.in_the_way, file));
    }
    // A file may be listed under two spellings.
    let left = renames.iter().filter(|(old, _)| old.exists());
    scratch::uninterrupted(|| left.into_iter().try_for_each(|(old, new)| fs::rename(old, new)))
        .with_context(|| say!(stress.cannot_rename, case = case.name))
}

fn has_extension(file: &Path, wanted: &str) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
