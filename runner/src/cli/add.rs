//! `judge add`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use exec::scratch;
use judge_core::console::{Status, print};

use super::pasted_text;
use crate::files::short_path;
use crate::import::{self, test_data};
use crate::problem::{Problem, Workspace};
use crate::test_data::is_zip;
use crate::text::count;

#[derive(Args)]
pub struct Options {
    /// The problem that gets the case [default: that of the current folder]
    problem: Option<String>,
    /// A zip of test data, or a file with the text [default: stdin]
    #[arg(conflicts_with = "clipboard")]
    file: Option<PathBuf>,
    /// The text is only an input. The case checks for crashes and limits
    #[arg(long)]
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
            let open =
                || File::open(path).with_context(|| format!("cannot read {}", short_path(path)));
            let mut start = [0; 4];
            if path.is_file() && open()?.read_exact(&mut start).is_ok() && is_zip(&start) {
                return add_zip(&problem, path, path);
            }
            pasted_text::limited(&mut open()?)?
        }
        None => {
            options.text.bytes(Some("an example, or the judge's Input, Output and Expected"))?
        }
    };
    if is_zip(&bytes) {
        return add_zip(&problem, scratch::file(&bytes)?.path(), Path::new("stdin"));
    }
    let added = import::add_cases(&problem, &pasted_text::decode(bytes)?, options.no_answer)?;
    added.cases.iter().for_each(|(case, is_new)| print::stored(case, *is_new));
    added.notes.iter().for_each(|note| print::prose(note));
    Ok(Status::AsExpected)
}

fn add_zip(problem: &Problem, zip: &Path, name: &Path) -> Result<Status> {
    let added = test_data::add(problem, zip, name)?;
    let new = added.cases.iter().filter(|(_, is_new)| *is_new).count();
    let known = Some(added.cases.len() - new).filter(|known| *known > 0);
    let known = known.map(|known| format!("; {known} already stored")).unwrap_or_default();
    print::prose(&format!(
        "saved {} in {}{known}",
        count(new, "case"),
        short_path(&problem.data_folder)
    ));
    added.notes.iter().for_each(|note| print::prose(note));
    Ok(Status::AsExpected)
}
