//! Stores a zip of test data with a problem: all of it, or nothing.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use case_files::{ROLES, UNANSWERED};
use exec::scratch;
use itertools::Itertools;

use super::Added;
use crate::files::{short_path, write_new};
use crate::problem::archive::Archive;
use crate::problem::cases;
use crate::problem::{Case, Problem, TERMS_FILE, Terms};
use crate::text::listing;

const EXTRAS: [&str; 3] = [TERMS_FILE, "checker.cpp", "testlib.h"];

/// The files keep their names, by which `config.yml` knows them. Messages call the zip `name`.
pub fn add(problem: &Problem, zip: &Path, name: &Path) -> Result<Added> {
    let (archive, folder) = (Archive::unpack(zip, name)?, &problem.data_folder);
    let cases = cases::find_some(&archive.folder)?;
    Terms::load(&archive.folder)?;
    let extras = EXTRAS
        .iter()
        .map(|name| archive.folder.join(name))
        .filter(|file| file.is_file())
        .collect_vec();
    let mut files = extras.clone();
    for Case { input, answer, .. } in &cases {
        let answer = answer.clone().unwrap_or_else(|| input.with_extension(UNANSWERED));
        ensure!(
            answer.is_file() || problem.is_interactive(),
            "{} has no answer",
            short_path(input)
        );
        // The input comes last, since it is what makes a case.
        files.extend([answer, input.clone()].into_iter().filter(|file| file.is_file()));
    }
    let _lock = cases::hold(folder)?;
    let target = |file: &PathBuf| folder.join(file.file_name().unwrap_or_default());
    // An answer that is stored under another extension would win over the zip's, or lose to it.
    let rivals = cases.iter().flat_map(|case| ROLES.map(|role| case.input.with_extension(role)));
    let is_different = |file: &PathBuf| {
        target(file).symlink_metadata().is_ok()
            && fs::read(file).ok() != fs::read(target(file)).ok()
    };
    let taken =
        rivals.chain(extras.clone()).filter(is_different).map(|file| short_path(&target(&file)));
    let taken = taken.collect_vec();
    ensure!(
        taken.is_empty(),
        "nothing was stored, since the zip would replace {}. Move that away, or use `judge test {} --cases ZIP`",
        listing(&taken),
        problem.name
    );
    files.retain(|file| !target(file).exists());
    let write = || {
        for (done, file) in files.iter().enumerate() {
            let written = File::open(file).and_then(|content| write_new(&target(file), content));
            written.inspect_err(|_| {
                files[..done].iter().for_each(|it| _ = fs::remove_file(target(it)))
            })?;
        }
        std::io::Result::Ok(())
    };
    scratch::uninterrupted(write)
        .with_context(|| format!("cannot write in {}", short_path(folder)))?;
    let mut notes = extras
        .iter()
        .map(|file| format!("{} is used too", short_path(&target(file))))
        .collect_vec();
    let skipped = case_files::skipped(&archive.folder);
    notes.extend((!skipped.is_empty()).then(|| format!("skipped: {}", listing(&skipped))));
    let with_news = |case: Case| {
        let is_new = files.contains(&case.input);
        (
            Case { input: target(&case.input), answer: case.answer.as_ref().map(target), ..case },
            is_new,
        )
    };
    Ok(Added { cases: cases.into_iter().map(with_news).collect(), notes })
}
