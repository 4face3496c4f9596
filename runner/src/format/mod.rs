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

use crate::files::read_text;
use crate::problem::{Config, MAIN, Problem, cases};

/// That of problem.toml.
pub fn stated(problem: &Problem) -> Result<Option<Format>> {
    let Some(layout) = &problem.config.layout else { return Ok(None) };
    let blame = |cause: &str| Config::blame(&problem.data_folder, "layout", cause);
    if problem.is_leetcode() {
        return Err(blame("a LeetCode problem has a signature, and no layout"));
    }
    let format = Format::of_layout(layout).map_err(|cause| blame(&cause))?;
    match misfit(problem, &format)? {
        Some((sample, cause)) => Err(blame(&format!("{sample} does not fit the layout: {cause}"))),
        None => Ok(Some(format)),
    }
}

/// That of the code.
pub fn of_code(problem: &Problem) -> Result<Format> {
    if problem.is_leetcode() {
        let signature = problem
            .signature()
            .context("the first approach does not parse, so its types are unknown")?;
        return Format::leetcode(signature).map_err(|cause| anyhow!(cause));
    }
    let read = || {
        let fields = program::fields_of(&read_text(&problem.source_file(MAIN))?)?;
        let format = Format::stdin(fields).map_err(|cause| anyhow!(cause))?;
        if let Some((sample, cause)) = misfit(problem, &format)? {
            bail!("{sample} does not fit what `input!` reads in main.rs: {cause}");
        }
        Ok(format)
    };
    read().context("problem.toml has no `layout`, such as \"n; a[n]\"")
}

/// The first sample that is no input of this format, and why.
fn misfit(problem: &Problem, format: &Format) -> Result<Option<(String, String)>> {
    for case in cases::find(&problem.data_folder)? {
        if case.name.starts_with("sample")
            && let Some(cause) = format.misfit(&problem.open_case(&case.input)?.span().to_text()?)
        {
            return Ok(Some((case.name, cause)));
        }
    }
    Ok(None)
}
