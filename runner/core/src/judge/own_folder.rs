//! Runs a program that uses files in place of stdin and stdout. Each run has a folder of its own,
//! so that cases neither meet each other nor find an earlier answer.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, absolute, is_separator};

use anyhow::{Context, Result};
use exec::{Launcher, Limits, Program, scratch};
use messages::say;

use super::Run;

/// The names of the files. Without one, that stream is used as usual.
#[derive(Clone, PartialEq)]
pub struct Files {
    pub input: Option<String>,
    pub output: Option<String>,
}

impl Files {
    pub(super) fn run(
        &self,
        launcher: &mut Launcher,
        program: &Program,
        input: &Path,
        limits: Limits,
    ) -> Result<Run> {
        let folder = scratch::empty_folder("case-")?;
        if let Some(name) = &self.input {
            fs::copy(input, folder.path().join(name))
                .with_context(|| say!(common.cannot_write, path = name))?;
        }
        let command =
            program.command.iter().enumerate().map(|(index, word)| self.anchored(index, word));
        let program = Program { command: command.collect(), ..program.clone() }
            .in_folder(folder.path())
            .may_write(folder.path());
        // One byte more than the limit shows that the limit was passed.
        let limits = Limits { file_bytes: Some(limits.output_bytes + 1), ..limits };
        let outcome = launcher.run(&program, self.input.is_none().then_some(input), limits)?;
        let Some(name) = &self.output else { return Ok(Run::new(outcome, None)) };
        let written = folder.path().join(name);
        let kept = scratch::file(&[])?.into_temp_path();
        let is_written = written.symlink_metadata().is_ok_and(|data| data.is_file());
        if is_written {
            fs::rename(written, &kept)?;
        }
        Ok(Run {
            missing_file: (!is_written).then(|| name.clone()),
            ..Run::new(outcome, Some(kept))
        })
    }

    /// A word of the command, so spelled that a file which it names is found from any folder.
    fn anchored(&self, index: usize, word: &OsString) -> OsString {
        let is_data = [&self.input, &self.output].into_iter().flatten().any(|name| *word == **name);
        let is_on_the_path = index == 0 && !word.to_string_lossy().contains(is_separator);
        match absolute(word) {
            Ok(file) if file.is_file() && !is_data && !is_on_the_path => file.into(),
            _ => word.clone(),
        }
    }
}
