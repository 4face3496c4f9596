//! A new problem, held in memory until it is whole.

use std::fs;
use std::io;
use std::path::Path;

use anyhow::{Context, Result};

use super::{manifest, names, templates};
use crate::terminal::{count, print_prose, short_path};
use crate::workspace::Workspace;
use crate::workspace::config::{CONFIG_FILE, Config, Site};

pub struct Draft {
    /// The name to use unless the user gives one.
    pub(super) name: Option<String>,
    pub(super) config: Config,
    /// Files in `src`, by module. The first is the one to write the solution in.
    pub(super) sources: Vec<(String, String)>,
    /// Inputs with their answers.
    pub(super) samples: Vec<(String, String)>,
    pub(super) notes: Vec<String>,
}

impl Draft {
    /// A one-file program for a judge that feeds stdin.
    pub fn program(config: Config, samples: Vec<(String, String)>) -> Self {
        let main = templates::heading(&config) + templates::PROGRAM;
        Self {
            name: None,
            config,
            sources: vec![("main".into(), main)],
            samples,
            notes: Vec::new(),
        }
    }

    pub fn create(self, workspace: &Workspace, name: Option<&str>) -> Result<()> {
        let name = name.or(self.name.as_deref());
        let name = name
            .context("the text does not give the problem a name; add one, as in `judge new p1`")?;
        names::check_problem(workspace, name)?;
        self.config.validate()?;

        let manifest = manifest::new(name, self.config.judge != Some(Site::LeetCode));
        let mut files = vec![
            ("crate/Cargo.toml".to_owned(), manifest),
            (format!("data/{CONFIG_FILE}"), toml::to_string(&self.config)?),
        ];
        files.extend(
            self.sources
                .iter()
                .map(|(module, text)| (format!("crate/src/{module}.rs"), text.clone())),
        );
        for (number, (input, answer)) in (1..).zip(&self.samples) {
            files.push((format!("data/sample-{number}.in"), input.clone()));
            files.push((format!("data/sample-{number}.out"), answer.clone()));
        }
        crate::cleanup::uninterrupted(|| move_in(workspace, name, &files))
            .with_context(|| format!("cannot create {name}"))?;

        print_prose(&format!("created {name} with {}", count(self.samples.len(), "case")));
        self.notes.iter().for_each(|note| print_prose(note));
        if self.samples.is_empty() {
            print_prose(&format!(
                "To add a case, copy an example and run `judge add {name} < example`."
            ));
        }
        let file = workspace.crate_folder(name).join(format!("src/{}.rs", self.sources[0].0));
        print_prose(&format!(
            "The solution goes in {}; judge it with `make test P={name}`.",
            short_path(&file)
        ));
        Ok(())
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
