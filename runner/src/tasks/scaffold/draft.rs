//! A new problem, held in memory until it is whole.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::{manifest, names, templates};
use crate::files::scratch;
use crate::problem::{CONFIG_FILE, Config, EXACT_FORMAT, Workspace, sites};

#[derive(Default)]
pub struct Draft {
    /// The name to use unless the user gives one.
    pub name: Option<String>,
    pub config: Config,
    /// Files in `src`, by module. The first is the one to write the solution in.
    pub sources: Vec<(String, String)>,
    /// Inputs with their answers.
    pub samples: Vec<(String, String)>,
    pub notes: Vec<String>,
}

pub struct Created {
    pub name: String,
    pub cases: usize,
    pub notes: Vec<String>,
    /// The file to write the solution in.
    pub solution: PathBuf,
}

impl Draft {
    /// A one-file program for a judge that feeds stdin.
    pub fn program(config: Config, samples: Vec<(String, String)>) -> Self {
        let main = templates::heading(&config) + templates::PROGRAM;
        let config = Config { format: Some(EXACT_FORMAT), ..config };
        Self { config, sources: vec![("main".into(), main)], samples, ..Self::default() }
    }

    pub fn create(self, workspace: &Workspace, name: Option<&str>) -> Result<Created> {
        let name = name.or(self.name.as_deref());
        let name = name
            .context("the text does not give the problem a name; add one, as in `judge new p1`")?;
        names::check_problem(workspace, name)?;
        self.config.validate()?;

        let manifest = manifest::new(name, self.config.judge != Some(sites::LEETCODE));
        let mut files = vec![
            ("crate/Cargo.toml".to_owned(), manifest),
            (format!("data/{CONFIG_FILE}"), toml_edit::ser::to_string_pretty(&self.config)?),
        ];
        for (module, text) in &self.sources {
            files.push((format!("crate/src/{module}.rs"), text.clone()));
        }
        for (number, (input, answer)) in (1..).zip(&self.samples) {
            files.push((format!("data/sample-{number}.in"), input.clone()));
            files.push((format!("data/sample-{number}.out"), answer.clone()));
        }
        scratch::uninterrupted(|| move_in(workspace, name, &files))
            .with_context(|| format!("cannot create {name}"))?;

        let solution = workspace.crate_folder(name).join(format!("src/{}.rs", self.sources[0].0));
        Ok(Created { name: name.into(), cases: self.samples.len(), notes: self.notes, solution })
    }
}

/// Half a crate in `problems/` would stop every build, so the folders are filled elsewhere.
fn move_in(workspace: &Workspace, name: &str, files: &[(String, String)]) -> io::Result<()> {
    let stage = tempfile::TempDir::with_prefix_in(".new-", &workspace.root)?;
    let make_parent = |path: &Path| path.parent().map_or(Ok(()), fs::create_dir_all);
    for (path, text) in files {
        let path = stage.path().join(path);
        make_parent(&path).and_then(|()| fs::write(&path, text))?;
    }
    let data = workspace.data_folder(name);
    make_parent(&data).and_then(|()| fs::rename(stage.path().join("data"), &data))?;
    fs::rename(stage.path().join("crate"), workspace.crate_folder(name))
        .inspect_err(|_| _ = fs::rename(&data, stage.path().join("data")))
}
