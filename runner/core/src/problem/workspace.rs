//! Finds the workspace and its problems, from the files alone: asking cargo would cost more than
//! judging does.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use messages::{message, say};

use super::members;
use crate::files::{real_path, slashed};
use crate::text::unknown;

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// The workspace that holds the current folder.
    pub fn find() -> Result<Self> {
        let workspace = Self::find_of_any_release()?;
        ensure!(!workspace.has_outdated_harness(), say!(problem.old_harness));
        Ok(workspace)
    }

    pub fn find_of_any_release() -> Result<Self> {
        let here = std::env::current_dir().context(message!(problem.no_current_folder))?;
        let is_root =
            |root: &&Path| root.join("Cargo.toml").is_file() && root.join("problems").is_dir();
        let root = here.ancestors().find(is_root).context(message!(problem.no_workspace))?;
        members::fit_to_path(root)?;
        Ok(Self { root: root.to_owned() })
    }

    pub fn crate_folder(&self, name: &str) -> PathBuf {
        self.root.join("problems").join(name)
    }

    pub fn data_folder(&self, name: &str) -> PathBuf {
        self.root.join("judge-data").join(name)
    }

    /// An installed judge works with the harness of release 2, which brought these files, and later ones.
    pub fn has_outdated_harness(&self) -> bool {
        let runner = self.root.join("runner");
        let files = ["harness/src/interactor.rs", "notation/src/apis"];
        runner.is_dir() && !files.iter().all(|file| runner.join(file).exists())
    }

    pub fn has_problem(&self, name: &str) -> bool {
        !name.starts_with('.')
            && !name.contains(std::path::is_separator)
            && self.crate_folder(name).join("Cargo.toml").is_file()
    }

    pub fn problem_names(&self) -> Result<Vec<String>> {
        let entries = fs::read_dir(self.root.join("problems"))
            .with_context(|| say!(common.cannot_read, path = "problems/"))?;
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let mut names: Vec<String> = names.filter(|name| self.has_problem(name)).collect();
        names.sort_by_cached_key(|name| case_files::natural_key(name));
        Ok(names)
    }

    /// The problem in whose folder, of code or of cases, `path` is.
    fn owner(&self, path: &Path) -> Option<String> {
        let path = real_path(path).ok()?;
        let within = |folder: PathBuf| {
            let name = path.strip_prefix(real_path(folder).ok()?).ok()?.iter().next()?;
            name.to_str().filter(|name| self.has_problem(name)).map(String::from)
        };
        within(self.crate_folder("")).or_else(|| within(self.data_folder("")))
    }

    pub fn current_problem(&self) -> Option<String> {
        self.owner(Path::new("."))
    }

    /// The one problem that has this name, this number or this path.
    pub fn find_problem(&self, typed: &str) -> Option<String> {
        // Tab completion leaves a folder's path.
        let typed = &slashed(typed);
        let name = typed.trim_end_matches('/');
        let name = name.strip_prefix("problems/").unwrap_or(name);
        let numbered = name.parse::<u32>().map(|number| format!("p{number}"));
        let mut spellings = [name.into(), name.to_lowercase()].into_iter().chain(numbered);
        let is_path = typed.contains(['/', '.']);
        match spellings.find(|name| self.has_problem(name)) {
            None if is_path => self.owner(Path::new(typed)),
            Some(name) if cfg!(windows) => self.as_spelled_on_disk(&name),
            found => found,
        }
    }

    /// Windows finds the folder `p1` as `P1` too, but cargo does not find the package.
    fn as_spelled_on_disk(&self, name: &str) -> Option<String> {
        self.problem_names().ok()?.into_iter().find(|it| it.to_lowercase() == name.to_lowercase())
    }

    /// The problem that the user means by `typed`, or the tasks of that contest.
    pub fn find_problems(&self, typed: &str) -> Result<Vec<String>> {
        if let Some(name) = self.find_problem(typed) {
            return Ok(vec![name]);
        }
        let all = self.problem_names()?;
        let contest = typed.to_lowercase();
        let tasks = Vec::from_iter(all.iter().filter(|name| is_task_of(name, &contest)).cloned());
        ensure!(!tasks.is_empty(), unknown(message!(problem.problem), typed, &all));
        Ok(tasks)
    }
}

/// `abc300_a` is a task of `abc300`, and `cf1900a` one of `cf1900` and of `1900`.
fn is_task_of(name: &str, contest: &str) -> bool {
    let rests = [name, name.trim_start_matches("cf")].map(|it| it.strip_prefix(contest));
    let is_numbered = contest.ends_with(|c: char| c.is_ascii_digit());
    let starts_index = |c: char| "_-".contains(c) || (is_numbered && c.is_ascii_lowercase());
    rests.iter().flatten().any(|rest| rest.starts_with(starts_index))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_contest_has_only_its_own_tasks() {
        for (name, contest) in
            [("abc30_a", "abc30"), ("cf19f2", "cf19"), ("cf19a", "19"), ("dp-z", "dp")]
        {
            assert!(is_task_of(name, contest), "{name}");
        }
        for (name, contest) in
            [("abc300_a", "abc30"), ("p130", "p13"), ("abc1_a", "ab"), ("p1", "")]
        {
            assert!(!is_task_of(name, contest), "{name}");
        }
    }
}
