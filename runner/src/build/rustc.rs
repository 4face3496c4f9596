//! Compiles a paste as its judge would: with bare rustc, and that judge's flags and crates.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

use anyhow::{Context, Result, bail};
use exec::{End, Launcher, Limits, Program, parallel, scratch};
use itertools::Itertools;
use judge_core::build::cargo::Cargo;
use judge_core::build::machine::{self, MachineFault};
use judge_core::build::messages::Messages;
use judge_core::build::{Builds, Built, Profile, build_with, crates, settings, stack};
use messages::{explained, message, say};

use super::compiler::{Compiler, as_on_site};
use super::paste::{FILE, Paste};
use super::{pinned, too_new};
use crate::files::executable;
use crate::problem::Problem;
use crate::problem::sites::Crate;
use crate::rust_source::tokens::words;
use crate::text::with_commas;

/// The wrapper reads and prints with the harness, under a name that no solution would use.
const DRIVER: &str = "__judge_driver";

/// Compiles each text, or says why there is none. One that fails does not stop the others.
pub fn build_pastes(
    pastes: &[(&Problem, &Result<Paste>)],
    profile: Profile,
    jobs: usize,
) -> Result<Builds> {
    let (problems, texts): (Vec<&Problem>, Vec<&Result<Paste>>) = pastes.iter().copied().unzip();
    build_with(&problems, &|cargo, problems| {
        let rustc = Rustc::find(cargo)?;
        let tasks = problems.iter().zip(&texts).collect_vec();
        let label = message!(paste.compiling).text();
        let programs =
            parallel::map(label, &tasks, jobs, |launcher, (problem, text)| match text {
                Ok(paste) => rustc.compile(launcher, problem, paste, profile),
                Err(error) => match MachineFault::behind(error) {
                    Some(fault) => bail!(fault),
                    None => Ok(Err(explained(error))),
                },
            })?;
        let mut notes = Vec::from_iter(rustc.compiler.caveat());
        notes.extend(rustc.notes.into_inner().unwrap_or_default().into_iter().unique());
        notes.extend(texts.iter().copied().flatten().flat_map(|paste| paste.notes.clone()));
        Ok(Builds { programs, notes, ..Builds::default() })
    })
}

pub fn build_paste(problem: &Problem, paste: &Result<Paste>, profile: Profile) -> Result<Built> {
    Ok(build_pastes(&[(problem, paste)], profile, 1)?.programs.remove(0))
}

pub struct Rustc<'a> {
    cargo: Cargo<'a>,
    pub compiler: Compiler,
    /// Crates must be built by the compiler that links them, so each has its own target folder.
    target_folder: PathBuf,
    /// For the user. Its lock also lets only one thread at a time build pinned crates.
    notes: Mutex<Vec<String>>,
}

impl<'a> Rustc<'a> {
    pub fn find(cargo: &mut Cargo<'a>) -> Result<Self> {
        let compiler = Compiler::find(&cargo.workspace.root)?;
        let target_folder = cargo.target_folder()?.join("paste").join(&compiler.version);
        Ok(Self { cargo: cargo.clone(), compiler, target_folder, notes: Mutex::default() })
    }

    pub fn compile(
        &self,
        launcher: &mut Launcher,
        problem: &Problem,
        paste: &Paste,
        profile: Profile,
    ) -> Result<Built> {
        let text = &paste.text;
        let site = problem.site();
        if let Some(limit) = site.source_bytes.filter(|limit| text.len() > *limit) {
            let [length, limit] = [text.len(), limit].map(with_commas);
            return Ok(Err(say!(paste.too_long, site = site.name, length, limit)));
        }
        let source = if problem.is_leetcode() { wrapped(problem, text) } else { text.to_owned() };
        let folder = scratch::folder(&[(FILE, &source)])?;
        let own = problem.manifest_value("package", "edition").and_then(|edition| edition.as_str());
        let edition = own.filter(|own| site.editions.contains(own)).unwrap_or(site.editions[0]);
        let rustc = as_on_site(&self.compiler.path, site, problem.package()).in_folder(&folder);
        let rustc = rustc.with([FILE, "-Awarnings", "--edition", edition]);
        let rustc = rustc.with(matches!(profile, Profile::Checked).then_some("-Coverflow-checks"));
        let rustc = rustc.with(stack::rustc_flag(&self.compiler.host));
        let rustc = rustc.with(self.crate_flags(problem, paste)?);
        // With this, even a nightly compiler refuses what is not stable.
        let rustc = rustc.with_variable("RUSTC_BOOTSTRAP", "-1");
        let outcome = launcher.run(&rustc, None, Limits::TOOL)?;
        let report = &outcome.stderr;
        let fault = match outcome.end {
            End::Exited(0) => {
                // The other profiles are for copies that only run here.
                if matches!(profile, Profile::Timed)
                    && let Some(report) = too_new::find(launcher, &self.compiler, &rustc, site)?
                {
                    return Ok(Err(paste.with_own_lines(problem, &report)));
                }
                return Ok(Ok(Program::new(folder.join(executable("paste")))));
            }
            // Code can keep a compiler busy without end, and a judge stops that too.
            End::OutOfTime | End::TooMuchStdout | End::TooMuchStderr => {
                return Ok(Err(say!(paste.endless_compiler)));
            }
            End::OutOfMemory => Some(MachineFault::new(machine::NO_MEMORY, report)),
            End::Exited(1) if report.contains("error") => MachineFault::in_report(report),
            _ => MachineFault::in_report(report)
                .or_else(|| Some(MachineFault::new(machine::KILLED, report))),
        };
        if let Some(fault) = fault {
            bail!(fault);
        }
        let hints = paste.hints.iter().map(|hint| say!(paste.hint, hint)).join("\n");
        Ok(Err(paste.with_own_lines(problem, report) + &hints))
    }

    fn crate_flags(&self, problem: &Problem, paste: &Paste) -> Result<Vec<OsString>> {
        let used = words(&paste.text);
        let is_used = |it: &Crate| {
            let is_own = problem.manifest_value("dependencies", it.package).is_some();
            (is_own && used.contains(&it.name()))
                || paste.packages.iter().any(|name| name == it.package)
        };
        let listed = problem.site().crates().filter(is_used);
        let (pinned, others): (Vec<_>, Vec<_>) = listed.partition(Crate::is_pinned);
        let mut flags = Vec::new();
        if !pinned.is_empty() {
            let messages = self.pinned_build(problem, &pinned)?;
            let failure = || say!(paste.cannot_build, crates = crates::listing(&pinned));
            for it in &pinned {
                flags.extend(link_flags(&messages, &it.spec()).with_context(failure)?);
            }
        }
        let specs = others.iter().map(Crate::spec);
        for spec in specs.chain(problem.is_leetcode().then(|| "harness".into())) {
            let built = self.crate_build(problem, &spec).and_then(|it| link_flags(&it, &spec));
            flags.extend(built.with_context(|| say!(paste.cannot_build, crates = spec))?);
        }
        Ok(flags)
    }

    pub(super) fn pinned_build(&self, problem: &Problem, crates: &[Crate]) -> Result<Messages> {
        let mut notes = self.notes.lock().expect("no thread has panicked");
        let build = |crates: &[Crate]| -> Result<Messages> {
            let project = pinned::project(problem, crates, &self.target_folder)?;
            let mut command = self.build_command(&Cargo::in_mirror(&problem.workspace, &project));
            Ok(Messages::read(&Cargo::output(&mut command)?))
        };
        let mut messages = build(crates)?;
        // Without a network, only the versions that the workspace uses are at hand.
        if crates.iter().any(|it| messages.library(&it.spec()).is_err()) {
            messages = build(&crates.iter().map(Crate::unpinned).collect_vec())?;
            notes.push(say!(paste.other_versions, listing = crates::listing(crates)));
        }
        Ok(messages)
    }

    pub(super) fn crate_build(&self, problem: &Problem, spec: &str) -> Result<Messages> {
        let output = self.cargo.clone().run(|cargo| {
            let mut command = self.build_command(cargo);
            // Named alone, a crate is sought in the whole workspace, and cargo downloads what only
            // tests need. Beside the problem, it is sought among the problem's own.
            command.args(["--package", spec, "--package", problem.package()]);
            command
        })?;
        Ok(Messages::read(&output))
    }

    fn build_command(&self, cargo: &Cargo<'_>) -> Command {
        let mut command = cargo.command("build");
        command.env("RUSTC", &self.compiler.path).env("CARGO_TARGET_DIR", &self.target_folder);
        // The user's config may name another target, and a paste is built for this machine.
        command.args(["--release", "--lib", "--target", &self.compiler.host]);
        settings::fix_for_pastes(&mut command);
        command
    }
}

fn link_flags(messages: &Messages, spec: &str) -> Result<Vec<OsString>> {
    let (name, path) = messages.library(spec)?;
    let folders = messages.library_folders().unique();
    let folders = folders.map(|folder| OsString::from_iter(["-Ldependency=".as_ref(), folder]));
    Ok(folders.chain([extern_flag(name, path)]).collect())
}

pub fn extern_flag(name: &str, library: &Path) -> OsString {
    let name = if name == "harness" { DRIVER } else { name };
    OsString::from_iter([format!("--extern={name}=").as_ref(), library.as_os_str()])
}

/// `text` between what LeetCode defines. The preamble shares line 1, so line numbers stay true.
pub fn wrapped(problem: &Problem, text: &str) -> String {
    let head = &problem.entry.head;
    let assertion = problem.signature_assertion();
    format!(
        "use std as _; {text}\n\
         {DRIVER}::leetcode! {{ {head}, approaches: [self] }}\n\
         crate::__approach!();\n{assertion}\n"
    )
}
