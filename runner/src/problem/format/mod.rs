//! The layout of a problem's input: problem.toml's `layout`, LeetCode's signature, or what a
//! program's `input!` calls read.
//!
//! A layout for stdin is given only if it reads every sample to its end. Inputs made by a wrong one
//! would crash a right program.

mod bindings;
mod declarations;
mod program;
mod readers;
mod variables;

use anyhow::{Context, Result, anyhow, bail};
use spec::Format;

use super::{Config, MAIN, Problem, cases};
use crate::files::read_text;

impl Problem {
    /// That of problem.toml.
    pub fn stated_format(&self) -> Result<Option<Format>> {
        let Some(layout) = &self.config.layout else { return Ok(None) };
        let blame = |cause: &str| Config::blame(&self.data_folder, "layout", cause);
        if self.is_leetcode() {
            return Err(blame("a LeetCode problem has a signature, and no layout"));
        }
        let format = Format::of_layout(layout).map_err(|cause| blame(&cause))?;
        match self.misfit(&format)? {
            Some((sample, cause)) => {
                Err(blame(&format!("{sample} does not fit the layout: {cause}")))
            }
            None => Ok(Some(format)),
        }
    }

    /// That of the code.
    pub fn format(&self) -> Result<Format> {
        if self.is_leetcode() {
            let signature = self
                .signature()
                .context("the first approach does not parse, so its types are unknown")?;
            return Format::leetcode(signature).map_err(|cause| anyhow!(cause));
        }
        let read = || {
            let fields = program::fields_of(&read_text(&self.source_file(MAIN))?)?;
            let format = Format::stdin(fields).map_err(|cause| anyhow!(cause))?;
            if let Some((sample, cause)) = self.misfit(&format)? {
                bail!("{sample} does not fit what `input!` reads in main.rs: {cause}");
            }
            Ok(format)
        };
        read().context("problem.toml has no `layout`, such as \"n; a[n]\"")
    }

    /// The first sample that is no input of this format, and why.
    fn misfit(&self, format: &Format) -> Result<Option<(String, String)>> {
        for case in cases::find(&self.data_folder)? {
            if case.name.starts_with("sample")
                && let Some(cause) = format.misfit(&self.open_case(&case.input)?.span().to_text()?)
            {
                return Ok(Some((case.name, cause)));
            }
        }
        Ok(None)
    }
}
