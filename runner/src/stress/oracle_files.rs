//! The files that may be a problem's oracle, and whether they have changed.

use std::path::PathBuf;

use anyhow::Result;

use crate::foreign::{self, Tool, references};
use crate::problem::Problem;

/// Each reference may need a compiler's run.
pub const MAX_REFERENCES: usize = 8;

/// The problem's references, in the order in which to try them.
pub fn reference_files(problem: &Problem) -> Result<Vec<PathBuf>> {
    let mut files = references::candidates(problem)?;
    files.truncate(MAX_REFERENCES);
    Ok(files)
}

/// Git may change line ends, which is no edit.
pub fn checksum<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut sum = flate2::Crc::new();
    for line in texts.into_iter().flat_map(str::lines) {
        sum.update(line.as_bytes());
        sum.update(b"\n");
    }
    format!("{:08x}", sum.sum())
}

/// It changes whenever one of the problem's oracles is added, edited or removed.
pub fn oracles_version(problem: &Problem) -> String {
    let mut files = foreign::own_oracles(problem);
    files.extend(reference_files(problem).unwrap_or_default());
    files.extend(Some(Tool::Oracle.asked_file(problem)).filter(|file| file.is_file()));
    let read = |file| String::from_utf8_lossy(&std::fs::read(file).unwrap_or_default()).into();
    let mut texts: Vec<String> = files.iter().map(read).collect();
    if let Some(oracle) = problem.oracle() {
        let others = problem.entry.approaches.iter().filter(|name| *name != oracle);
        let others: Vec<PathBuf> = others.map(|name| problem.source_file(name)).collect();
        let mut sources = problem.source_files();
        sources.retain(|(file, _)| !others.contains(file));
        sources.sort();
        texts.extend(sources.into_iter().map(|(_, text)| text));
    }
    checksum(texts.iter().map(String::as_str))
}
