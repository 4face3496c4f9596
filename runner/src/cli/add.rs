//! `judge add`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use exec::scratch;
use judge_core::console::{Status, print};
use messages::{message, say};

use super::pasted_text;
use crate::files::{cannot_read, short_path};
use crate::import::{self, test_data};
use crate::problem::{Problem, Workspace};
use crate::test_data::is_zip;

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.add_problem).text())]
    problem: Option<String>,
    #[arg(conflicts_with = "clipboard", help = message!(help.add_file).text())]
    file: Option<PathBuf>,
    #[arg(long, help = message!(help.add_no_answer).text())]
    no_answer: bool,
    #[command(flatten)]
    text: pasted_text::Source,
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    let (name, file) = match (options.problem.as_deref(), options.file.as_deref()) {
        (Some(word), None) if Path::new(word).is_file() && !workspace.has_problem(word) => {
            (None, Some(Path::new(word)))
        }
        both => both,
    };
    let problem = workspace.chosen_problem(name)?;
    let bytes = match file {
        Some(path) => {
            let open = || File::open(path).with_context(|| cannot_read(path));
            let mut start = [0; 4];
            if path.is_file() && open()?.read_exact(&mut start).is_ok() && is_zip(&start) {
                return add_zip(&problem, path, path);
            }
            pasted_text::limited(&mut open()?)?
        }
        None => options.text.bytes(Some(message!(commands.wanted_example)))?,
    };
    if is_zip(&bytes) {
        return add_zip(&problem, scratch::file(&bytes)?.path(), Path::new("stdin"));
    }
    let added = import::add_cases(&problem, &pasted_text::decode(bytes)?, options.no_answer)?;
    added.cases.iter().for_each(|(case, is_new)| print::stored(case, *is_new));
    added.notes.iter().for_each(print::prose);
    Ok(Status::AsExpected)
}

fn add_zip(problem: &Problem, zip: &Path, name: &Path) -> Result<Status> {
    let added = test_data::add(problem, zip, name)?;
    let new = added.cases.iter().filter(|(_, is_new)| *is_new).count();
    let folder = short_path(&problem.data_folder);
    print::prose(&match added.cases.len() - new {
        0 => say!(commands.saved_cases, new, folder),
        known => say!(commands.saved_new_cases, new, folder, known),
    });
    added.notes.iter().for_each(print::prose);
    Ok(Status::AsExpected)
}
