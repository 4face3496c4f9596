//! Stores a zip of test data with a problem: all of it, or nothing.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use case_files::{ROLES, Source, UNANSWERED};
use exec::scratch;
use itertools::Itertools;
use messages::say;

use super::Added;
use crate::files::{create_parent, short_path, write_new, write_over};
use crate::judge::Tool;
use crate::problem::test_data::{COMPANIONS, TestData};
use crate::problem::testlib::{CHECKER, HEADER, LIBRARY, file_named, testlib_role};
use crate::problem::{Case, Problem, Role, cases, scored};
use crate::test_data::unpack;
use crate::text::listing;

/// A file of the zip, and where it is stored.
struct Transfer {
    from: PathBuf,
    to: PathBuf,
}

/// The cases keep their names, by which `config.yml` knows them. Messages call the zip `name`.
pub fn add(problem: &Problem, zip: &Path, name: &Path) -> Result<Added> {
    let archive = unpack(zip, name)?;
    let folder = &problem.data_folder;
    let data = TestData::read(&archive.folder, Source::Zip)?;
    ensure!(data.faults.is_empty(), say!(import.nothing_stored, faults = data.faults.join("\n")));
    let role = testlib_role(&data.folder)?.map(|(role, _)| role);
    let is_interactive = problem.is_interactive() || role == Some(Role::Interactor);

    let _lock = cases::hold(folder)?;
    let mut transfers = Vec::new();
    let mut taken = Vec::new();
    for names in COMPANIONS {
        if let Some(from) = file_named(&data.folder, names)? {
            let to = file_named(folder, names)?.unwrap_or_else(|| folder.join(names[0]));
            transfers.push(Transfer { from, to });
        }
    }
    // A stored library would turn the zip's checker into an interactor.
    if role == Some(Role::Checker) {
        taken.extend(file_named(folder, &[LIBRARY])?);
    } else if role.is_none() && file_named(&data.folder, &[LIBRARY])?.is_some() {
        taken.extend(file_named(folder, &[CHECKER])?);
    }
    let header = archive.testlib(&data.folder);
    transfers.extend(header.map(|from| Transfer { from, to: folder.join(HEADER) }));
    let mut notes =
        transfers.iter().map(|it| say!(import.used_too, file = short_path(&it.to))).collect_vec();
    notes.extend(archive.warning().into_iter().chain(data.warning));

    let stored = cases::find(folder)?;
    let stored: HashMap<&str, &Case> = stored.iter().map(|case| (&*case.name, case)).collect();
    let mut added = Vec::new();
    for case in &data.cases {
        let [answer, input] = transfers_of(case, folder, is_interactive)?;
        // Under another extension, a stored file would win over the zip's, or lose to it.
        let mut rivals = ROLES.map(|role| input.to.with_extension(role)).to_vec();
        if let Some(known) = stored.get(&*case.name) {
            if is_same_case(case, known) {
                added.push(((*known).clone(), false));
                continue;
            }
            rivals.extend([known.input.clone()].into_iter().chain(known.answer.clone()));
        }
        let own = [&answer.to, &input.to];
        taken.extend(rivals.into_iter().filter(|file| exists(file) && !own.contains(&file)));
        let has_answer = answer.to.extension().is_some_and(|end| end != UNANSWERED);
        let name = case.name.clone();
        let path = has_answer.then(|| answer.to.clone());
        added.push((Case { name, input: input.to.clone(), answer: path }, true));
        // The input is written last, since a case exists as soon as its input does.
        transfers.extend([answer, input]);
    }
    let differs = |it: &&Transfer| exists(&it.to) && !is_same_file(&it.from, &it.to);
    taken.extend(transfers.iter().filter(differs).map(|it| it.to.clone()));
    let files = listing(&taken.iter().unique().map(|file| short_path(file)).collect_vec());
    ensure!(taken.is_empty(), say!(import.would_replace, files, problem = problem.name));
    transfers.retain(|it| !exists(&it.to));
    let scored = scored::list_with(folder, &data.cases)?;
    let finish = || write_over(&folder.join(scored::FILE), &scored);
    scratch::uninterrupted(|| write_all(&transfers, finish))
        .with_context(|| say!(import.cannot_write_in, folder = short_path(folder)))?;
    if let Some((role, file)) = role.zip(file_named(folder, &[CHECKER])?) {
        notes.extend(Tool::testlib(role, file).notice());
    }
    Ok(Added { cases: added, notes })
}

/// The answer and the input of `case`, with their extensions in lower case.
fn transfers_of(case: &Case, folder: &Path, is_interactive: bool) -> Result<[Transfer; 2]> {
    let file = short_path(&case.input);
    ensure!(!case_files::is_set_aside(&case.name), say!(import.like_backup, file));
    let answer = match &case.answer {
        Some(answer) if answer.is_file() => answer.clone(),
        Some(_) if !is_interactive => bail!(say!(import.lacks_answer, file)),
        _ => {
            let mark = case.input.with_extension(UNANSWERED);
            File::options().create(true).append(true).open(&mark)?;
            mark
        }
    };
    Ok([answer, case.input.clone()].map(|from| {
        let extension = from.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        Transfer { to: folder.join(format!("{}.{extension}", case.name)), from }
    }))
}

fn exists(file: &Path) -> bool {
    file.symlink_metadata().is_ok()
}

fn is_same_file(first: &Path, second: &Path) -> bool {
    fs::read(first).ok() == fs::read(second).ok()
}

fn is_same_case(first: &Case, second: &Case) -> bool {
    let answer = |case: &Case| fs::read(case.answer.as_ref()?).ok();
    is_same_file(&first.input, &second.input) && answer(first) == answer(second)
}

/// After a failure, it removes what it wrote.
fn write_all(transfers: &[Transfer], finish: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let write = |Transfer { from, to }: &Transfer| {
        create_parent(to)?;
        write_new(to, File::open(from)?)
    };
    let undo = |done: &[Transfer]| done.iter().for_each(|it| _ = fs::remove_file(&it.to));
    for (done, transfer) in transfers.iter().enumerate() {
        write(transfer).inspect_err(|_| undo(&transfers[..done]))?;
    }
    finish().inspect_err(|_| undo(transfers))
}
