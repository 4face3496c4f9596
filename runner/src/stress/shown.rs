//! The last finding that was shown, for `judge settle`. It is kept in cargo's target folder.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::{Context, Result};
use messages::say;
use serde::{Deserialize, Serialize};

use super::oracle_files::checksum;
use super::origin::Origin;
use super::report::{Finding, Storage};
use super::rulings::text_of;
use crate::build::target_folder;
use crate::files::write_over;
use crate::problem::{Case, Problem, Workspace, cases};

/// It has the name of the problem that had a finding last.
const LAST_PROBLEM: &str = "last-problem";

#[derive(Default, Serialize, Deserialize)]
pub struct Shown {
    pub input: String,
    pub answer: Option<String>,
    pub origin: Origin,
    /// Its name, if it was stored.
    pub case: Option<String>,
    /// A checksum. With other samples, it is another problem.
    samples: String,
}

impl Shown {
    pub fn of_finding(finding: &Finding) -> Self {
        Self {
            input: finding.input.clone(),
            answer: finding.answer.clone(),
            origin: finding.origin.clone(),
            case: (finding.storage != Storage::NotStored).then(|| finding.case.name.clone()),
            samples: String::new(),
        }
    }

    pub fn of_case(case: &Case) -> Result<Self> {
        Ok(Self { input: text_of(&case.input)?, case: Some(case.name.clone()), ..Self::default() })
    }

    /// A workspace that cannot be written to can still be searched, so an error is dropped.
    pub fn remember(self, problem: &Problem) {
        let _ = self.write(problem);
    }

    fn write(mut self, problem: &Problem) -> Result<()> {
        self.samples = samples_checksum(problem)?;
        let folder = folder(&problem.workspace)?;
        fs::create_dir_all(&folder)?;
        write_over(&folder.join(file_name(problem)), &serde_json::to_string(&self)?)?;
        Ok(write_over(&folder.join(LAST_PROBLEM), &problem.name)?)
    }

    pub fn read(problem: &Problem) -> Result<Option<Self>> {
        let file = folder(&problem.workspace)?.join(file_name(problem));
        if !file.is_file() {
            return Ok(None);
        }
        let shown = serde_json::from_str(&text_of(&file)?);
        shown.with_context(|| say!(stress.finding_unreadable))
    }

    pub fn is_of(&self, problem: &Problem) -> Result<bool> {
        Ok(self.samples == samples_checksum(problem)?)
    }

    pub fn last_problem(workspace: &Workspace) -> Result<Option<String>> {
        Ok(fs::read_to_string(folder(workspace)?.join(LAST_PROBLEM)).ok())
    }
}

/// Several workspaces may share one target folder.
fn folder(workspace: &Workspace) -> Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    workspace.root.hash(&mut hasher);
    Ok(target_folder(workspace)?.join(format!("judge-findings/{:016x}", hasher.finish())))
}

fn file_name(problem: &Problem) -> String {
    format!("{}.json", problem.name)
}

fn samples_checksum(problem: &Problem) -> Result<String> {
    let mut samples = cases::find(&problem.data_folder)?;
    samples.retain(|case| super::samples::is_published(&case.name));
    let texts: Vec<String> = samples.iter().map(|it| text_of(&it.input)).collect::<Result<_>>()?;
    Ok(checksum(texts.iter().map(String::as_str)))
}
