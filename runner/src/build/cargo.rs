//! Builds with one call of cargo, and finds out what it made.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};
use serde::Deserialize;

use super::{Built, Profile, Target};
use crate::exec::Program;
use crate::exec::progress::Progress;
use crate::problem::{Problem, Workspace};

#[derive(Deserialize)]
struct Message {
    reason: String,
    #[serde(default)]
    package_id: String,
    manifest_path: Option<PathBuf>,
    target: Option<CargoTarget>,
    executable: Option<PathBuf>,
    #[serde(default)]
    filenames: Vec<PathBuf>,
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct CargoTarget {
    name: String,
    src_path: PathBuf,
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    rendered: Option<String>,
}

/// What cargo said during one build.
#[derive(Default)]
pub struct Messages {
    messages: Vec<Message>,
    stderr: String,
}

pub fn command(workspace: &Workspace) -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(&workspace.root).env("CARGO_TERM_COLOR", "never");
    command
}

pub fn target_folder(workspace: &Workspace) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Metadata {
        target_directory: PathBuf,
    }
    let arguments = ["metadata", "--no-deps", "--format-version=1"];
    let output = command(workspace).args(arguments).output().context("cannot start cargo")?;
    let metadata: Metadata = serde_json::from_slice(&output.stdout)
        .with_context(|| String::from_utf8_lossy(&output.stderr).into_owned())?;
    Ok(metadata.target_directory)
}

impl Messages {
    pub fn of_targets(targets: &[&(&Problem, Target<'_>)], profile: Profile) -> Result<Self> {
        let Some((first, _)) = targets.first() else { return Ok(Self::default()) };
        let profile = match profile {
            Profile::Checked => "--profile=release",
            Profile::Judge => "--profile=bench",
        };
        let mut arguments = vec![profile.to_owned(), "--bins".into()];
        for (problem, target) in targets {
            arguments.push(format!("--package={}", problem.package()));
            if matches!(target, Target::Generator) {
                arguments.push(format!("--example={}_generator", problem.name));
            }
        }
        Self::of_build(command(&first.workspace), &arguments)
    }

    pub fn of_build(mut cargo: Command, arguments: &[impl AsRef<OsStr>]) -> Result<Self> {
        let _progress = Progress::start("building", 0);
        cargo.args(["build", "--quiet", "--keep-going", "--message-format=json"]).args(arguments);
        let output = cargo.output().context("cannot start cargo")?;
        let lines = output.stdout.split(|&byte| byte == b'\n');
        let messages: Vec<Message> =
            lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
        let stderr = String::from_utf8_lossy(&output.stderr).trim().to_owned();
        if !messages.iter().any(|message| message.reason == "build-finished") {
            bail!("cargo could not start the build:\n{stderr}");
        }
        Ok(Self { messages, stderr })
    }

    /// The program of `problem` whose main file is `source`.
    pub fn program(&self, problem: &Problem, source: &str) -> Built {
        let manifest = Path::new("problems").join(&problem.name).join("Cargo.toml");
        let own = || {
            let is_own = |path: &PathBuf| path.ends_with(&manifest);
            self.messages.iter().filter(move |m| m.manifest_path.as_ref().is_some_and(is_own))
        };
        own()
            .filter(|message| message.target.as_ref().is_some_and(|t| t.src_path.ends_with(source)))
            .find_map(|message| message.executable.as_ref().map(Program::new))
            // Without an error of its own, it was a dependency that failed.
            .ok_or_else(|| errors(own()).unwrap_or_else(|| self.failure()))
    }

    /// The name under which a package's library is used, and its file.
    pub fn library(&self, package: &str) -> Result<(&str, &Path)> {
        let marks = [format!("#{package}@"), format!("/{package}#")];
        let mut own =
            self.messages.iter().filter(|m| marks.iter().any(|mark| m.package_id.contains(mark)));
        let library = own.find_map(|message| {
            let is_library = |file: &&PathBuf| file.extension().is_some_and(|end| end == "rlib");
            Some((&*message.target.as_ref()?.name, &**message.filenames.iter().find(is_library)?))
        });
        library.with_context(|| self.failure())
    }

    fn failure(&self) -> String {
        let fallback = || format!("cargo built no program from src/main.rs\n{}", self.stderr);
        errors(self.messages.iter()).unwrap_or_else(fallback)
    }
}

fn errors<'a>(messages: impl Iterator<Item = &'a Message>) -> Option<String> {
    let diagnostics = messages.filter_map(|message| message.message.as_ref());
    let errors = diagnostics.filter(|diagnostic| diagnostic.level.starts_with("error"));
    let text: String = errors.filter_map(|error| error.rendered.as_deref()).collect();
    (!text.is_empty()).then_some(text)
}
