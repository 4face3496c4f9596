//! Converts the cases that older releases tidied or decoded each time they read them.

use std::path::Path;

use anyhow::Result;
use notation::encoding::decode;
use notation::examples::fold_text;
use toml_edit::DocumentMut;

use super::{Doubt, Originals, Step, Upgrade};
use crate::files::read_text;
use crate::problem::legacy::{self, Tidied};
use crate::problem::{CONFIG_FILE, Case, EXACT_FORMAT, Problem, cases, sites};

pub fn convert(problem: &Problem, originals: &Originals, upgrade: &mut Upgrade) -> Result<()> {
    let folder = &problem.data_folder;
    if !folder.is_dir() {
        return Ok(());
    }
    let _lock = cases::hold(folder)?;
    let stored = cases::find(folder)?;
    let config = folder.join(CONFIG_FILE);
    let mut conversion = Conversion { originals, upgrade };
    // The setting still tells the kind while main.rs does not parse.
    if problem.is_leetcode() || problem.site() == sites::LEETCODE {
        return stored.iter().flat_map(files).try_for_each(|file| conversion.leetcode_file(file));
    }
    if !config.exists() {
        for file in stored.iter().flat_map(files) {
            if let Tidied::Changed(_) = tidied(file)? {
                upgrade.left.push((file.to_owned(), Doubt::NoConfig));
            }
        }
    } else if !problem.has_exact_cases() {
        stored.iter().try_for_each(|case| conversion.stdin_case(case))?;
        // This comes last, since no case of the problem is converted after it.
        originals.rewrite(&config, &with_exact_format(&read_text(&config)?)?)?;
        upgrade.steps.push(Step::Format(config));
    }
    Ok(())
}

fn files(case: &Case) -> impl Iterator<Item = &Path> {
    [&case.input].into_iter().chain(&case.answer).map(AsRef::as_ref).filter(|it| Path::is_file(it))
}

/// A file that cannot be opened could never be judged, and `judge test` says why.
fn tidied(file: &Path) -> Result<Tidied> {
    let content = match cases::open_exact(file) {
        Ok(content) => content,
        Err(error) if error.is::<std::io::Error>() && file.exists() => return Err(error),
        Err(_) => return Ok(Tidied::Same),
    };
    Ok(legacy::tidy_file(content.span())?)
}

struct Conversion<'a> {
    originals: &'a Originals,
    upgrade: &'a mut Upgrade,
}

impl Conversion<'_> {
    fn store(&mut self, file: &Path, text: &str) -> Result<()> {
        self.originals.rewrite(file, text)?;
        self.upgrade.steps.push(Step::Case(file.to_owned()));
        Ok(())
    }

    /// Its headings stay, because the harness reads LeetCode's examples in any form.
    fn leetcode_file(&mut self, file: &Path) -> Result<()> {
        let bytes = std::fs::read(file)?;
        if decode(bytes.clone()).is_ok() {
            return Ok(());
        }
        match legacy::leetcode_text(&bytes) {
            Some(text) => self.store(file, &text)?,
            None => self.upgrade.left.push((file.to_owned(), Doubt::UnknownEncoding)),
        }
        Ok(())
    }

    /// The answer is converted first, since its conversion depends on the original input.
    fn stdin_case(&mut self, case: &Case) -> Result<()> {
        let input = tidied(&case.input)?;
        if let Some(file) = &case.answer {
            let answer = tidied(file)?;
            if let Tidied::Changed(text) = &answer
                && !matches!(input, Tidied::Changed(_))
                && read_text(file).is_ok_and(|stored| may_be_data(&stored, text))
            {
                self.upgrade.left.push((file.clone(), Doubt::MayBeData));
            } else {
                self.stdin_file(file, answer)?;
            }
        }
        self.stdin_file(&case.input, input)
    }

    fn stdin_file(&mut self, file: &Path, tidied: Tidied) -> Result<()> {
        match tidied {
            Tidied::Same if file.is_file() && read_text(file).is_err() => {
                self.upgrade.left.push((file.to_owned(), Doubt::UnknownEncoding));
            }
            Tidied::LineEnds(text) | Tidied::Changed(text) if !self.is_converted(file) => {
                self.store(file, &text)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether a run that was killed has converted `file`. To tidy it again could cut off data.
    fn is_converted(&self, file: &Path) -> bool {
        match self.originals.newest(file).map(|original| legacy::tidy(&original)) {
            Some(Tidied::LineEnds(text) | Tidied::Changed(text)) => {
                std::fs::read(file).is_ok_and(|bytes| bytes == text.as_bytes())
            }
            _ => false,
        }
    }
}

/// Older releases accepted an answer both as stored and as tidied, and only one can stay. Odd
/// spaces, digits and minus signs come from pasting, but a judge may well ask for `Hello，world`.
fn may_be_data(stored: &str, tidied: &str) -> bool {
    let is_punctuation = |character: char| {
        let folded = fold_text(&character.to_string());
        !character.is_ascii() && folded.contains(|c: char| c.is_ascii_punctuation() && c != '-')
    };
    let loses_heading = fold_text(stored) != fold_text(tidied);
    loses_heading || stored.chars().any(is_punctuation)
}

fn with_exact_format(config: &str) -> Result<String> {
    let mut document: DocumentMut = config.parse()?;
    let Some(format) = document.get_mut("format").and_then(|item| item.as_value_mut()) else {
        let line_end = if config.contains("\r\n") { "\r\n" } else { "\n" };
        return Ok(format!("format = {EXACT_FORMAT}{line_end}{config}"));
    };
    let comments = format.decor().clone();
    *format = i64::from(EXACT_FORMAT).into();
    *format.decor_mut() = comments;
    Ok(document.to_string())
}
