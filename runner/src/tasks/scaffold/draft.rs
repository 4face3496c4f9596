//! A new problem, held in memory until it is whole.

use std::fs;
use std::io;
use std::path::PathBuf;

use anyhow::{Context, Result};
use exec::scratch;

use super::{manifest, names, templates, tool};
use crate::files::{STAGED, leftovers, read_text, short_path};
use crate::problem::{CONFIG_FILE, Config, EXACT_FORMAT, Role, Workspace, sites};

/// The user's own `main.rs` for stdin problems, at the top of the workspace.
const TEMPLATE: &str = "template.rs";

#[derive(Default)]
pub struct Draft {
    /// The name to use unless the user gives one.
    pub name: Option<String>,
    pub config: Config,
    /// Files in `src`, by module. The first is the one to write the solution in.
    pub sources: Vec<(String, String)>,
    /// Inputs with their answers.
    pub samples: Vec<(String, String)>,
    /// As Markdown. It may be empty.
    pub statement: String,
    pub notes: Vec<String>,
    pub has_api: bool,
    /// It gets an interactor, and its samples are dialogues.
    pub is_interactive: bool,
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
        let main = templates::heading(&config) + &templates::program(&config);
        let config = Config { format: Some(EXACT_FORMAT), ..config };
        Self { config, sources: vec![("main".into(), main)], samples, ..Self::default() }
    }

    pub fn create(mut self, workspace: &Workspace, name: Option<&str>) -> Result<Created> {
        let own = self.name.as_ref().map(|own| names::distinct(workspace, own, &self.config));
        let name = name.or(own.as_deref());
        let name = name
            .context("the text does not give the problem a name; add one, as in `judge new p1`")?;
        let _lock = exec::lock(&workspace.root)?;
        finish_or_discard(workspace);
        names::check_problem(workspace, name)?;
        self.config.validate()?;
        if self.has_api {
            workspace.require("notation/src/apis", "a hidden API")?;
        }
        if self.is_interactive {
            tool::require_harness(workspace, Role::Interactor)?;
        }

        let reads_stdin = self.config.judge != Some(sites::LEETCODE);
        let own = Some(workspace.root.join(TEMPLATE)).filter(|file| reads_stdin && file.exists());
        let own = own.map(|file| read_text(&file)).transpose()?;
        let manifest =
            manifest::new(workspace, name, reads_stdin, own.as_deref().unwrap_or_default());
        match own {
            Some(text) => self.sources[0].1 = templates::heading(&self.config) + &text,
            None if self.is_interactive => {
                self.sources[0].1 = templates::interactive(&self.sources[0].1)
            }
            None => {}
        }
        let mut files = vec![
            ("crate/Cargo.toml".to_owned(), manifest),
            (format!("data/{CONFIG_FILE}"), toml_edit::ser::to_string_pretty(&self.config)?),
        ];
        files.extend(
            self.sources
                .iter()
                .map(|(module, text)| (format!("crate/src/{module}.rs"), text.clone())),
        );
        if !self.statement.is_empty() {
            files.push(("crate/statement.md".into(), self.statement));
        }
        for (number, (input, answer)) in (1..).zip(&self.samples) {
            if self.is_interactive {
                let text = format!("The solution reads:\n{input}\nIt prints:\n{answer}");
                files.push((format!("data/dialogue-{number}.txt"), text));
                continue;
            }
            files.push((format!("data/sample-{number}.in"), input.clone()));
            files.push((format!("data/sample-{number}.out"), answer.clone()));
        }
        scratch::uninterrupted(|| move_in(workspace, name, &files))
            .with_context(|| format!("cannot create {name}"))?;

        let solution = workspace.crate_folder(name).join(format!("src/{}.rs", self.sources[0].0));
        let (mut cases, mut notes) = (self.samples.len(), self.notes);
        if self.is_interactive {
            let file = short_path(&tool::add(&*workspace.problem(name)?, Role::Interactor)?);
            notes.push(format!("It is interactive: write the judge's side in {file}. A case is what that reads, so the statement's samples are only kept to look at, as dialogue-N.txt."));
            cases = 0;
        }
        Ok(Created { name: name.into(), cases, notes, solution })
    }
}

/// Half a crate in `problems/` would stop every build, so the folders are filled under other names.
/// `judge-data` may be a link to another file system, so the cases are staged within it.
fn stages(workspace: &Workspace, name: &str) -> [PathBuf; 2] {
    let staged = format!("{STAGED}{name}");
    [workspace.data_folder(&staged), workspace.root.join(staged)]
}

fn move_in(workspace: &Workspace, name: &str, files: &[(String, String)]) -> io::Result<()> {
    let [data, code] = stages(workspace, name);
    let write = || {
        fs::create_dir_all(&data)?;
        fs::create_dir_all(code.join("src"))?;
        for (path, text) in files {
            let (part, file) = path.split_once('/').unwrap_or_default();
            fs::write(if part == "data" { &data } else { &code }.join(file), text)?;
        }
        fs::rename(&data, workspace.data_folder(name))?;
        fs::rename(&code, workspace.crate_folder(name))
            .inspect_err(|_| _ = fs::rename(workspace.data_folder(name), &data))
    };
    write().inspect_err(|_| finish_or_discard(workspace))
}

/// Settles what a killed command left. A problem whose cases have moved in lacks only one rename.
fn finish_or_discard(workspace: &Workspace) {
    for code in leftovers(&workspace.root) {
        let name = code.file_name().unwrap_or_default().to_string_lossy().replacen(STAGED, "", 1);
        let [data, _] = stages(workspace, &name);
        if data.exists()
            || !workspace.data_folder(&name).exists()
            || fs::rename(&code, workspace.crate_folder(&name)).is_err()
        {
            let _ = fs::remove_dir_all(code);
        }
    }
    leftovers(&workspace.data_folder("")).iter().for_each(|data| _ = fs::remove_dir_all(data));
}
