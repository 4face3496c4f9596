//! Checks a reply's files in a scratch folder, and moves those that pass into `asked`.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use exec::{Launcher, scratch};
use messages::{Language, say};

use super::reply::{Files, file_name};
use super::request::examples;
use super::trial::{Flaw, Trial};
use crate::files::{short_path, write_over};
use crate::foreign::{self, Tool, ToolFile, Trust};
use crate::judge::Judge;
use crate::problem::Problem;
use crate::stress::{Constraints, Generator, Sample, Validator, samples_of, with_tools};

pub type Flaws = BTreeMap<Tool, Flaw>;

pub enum Adoption {
    Checked {
        saved: Vec<Saved>,
        flaws: Flaws,
    },
    /// The files are in `folder`, where nothing runs them.
    CannotConfine {
        why: String,
        folder: PathBuf,
    },
}

pub struct Saved {
    pub path: PathBuf,
    /// The user has one of their own, which comes first.
    pub is_second: bool,
}

pub fn adopt(problem: &Arc<Problem>, files: &Files) -> Result<Adoption> {
    if let Err(why) = confine::can_confine() {
        let folder = problem.asked_folder().join("unchecked");
        for (&tool, code) in files {
            write(&folder.join(file_name(tool)), code)?;
        }
        return Ok(Adoption::CannotConfine { why, folder });
    }
    let flaws = flaws(problem, files)?;
    let mut saved = Vec::new();
    for (&tool, code) in files.iter().filter(|(tool, _)| !flaws.contains_key(tool)) {
        let path = tool.asked_file(problem);
        write(&path, code)?;
        saved.push(Saved { path, is_second: has_own(problem, tool)? });
    }
    Ok(Adoption::Checked { saved, flaws })
}

fn flaws(problem: &Arc<Problem>, files: &Files) -> Result<Flaws> {
    let folder = scratch::empty_folder("asked-")?;
    let stage = |name: &str, code: &str| {
        let path = folder.path().join(name);
        fs::write(&path, code).map(|()| ToolFile { path, trust: Trust::Stranger })
    };
    // A machine without Python is no fault of the reply.
    foreign::tool_program(problem, &stage("empty.py", "")?)
        .with_context(|| say!(tools.files_cannot_run))?;
    let mut staged = BTreeMap::new();
    for (&tool, code) in files {
        staged.insert(tool, stage(&file_name(tool), code)?);
    }

    let mut judge = Judge::of(problem)?;
    judge.checker.take_if(|old| old.is_asked() && files.contains_key(&Tool::Checker));
    let judge = with_tools(judge)?;
    let samples = samples_of(problem, &judge)?;
    let constraints = Constraints::of(problem, &samples).ok();
    let mut trial = Trial {
        problem,
        examples: examples(&samples),
        constraints: constraints.as_ref(),
        launcher: Launcher::start()?,
    };

    // The flaws go back to the assistant, which is spoken to in English.
    Language::English.during(|| of_all_tools(&mut trial, &staged, judge, &samples))
}

fn of_all_tools(
    trial: &mut Trial<'_>,
    staged: &BTreeMap<Tool, ToolFile>,
    mut judge: Judge,
    samples: &[Sample],
) -> Result<Flaws> {
    let mut flaws = of_input_tools(trial, staged)?;
    if let Some(file) = staged.get(&Tool::Checker) {
        match trial.checker(file, &judge)? {
            Ok(checking) => judge.checker = judge.checker.or(checking.checker),
            Err(flaw) => _ = flaws.insert(Tool::Checker, flaw),
        }
    }
    if let Some(file) = staged.get(&Tool::Oracle)
        && let Err(flaw) = trial.oracle(file, &judge, samples)?
    {
        flaws.insert(Tool::Oracle, flaw);
    }
    Ok(flaws)
}

/// The validator and the generator check each other. One that the reply lacks is the stored one.
fn of_input_tools(trial: &mut Trial<'_>, staged: &BTreeMap<Tool, ToolFile>) -> Result<Flaws> {
    let mut flaws = Flaws::new();
    let mut new_validator = None;
    if let Some(file) = staged.get(&Tool::Validator) {
        match trial.validator(file)? {
            Ok(validator) => new_validator = Some(validator),
            Err(flaw) => _ = flaws.insert(Tool::Validator, flaw),
        }
    }
    let Some(generator) = staged.get(&Tool::Generator) else {
        let path = Tool::Generator.asked_file(trial.problem);
        let stored = ToolFile { path, trust: Trust::Stranger };
        if let Some(validator) = &new_validator
            && let Err(flaw @ Flaw::Disagrees { .. }) = trial.generator(&stored, Some(validator))?
        {
            flaws.insert(Tool::Validator, flaw);
        }
        return Ok(flaws);
    };
    if let Some(validator) = &new_validator {
        match trial.generator(generator, Some(validator))? {
            Err(Flaw::Disagrees { input, said }) if trial.is_surely_legal(&input) => {
                flaws.insert(Tool::Validator, Flaw::Disagrees { input, said });
            }
            tried => {
                flaws.extend(tried.err().map(|flaw| (Tool::Generator, flaw)));
                return Ok(flaws);
            }
        }
    }
    let (stored, _) = Validator::of(trial.problem, trial.examples);
    let tried = trial.generator(generator, stored.as_ref())?;
    flaws.extend(tried.err().map(|flaw| (Tool::Generator, flaw)));
    Ok(flaws)
}

fn has_own(problem: &Arc<Problem>, tool: Tool) -> Result<bool> {
    let any_own = |files: Vec<ToolFile>| files.iter().any(|file| file.trust == Trust::Own);
    Ok(match tool {
        Tool::Validator => any_own(Validator::files(problem)),
        Tool::Generator => any_own(Generator::files(problem)),
        Tool::Oracle => any_own(tool.files(problem)) || problem.oracle().is_some(),
        Tool::Checker => Judge::of(problem)?.checker.is_some_and(|it| !it.is_asked()),
    })
}

fn write(path: &Path, code: &str) -> Result<()> {
    let written = fs::create_dir_all(path.with_file_name("")).and_then(|()| write_over(path, code));
    written.with_context(|| say!(common.cannot_write, path = short_path(path)))
}
