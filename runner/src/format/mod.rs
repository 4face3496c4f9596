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
use generate::{Inputs, Recipe, SHAPES};
use messages::say;
use page::stdin::marks_guessed_layout;
use spec::Format;

use crate::files::read_text;
use crate::problem::{Config, MAIN, Problem, cases};

/// How many inputs of a guessed layout a program must be able to read.
const TRIALS: usize = 32;

/// That of problem.toml. A guess gives way to a program that reads the samples in another way.
pub fn stated(problem: &Problem) -> Result<Option<Format>> {
    let Some(layout) = &problem.config.layout else { return Ok(None) };
    let blame = |cause: &str| Config::blame(&problem.data_folder, "layout", cause);
    if problem.is_leetcode() {
        return Err(blame(&say!(tools.leetcode_has_no_layout)));
    }
    let format = Format::of_layout(layout).map_err(|cause| blame(&cause))?;
    match misfit(problem, &format)? {
        Some((sample, cause)) => Err(blame(&say!(tools.misfits_layout, sample, cause))),
        None if is_overruled(problem, &format)? => Ok(None),
        None => Ok(Some(format)),
    }
}

fn is_overruled(problem: &Problem, format: &Format) -> Result<bool> {
    if !problem.config.promises.iter().any(|promise| marks_guessed_layout(promise)) {
        return Ok(false);
    }
    let Ok(own) = of_code(problem) else { return Ok(false) };
    let lines = problem.config.constraints.as_deref().unwrap_or_default();
    let examples = Vec::from_iter(samples(problem)?.into_iter().map(|(_, input)| input));
    let Ok(inputs) = Inputs::new(format.clone(), lines, &examples, &[]) else { return Ok(true) };
    let recipe =
        |run| Recipe { shape: run % SHAPES.len(), size: 5, is_exact: false, seed: run as u64 };
    let mut made = (0..TRIALS).filter_map(|run| inputs.make(recipe(run)));
    Ok(made.any(|data| own.misfit(&inputs.write(&data)).is_some()))
}

/// That of the code.
pub fn of_code(problem: &Problem) -> Result<Format> {
    if problem.is_leetcode() {
        let signature = problem.signature().with_context(|| say!(tools.unknown_types))?;
        return Format::leetcode(signature).map_err(|cause| anyhow!(cause));
    }
    let read = || {
        let fields = program::fields_of(&read_text(&problem.source_file(MAIN))?)?;
        let format = Format::stdin(fields).map_err(|cause| anyhow!(cause))?;
        if let Some((sample, cause)) = misfit(problem, &format)? {
            bail!(say!(tools.misfits_code, sample, cause));
        }
        Ok(format)
    };
    read().with_context(|| say!(tools.no_layout))
}

/// The first sample that is no input of this format, and why.
fn misfit(problem: &Problem, format: &Format) -> Result<Option<(String, String)>> {
    let mut samples = samples(problem)?.into_iter();
    Ok(samples.find_map(|(name, input)| Some((name, format.misfit(&input)?))))
}

/// The name and the input of each.
fn samples(problem: &Problem) -> Result<Vec<(String, String)>> {
    let mut all = Vec::new();
    for case in cases::find(&problem.data_folder)? {
        if case.name.starts_with("sample") {
            let input = problem.open_case(&case.input)?.span().to_text()?;
            all.push((case.name, input));
        }
    }
    Ok(all)
}
