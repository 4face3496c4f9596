//! A new problem, held in memory until it is whole.

use std::path::PathBuf;

use anyhow::{Context, Result};
use exec::scratch;
use messages::{Language, message, say};

use super::reading::Reading;
use super::staging::{self, UNFINISHED, finish_or_discard, has_moved_in, move_in};
use super::{cargo_test, manifest, names, source, templates, tool};
use crate::files::{read_text, short_path};
use crate::problem::{CONFIG_FILE, Config, EXACT_FORMAT, MAIN, Role, Workspace, sites};

/// The user's own `main.rs` for stdin problems, at the top of the workspace.
const TEMPLATE: &str = "template.rs";

#[derive(Default)]
pub struct Draft {
    /// The name to use unless the user gives one.
    pub name: Option<String>,
    pub config: Config,
    /// Files in `src`, by module. The first is the one to write the solution in. A stdin problem has
    /// none here, since its `main.rs` is written last, from the settings.
    pub sources: Vec<(String, String)>,
    /// Inputs with their answers.
    pub samples: Vec<(String, String)>,
    /// As Markdown. It may be empty.
    pub statement: String,
    pub notes: Vec<String>,
    /// It gets an interactor, and its samples are dialogues.
    pub is_interactive: bool,
    pub has_checker: bool,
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
        let config = Config { format: Some(EXACT_FORMAT), ..config };
        Self { config, samples, ..Self::default() }
    }

    pub fn create(mut self, workspace: &Workspace, name: Option<&str>) -> Result<Created> {
        let own = self.name.as_ref().map(|own| names::distinct(workspace, own, &self.config));
        let name = name.or(own.as_deref());
        let name = name.context(message!(scaffold.no_name))?;
        let _lock = exec::lock(&workspace.root)?;
        finish_or_discard(workspace);
        self.config.validate()?;

        let reads_stdin = self.config.judge != Some(sites::LEETCODE);
        let own = Some(workspace.root.join(TEMPLATE)).filter(|file| reads_stdin && file.exists());
        let own = own.map(|file| read_text(&file)).transpose()?;
        let manifest =
            manifest::new(workspace, name, reads_stdin, own.as_deref().unwrap_or_default());
        if self.sources.is_empty() {
            let inputs: Vec<String> = self.samples.iter().map(|(input, _)| input.clone()).collect();
            let reading = Reading::new(&self.config, &inputs, self.is_interactive);
            let main = own.map_or_else(|| reading.main(), |text| reading.in_template(&text));
            self.sources.push((MAIN.into(), templates::heading(&self.config) + &main));
        }
        let mut files = vec![
            ("crate/Cargo.toml".to_owned(), manifest),
            (format!("data/{CONFIG_FILE}"), toml_edit::ser::to_string_pretty(&self.config)?),
            (format!("data/{UNFINISHED}"), Language::current().code().into()),
        ];
        for (module, text) in &self.sources {
            files.push((format!("crate/src/{module}.rs"), text.clone()));
        }
        if reads_stdin {
            files.push((format!("crate/{}", cargo_test::PATH), cargo_test::text()));
        }
        if !self.statement.is_empty() {
            files.push(("crate/statement.md".into(), self.statement));
        }
        for (number, (input, answer)) in (1..).zip(&self.samples) {
            if self.is_interactive {
                let text = say!(scaffold.dialogue, input, answer);
                files.push((format!("data/dialogue-{number}.txt"), text));
                continue;
            }
            files.push((format!("data/sample-{number}.in"), input.clone()));
            files.push((format!("data/sample-{number}.out"), answer.clone()));
        }
        if !has_moved_in(workspace, name, &files) {
            names::check_problem(workspace, name)?;
            scratch::uninterrupted(|| move_in(workspace, name, &files))
                .with_context(|| say!(common.cannot_create, path = name))?;
        }

        let solution = workspace.crate_folder(name).join(format!("src/{}.rs", self.sources[0].0));
        let mut cases = self.samples.len();
        let mut notes = self.notes;
        notes.extend(guessed_limits(&self.config));
        if self.is_interactive {
            let file = short_path(&add_tool(workspace, name, Role::Interactor)?);
            notes.push(match cases {
                0 => say!(scaffold.interactive, file),
                _ => say!(scaffold.interactive_with_samples, file),
            });
            cases = 0;
        }
        if self.has_checker {
            let file = short_path(&add_tool(workspace, name, Role::Checker)?);
            notes.push(say!(scaffold.has_checker, file));
        }
        staging::finish(workspace, name).with_context(|| say!(scaffold.cannot_finish, name))?;
        Ok(Created { name: name.into(), cases, notes, solution })
    }
}

/// A killed command may have written the tool's file already, and not yet listed it in the manifest.
fn add_tool(workspace: &Workspace, name: &str, role: Role) -> Result<PathBuf> {
    let problem = workspace.problem(name)?;
    let file = problem.file(role);
    if file.exists() {
        source::add(file, None, manifest::with_example(&problem, role).as_slice())
    } else {
        tool::add(&problem, role)
    }
}

fn guessed_limits(config: &Config) -> Option<String> {
    let limits = config.limits();
    let time = limits.time.as_millis();
    let memory = limits.memory_bytes >> 20;
    match (config.time_limit_ms, config.memory_limit_mb) {
        (Some(_), Some(_)) => None,
        (None, Some(_)) => Some(say!(scaffold.guessed_time, time)),
        (Some(_), None) => Some(say!(scaffold.guessed_memory, memory)),
        (None, None) => Some(say!(scaffold.guessed_limits, time, memory)),
    }
}
