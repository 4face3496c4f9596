//! The user's folder of other people's solutions. Only the names of its files are read here.

mod books;
mod id;
mod naming;
pub mod setting;
mod walk;
mod words;

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::Language;
use crate::files::slashed;
use crate::problem::{Problem, Workspace};
use id::Id;
use naming::Sureness;
use walk::Tree;

/// No judge takes a longer text.
const MAX_BYTES: u64 = 1 << 20;

pub struct References {
    pub folder: PathBuf,
    tree: Tree,
}

/// The files whose paths name this problem, in the order in which to try them.
pub fn candidates(problem: &Problem) -> Result<Vec<PathBuf>> {
    Ok(References::of(&problem.workspace)?.map(|mut it| it.candidates(problem)).unwrap_or_default())
}

impl References {
    /// `None` if the user has named no folder.
    pub fn of(workspace: &Workspace) -> Result<Option<Self>> {
        let Some(folder) = setting::read(workspace)? else { return Ok(None) };
        // The folder may hold the workspace, and a solution is no evidence for itself.
        let tree = Tree::new(&folder, &workspace.root.join("problems"));
        Ok(Some(Self { folder, tree }))
    }

    pub fn candidates(&mut self, problem: &Problem) -> Vec<PathBuf> {
        let config = &problem.config;
        let id =
            Id::of(&problem.name, config.url.as_deref(), config.title.as_deref(), problem.site());
        let top = self.folder.file_name().unwrap_or_default().to_string_lossy();
        let mut found = Vec::new();
        for path in self.tree.files_that_may_name(&id) {
            if let Some(language) = Language::of_file(&path)
                && let Some(sureness) =
                    naming::sureness(&id, &top, &slashed(&path.to_string_lossy()))
                && is_solution_sized(&self.folder.join(&path))
            {
                found.push((Reverse(sureness), language, path));
            }
        }
        found.sort();
        // Where the problem is clearly named, a path that has its number by chance means another.
        if found.first().is_some_and(|(best, ..)| best.0 > Sureness::Possible) {
            found.retain(|(sureness, ..)| sureness.0 > Sureness::Possible);
        }
        found.into_iter().map(|(.., path)| self.folder.join(path)).collect()
    }
}

fn is_solution_sized(file: &Path) -> bool {
    file.metadata().is_ok_and(|it| it.is_file() && (1..=MAX_BYTES).contains(&it.len()))
}
