//! Calls cargo: once for all problems where it can, and leaves out any crate that it cannot load.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use anyhow::{Context, Result, bail};
use exec::progress::Progress;
use exec::{Program, scratch};
use itertools::Itertools;
use messages::{message, say};

use super::machine::{self, MachineFault};
use super::messages::{Messages, name_and_version};
use super::target::{Built, Profile, Target};
use super::{freshness, mirror, settings};
use crate::files::{entries, slashed};
use crate::problem::{Problem, Workspace};

#[derive(Clone)]
pub struct Cargo<'a> {
    pub workspace: &'a Workspace,
    /// What it builds: the workspace, or a mirror of it without the broken crates.
    root: PathBuf,
    pub broken: Vec<(String, String)>,
    pub sources: BTreeMap<String, Vec<PathBuf>>,
}

impl<'a> Cargo<'a> {
    pub fn new(workspace: &'a Workspace) -> Self {
        let root = workspace.root.clone();
        Self { workspace, root, broken: Vec::new(), sources: BTreeMap::new() }
    }

    /// It builds the crates at `root`, with the workspace's own toolchain and settings for cargo.
    pub fn in_mirror(workspace: &'a Workspace, root: &Path) -> Self {
        Self { root: root.into(), ..Self::new(workspace) }
    }

    pub fn command(&self, action: &str) -> Command {
        let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        command.current_dir(&self.workspace.root).env("CARGO_TERM_COLOR", "never");
        command.args([action, "--quiet"]);
        if action != "version" {
            command.arg("--manifest-path").arg(self.root.join("Cargo.toml"));
        }
        if mirror::IS_A_COPY && self.root != self.workspace.root {
            command.env("CARGO_BUILD_TARGET_DIR", self.workspace.root.join("target"));
        }
        if matches!(action, "build" | "rustc") {
            command.args(["--keep-going", "--message-format=json"]);
            settings::fix_defaults(&mut command);
        }
        command
    }

    /// Runs cargo. It is an error if that fails because of the machine.
    pub fn output(command: &mut Command) -> Result<Output> {
        let output = command.output().map_err(|error| {
            MachineFault::new(machine::MISSING, say!(build.cannot_start_cargo, error))
        })?;
        if output.status.success() {
            return Ok(output);
        }
        if let Some(fault) = Messages::read(&output).machine_fault() {
            bail!(fault);
        }
        if output.status.code().is_none() {
            bail!(MachineFault::new(machine::KILLED, format!("cargo: {}", output.status)));
        }
        Ok(output)
    }

    /// Cargo prints nothing on stdout if it cannot load the workspace.
    pub fn run(&mut self, command: impl Fn(&Self) -> Command) -> Result<Output> {
        loop {
            let output = Self::output(&mut command(self))?;
            if !output.stdout.is_empty() {
                return Ok(output);
            }
            self.leave_out_culprit(String::from_utf8_lossy(&output.stderr).trim())?;
        }
    }

    /// One crate that does not load stops cargo for all, so the rest are built in a mirror.
    fn leave_out_culprit(&mut self, complaint: &str) -> Result<()> {
        let paths = slashed(complaint);
        let is_named = |name: &String| {
            ["/", "`", ")"].iter().any(|end| paths.contains(&format!("problems/{name}{end}")))
        };
        let folders = entries(&self.root.join("problems"));
        let suspects = folders.flat_map(|it| it.file_name().into_string()).filter(is_named);
        // Of two crates with one name, the copy is the one whose folder has a different name.
        let has_own_name =
            |name: &String| self.workspace.problem(name).is_ok_and(|it| it.package() == name);
        let Some(culprit) = suspects.min_by_key(has_own_name) else {
            bail!(say!(build.cannot_begin, complaint));
        };
        let message = if complaint.contains("two packages named") {
            say!(build.copied_crate, culprit)
        } else {
            let cause = complaint.rsplit("Caused by:").next().unwrap_or_default().trim();
            say!(build.broken_crate, culprit, cause)
        };
        self.broken.push((culprit, message));
        self.root = mirror::create(self.workspace, &names_of(&self.broken))?;
        Ok(())
    }

    pub fn target_folder(&mut self) -> Result<PathBuf> {
        let output = self.run(|cargo| {
            let mut command = cargo.command("metadata");
            command.args(["--no-deps", "--format-version=1"]);
            command
        })?;
        let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
        let folder = metadata["target_directory"].as_str();
        Ok(folder.context(message!(build.no_target_folder))?.into())
    }

    /// A program for each target.
    pub fn build(
        &mut self,
        targets: &[(&Problem, Target)],
        profile: Profile,
    ) -> Result<Vec<Built>> {
        let _progress = Progress::start(message!(build.building).text(), 0);
        let mut programs = vec![Err(String::new()); targets.len()];
        // Cargo passes a cfg to one program at a time, so those that look for one are built apart.
        let calls = targets.iter().enumerate().into_group_map_by(|(_, (problem, target))| {
            (matches!(target, Target::Solver) && asks_for_the_judge(problem))
                .then_some(&problem.name)
        });
        for (apart, members) in calls {
            let chosen = members.iter().map(|(_, target)| **target).collect_vec();
            let messages = self.build_current(&chosen, profile, apart.is_some())?;
            let mut copies = HashMap::new();
            for (index, (problem, target)) in members {
                let source = match target {
                    Target::Example(role) => role.source(&problem.name),
                    Target::Solver => "src/main.rs".into(),
                };
                let broken = self.broken.iter().find(|(name, _)| *name == problem.name);
                programs[index] = match (broken, messages.program(problem, &source)) {
                    (Some((_, message)), _) => Err(message.clone()),
                    (None, Err(message)) => {
                        // It comes first, since only the start of a long message is shown.
                        let approaches = problem.entry.approaches.iter();
                        let hints = approaches.filter_map(|name| problem.missing_prelude(name));
                        Err(hints.chain([message]).join("\n"))
                    }
                    (None, Ok(built)) => {
                        if matches!(target, Target::Solver) {
                            let sources = || freshness::sources(built, &self.root);
                            self.sources.entry(problem.name.clone()).or_insert_with(sources);
                        }
                        if !copies.contains_key(built) {
                            copies.insert(built, private_copy(built, profile)?);
                        }
                        Ok(copies[built].clone())
                    }
                };
            }
        }
        Ok(programs)
    }

    /// Builds, and builds again what cargo took to be up to date although it is not.
    pub fn build_current(
        &mut self,
        targets: &[(&Problem, Target)],
        profile: Profile,
        as_judge: bool,
    ) -> Result<Messages> {
        let command = |cargo: &Self| {
            let is_whole = |name: &String| cargo.broken.iter().all(|(broken, _)| broken != name);
            let whole = targets.iter().filter(|(problem, _)| is_whole(&problem.name)).collect_vec();
            if whole.is_empty() {
                // A build that names no package would build them all.
                return cargo.command("version");
            }
            let mut command = cargo.command(if as_judge { "rustc" } else { "build" });
            settings::fix_profile(&mut command, profile);
            if whole.iter().any(|(_, target)| matches!(target, Target::Solver)) {
                command.arg("--bins");
            }
            for (problem, target) in whole {
                let package = problem.package();
                command.arg(format!("--package={package}"));
                if let Target::Example(role) = target {
                    command.args(problem.example(*role).map(|name| format!("--example={name}")));
                }
                settings::fix_package(&mut command, profile, package);
            }
            if as_judge {
                let site = targets[0].0.site();
                command.envs(site.variables.iter().copied()).arg("--");
                command.args(site.cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
            }
            command
        };
        let messages = Messages::read(&self.run(command)?);
        let stale = freshness::stale_packages(&messages, profile, &self.root);
        if stale.is_empty() {
            return Ok(messages);
        }
        let packages = stale.iter().map(|id| format!("--package={}", name_and_version(id).0));
        let cleaned = self.command("clean").arg(settings::flag(profile)).args(packages).output()?;
        if !cleaned.status.success() {
            bail!(say!(build.cannot_clean, complaint = String::from_utf8_lossy(&cleaned.stderr)));
        }
        let messages = Messages::read(&self.run(command)?);
        freshness::stale_packages(&messages, profile, &self.root);
        Ok(messages)
    }
}

pub fn names_of(broken: &[(String, String)]) -> Vec<&str> {
    broken.iter().map(|(name, _)| &**name).collect()
}

/// Whether the code may be compiled differently under its judge's cfgs and variables.
pub fn asks_for_the_judge(problem: &Problem) -> bool {
    let site = problem.site();
    let marks = site.cfgs.iter().chain(site.variables.iter().map(|(name, _)| name));
    let sources = if marks.clone().next().is_some() { problem.sources() } else { String::new() };
    let mut lines = sources.lines().filter(|line| !line.trim_start().starts_with("//"));
    lines.any(|line| marks.clone().any(|mark| line.contains(mark)))
}

fn private_copy(built: &Path, profile: Profile) -> Result<Program> {
    let copy = scratch::folder(&[])?.join(built.file_name().unwrap_or_default());
    fs::copy(built, &copy).context(message!(build.cannot_copy_program))?;
    // Microsoft's linker keeps the line numbers in a file beside the program.
    if cfg!(windows) && matches!(profile, Profile::Traced) {
        let stem = built.file_stem().unwrap_or_default().to_string_lossy();
        let name = format!("{}.pdb", stem.replace('-', "_"));
        let _ = fs::copy(built.with_file_name(&name), copy.with_file_name(&name));
    }
    Ok(Program::new(copy))
}
