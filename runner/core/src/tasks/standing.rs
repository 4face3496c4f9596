//! Remembers how each problem did when it was last judged, and tells whether it has changed since.
//!
//! Each problem has a file of its own, so commands that run at once lose none of each other's results.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Value, json};

use crate::files::{files_below, hash, is_rust, real_path};
use crate::judge::{Report, Row};
use crate::problem::{CONFIG_FILE, Config, Problem, Verdict, local};

/// Reading larger cases again would slow every run, so their size and time stand for their content.
const HASHED_CASE_BYTES: u64 = 4 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every verdict was as expected.
    Passed,
    /// Nothing failed, but an answer was UNSURE.
    Unsure,
    /// With the first verdict that was not expected.
    Failed(Verdict),
    /// An approach that is wrong on purpose never got its declared verdict.
    UnmetDeclaration,
    /// The settings or the cases were wrong.
    Error,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Code,
    /// The cases or the settings.
    Data,
}

pub struct Standing {
    pub outcome: Outcome,
    pub change: Option<Change>,
}

impl Outcome {
    fn to_json(self) -> Value {
        match self {
            Self::Failed(verdict) => json!({"Failed": verdict}),
            plain => json!(format!("{plain:?}")),
        }
    }

    fn from_json(json: &Value) -> Option<Self> {
        let plain = [Self::Passed, Self::Unsure, Self::UnmetDeclaration, Self::Error];
        plain.into_iter().chain(Verdict::ALL.map(Self::Failed)).find(|it| it.to_json() == *json)
    }
}

/// A problem's files as they were before the build, so that a save during the run counts as a change.
pub struct Snapshot {
    problem: Arc<Problem>,
    code_hash: u64,
    data_hash: u64,
    /// What else went into the program, such as helpers and libraries, by path from the workspace's root.
    other_hashes: BTreeMap<PathBuf, u64>,
}

impl Snapshot {
    pub fn of(problem: &Arc<Problem>) -> Self {
        let code_hash = code_hash(problem);
        let data_hash = data_hash(problem);
        Self { problem: problem.clone(), code_hash, data_hash, other_hashes: BTreeMap::new() }
    }

    /// Adds the files that only the build could name. `sources` are by problem.
    pub fn add_sources(&mut self, sources: &BTreeMap<String, Vec<PathBuf>>) {
        let root = &self.problem.workspace.root;
        let runner = root.join("runner");
        let own = self.problem.folder.join("src");
        for file in sources.get(&self.problem.name).into_iter().flatten() {
            if ["harness", "notation"].iter().any(|name| file.starts_with(runner.join(name))) {
                continue;
            }
            let file = real_path(file).unwrap_or_else(|_| file.clone());
            if !(file.starts_with(&own) && is_rust(&file)) {
                let path = file.strip_prefix(root).unwrap_or(&file);
                self.other_hashes.insert(path.into(), content_hash(&file));
            }
        }
    }

    /// A run of only some cases or approaches can show that the problem fails, but not that it passes.
    pub fn record(self, report: &Report, is_whole: bool) {
        let Self { problem, code_hash, mut data_hash, other_hashes } = self;
        // The run itself may have renewed an answer.
        if report.stale_cases.iter().any(|case| case.input.starts_with(&problem.data_folder)) {
            data_hash = self::data_hash(&problem);
        }
        let Some(outcome) = outcome(report, &problem.name) else { return };
        if !is_whole && !matches!(outcome, Outcome::Failed(_)) {
            return;
        }
        let Ok(other_hashes) = serde_json::to_value(other_hashes) else { return };
        let record = json!({
            "outcome": outcome.to_json(),
            "code_hash": code_hash,
            "data_hash": data_hash,
            "other_hashes": other_hashes,
        });
        if read(&problem).as_ref() != Some(&record) {
            // A workspace that cannot be written to can still be judged.
            let _ = local::write(&problem.workspace, &file_name(&problem), &record.to_string());
        }
    }
}

/// `None` if it has not been judged here, or if its record cannot be read.
pub fn of(problem: &Problem) -> Option<Standing> {
    let record = read(problem)?;
    let others: BTreeMap<PathBuf, u64> =
        serde_json::from_value(record["other_hashes"].clone()).ok()?;
    let has_changed = |(path, hash)| content_hash(&problem.workspace.root.join(path)) != hash;
    let change = if record["code_hash"].as_u64()? != code_hash(problem)
        || others.into_iter().any(has_changed)
    {
        Some(Change::Code)
    } else {
        (record["data_hash"].as_u64()? != data_hash(problem)).then_some(Change::Data)
    };
    Some(Standing { outcome: Outcome::from_json(&record["outcome"])?, change })
}

fn file_name(problem: &Problem) -> String {
    format!("results/{}.json", problem.name)
}

fn read(problem: &Problem) -> Option<Value> {
    let text = fs::read(local::path(&problem.workspace, &file_name(problem))).ok()?;
    serde_json::from_slice(&text).ok()
}

fn outcome(report: &Report, name: &str) -> Option<Outcome> {
    let rows = || report.rows().filter(|row| row.suite.name == name);
    let judgements = || rows().flat_map(Row::results).map(|(_, judgement)| judgement);
    if report.errors.iter().any(|(problem, _)| problem == name)
        || judgements().any(|judgement| judgement.refusal().is_some())
    {
        return Some(Outcome::Error);
    }
    judgements().next()?;
    Some(if let Some((_, judgement)) = rows().flat_map(Row::failures).next() {
        Outcome::Failed(judgement.verdict())
    } else if rows().any(|row| row.unmet_declaration().is_some()) {
        Outcome::UnmetDeclaration
    } else if judgements().any(|judgement| judgement.verdict() == Verdict::Unsure) {
        Outcome::Unsure
    } else {
        Outcome::Passed
    })
}

fn code_hash(problem: &Problem) -> u64 {
    let mut files = files_below(&problem.folder.join("src"), is_hidden);
    files.retain(|file| is_rust(file));
    files.push(problem.folder.join("Cargo.toml"));
    let entry =
        |file: &PathBuf| hash((file.strip_prefix(&problem.folder).ok(), content_hash(file)));
    hash(Vec::from_iter(files.iter().map(entry)))
}

fn data_hash(problem: &Problem) -> u64 {
    let mut files = files_below(&problem.data_folder, is_hidden);
    files.retain(|file| *file != problem.data_folder.join(CONFIG_FILE));
    files.retain(|file| file.extension().is_none_or(|end| end != "origin"));
    let entry = |file: &PathBuf| {
        let content = match file.metadata() {
            Ok(data) if data.len() > HASHED_CASE_BYTES => hash((data.len(), data.modified().ok())),
            _ => content_hash(file),
        };
        hash((file.strip_prefix(&problem.data_folder).ok(), content))
    };
    // These have no bearing on a verdict.
    let settings = Config { tags: Vec::new(), title: None, url: None, ..problem.config.clone() };
    hash((serde_json::to_string(&settings).ok(), Vec::from_iter(files.iter().map(entry))))
}

/// Editors' backups are too.
fn is_hidden(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.ends_with('~')
}

fn content_hash(file: &Path) -> u64 {
    // Reading a named pipe would wait for ever.
    hash(if file.is_file() { fs::read(file).ok() } else { None })
}
