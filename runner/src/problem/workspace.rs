//! Finds the workspace and its problems, from the files alone: asking cargo would cost more than
//! judging does.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};

use super::{Problem, cases};

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// The workspace that holds the current folder.
    pub fn find() -> Result<Self> {
        let here = std::env::current_dir().context("cannot read the current folder")?;
        let is_root =
            |root: &&Path| root.join("Cargo.toml").is_file() && root.join("problems").is_dir();
        let root = here.ancestors().find(is_root).context(
            "no workspace here: neither this folder nor one above has Cargo.toml and problems/. \
             To judge any program, use `judge test --command PROGRAM --cases DIR`",
        )?;
        Ok(Self { root: root.to_owned() })
    }

    pub fn crate_folder(&self, name: &str) -> PathBuf {
        self.root.join("problems").join(name)
    }

    pub fn data_folder(&self, name: &str) -> PathBuf {
        self.root.join("judge-data").join(name)
    }

    /// An installed judge may be newer than the workspace. `file` is in `runner`, and has the `feature`.
    pub fn require(&self, file: &str, feature: &str) -> Result<()> {
        let runner = self.root.join("runner");
        let is_outdated = runner.join("harness").exists() && !runner.join(file).exists();
        ensure!(!is_outdated, "{feature} needs a newer runner/harness than this workspace has");
        Ok(())
    }

    pub fn has_problem(&self, name: &str) -> bool {
        !name.starts_with('.')
            && !name.contains('/')
            && self.crate_folder(name).join("Cargo.toml").is_file()
    }

    pub fn problem_names(&self) -> Result<Vec<String>> {
        let entries = fs::read_dir(self.root.join("problems")).context("cannot read problems/")?;
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let mut names: Vec<String> = names.filter(|name| self.has_problem(name)).collect();
        names.sort_by_cached_key(|name| cases::natural_key(name));
        Ok(names)
    }

    /// The name of the problem that the user means by `typed`.
    pub fn problem_name<'a>(&self, typed: &'a str) -> Result<&'a str> {
        // Tab completion leaves a folder's path.
        let name = typed.trim_end_matches('/');
        let name = name.strip_prefix("problems/").unwrap_or(name);
        if self.has_problem(name) {
            Ok(name)
        } else {
            Err(unknown("problem", name, &self.problem_names()?))
        }
    }

    /// The problem that is named, or whose folder is the current one, or the only one there is.
    pub fn chosen_problem(&self, name: Option<&str>) -> Result<Arc<Problem>> {
        let here = std::env::current_dir()?;
        let folder =
            here.strip_prefix(&self.root).ok().and_then(|path| path.iter().nth(1)?.to_str());
        match (name.or(folder.filter(|name| self.has_problem(name))), &self.problem_names()?[..]) {
            (Some(name), _) => self.problem(name),
            (None, [only]) => self.problem(only),
            (None, _) => Err(anyhow!("name a problem, or run this in its folder")),
        }
    }

    pub fn problem(&self, name: &str) -> Result<Arc<Problem>> {
        Problem::load(self, self.problem_name(name)?).map(Arc::new)
    }
}

/// The error for a name that is not among `known`, with the nearest one that is.
pub fn unknown(kind: &str, name: &str, known: &[String]) -> anyhow::Error {
    let distance = |other: &&String| strsim::damerau_levenshtein(&name.to_lowercase(), other);
    match known.iter().min_by_key(distance) {
        Some(nearest) => anyhow!("there is no {kind} {name:?}; did you mean {nearest}?"),
        None => anyhow!("there is no {kind} {name:?}, nor any other"),
    }
}
