//! Turns source into a [`Program`]. The rest of the runner builds Rust only through [`build`].

mod cargo;
mod compiler;
mod confined;
mod cpp;
mod crates;
mod freshness;
mod libraries;
mod machine;
mod messages;
mod migration;
mod mirror;
mod pinned;
mod rustc;
mod settings;
mod too_new;
mod toolchain;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, bail};
use exec::{Program, parallel};
use itertools::Itertools;

use crate::problem::{Problem, Role, Workspace};
use cargo::Cargo;
pub use confined::{confined_compiler, cpp_folders, installed};
pub use cpp::{cache_folder, compile_cpp, cpp_compiler, users_cpp_flags, users_header_folders};
pub use libraries::{Dependency, Edges, Libraries, Library, dependencies, libraries, own_library};
pub use machine::MachineFault;
pub use migration::migrated;
use rustc::Rustc;
pub use rustc::wrapped;
pub use toolchain::{rustc_version, toolchain};

/// Rust's own size for a new thread's stack. The user's shell or cargo's config may set another.
const THREAD_STACK: (&str, &str) = ("RUST_MIN_STACK", "2097152");

#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// The problem's own binary, which has all of its approaches.
    Solver,
    Example(Role),
    /// A text for the judge, or why there is none.
    Paste(&'a Result<Paste>),
}

pub struct Paste {
    pub text: String,
    /// The judge's packages that its libraries use.
    pub packages: Vec<String>,
    /// What may be the cause if it does not compile.
    pub hints: Vec<String>,
    /// What was changed in order to make it.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub enum Profile {
    /// An overflow panics.
    Checked,
    /// An overflow wraps, as on the judge.
    Wrapping,
    /// An overflow panics, and a backtrace has line numbers.
    Traced,
    /// Everything is optimised as the judge would do it.
    Timed,
}

/// A program, or the compiler's message.
pub type Built = Result<Program, String>;

#[derive(Default)]
pub struct Builds {
    /// One for each target. Each is the run's own copy, which no later build replaces.
    pub programs: Vec<Built>,
    pub notes: Vec<String>,
    /// Folders in `problems` that cargo cannot load or get a crate for, each with the cause and the remedy.
    pub broken: Vec<(String, String)>,
    /// The files that went into each problem's solver, by the problem's name.
    pub sources: BTreeMap<String, Vec<PathBuf>>,
}

/// A target that does not compile does not stop the others. Pastes have their judge's flags.
/// A build that fails because of the machine is an error, a [`MachineFault`].
pub fn build(targets: &[(&Problem, Target<'_>)], profile: Profile, jobs: usize) -> Result<Builds> {
    let Some((first, _)) = targets.first() else { return Ok(Builds::default()) };
    let _lock = exec::lock(&first.workspace.root.join("problems"))?;
    let mut builds = build_once(&first.workspace, targets, profile, jobs)?;
    let problems =
        targets.iter().map(|(problem, _)| *problem).unique_by(|it| &it.name).collect_vec();
    let (mut notes, mut lacking) = (Vec::new(), Vec::new());
    for problem in &problems {
        let own =
            targets.iter().zip(&builds.programs).filter(|((it, _), _)| it.name == problem.name);
        let errors = own.filter_map(|(_, built)| built.as_ref().err()).join("\n");
        let missing = crates::missing(problem, &errors);
        if missing.is_empty() {
            continue;
        }
        match crates::add(problem, &missing, &cargo::names_of(&builds.broken))? {
            Ok(note) => notes.push(note),
            Err(cause) if problems.len() == 1 => bail!(cause),
            Err(cause) => lacking.push((problem.name.clone(), cause)),
        }
    }
    if !notes.is_empty() {
        let reloaded: Vec<_> = targets
            .iter()
            .map(|(problem, _)| problem.workspace.problem(&problem.name))
            .try_collect()?;
        let targets =
            reloaded.iter().zip(targets).map(|(problem, (_, target))| (&**problem, *target));
        builds = build_once(&first.workspace, &targets.collect_vec(), profile, jobs)?;
    }
    builds.notes.extend(notes);
    builds.broken.extend(lacking);
    Ok(builds)
}

pub fn build_one(problem: &Problem, target: Target<'_>, profile: Profile) -> Result<Built> {
    Ok(build(&[(problem, target)], profile, 1)?.programs.remove(0))
}

fn build_once(
    workspace: &Workspace,
    targets: &[(&Problem, Target<'_>)],
    profile: Profile,
    jobs: usize,
) -> Result<Builds> {
    let mut cargo = Cargo::new(workspace);
    let mut programs = cargo.build(targets, profile)?;
    let pastes = targets.iter().enumerate().filter_map(|(index, (problem, target))| match target {
        Target::Paste(text) => Some((index, *problem, *text)),
        _ => None,
    });
    let (pastes, mut notes) = (pastes.collect_vec(), Vec::new());
    if !pastes.is_empty() {
        let rustc = Rustc::find(&mut cargo)?;
        notes.extend(rustc.compiler.caveat());
        let compiled =
            parallel::map("compiling", &pastes, jobs, |launcher, (_, problem, text)| match text {
                Ok(paste) => rustc.compile(launcher, problem, paste, profile),
                Err(error) => match MachineFault::behind(error) {
                    Some(fault) => bail!(fault),
                    None => Ok(Err(format!("{error:#}"))),
                },
            })?;
        notes.extend(rustc.into_notes());
        for paste in pastes.iter().filter_map(|(.., paste)| paste.as_ref().ok()) {
            notes.extend(paste.notes.iter().cloned());
        }
        pastes.iter().zip(compiled).for_each(|((index, ..), built)| programs[*index] = built);
    }
    for ((problem, _), program) in targets.iter().zip(&mut programs) {
        let variables = problem
            .site()
            .variables
            .iter()
            .chain([&THREAD_STACK])
            .map(|&(name, value)| (name.into(), value.into()));
        program.iter_mut().for_each(|program| program.variables.extend(variables.clone()));
    }
    Ok(Builds { programs, notes, broken: cargo.broken, sources: cargo.sources })
}

pub fn target_folder(workspace: &Workspace) -> Result<PathBuf> {
    Cargo::new(workspace).target_folder()
}

/// Every file that went into the last build of each problem, with that problem's name.
pub fn sources(workspace: &Workspace) -> Result<Vec<(PathBuf, String)>> {
    let folder = target_folder(workspace)?.join("release");
    let of_problem = |name: String| {
        let files = freshness::sources(&folder.join(&name), &workspace.root);
        files.into_iter().filter_map(move |file| Some((file.canonicalize().ok()?, name.clone())))
    };
    Ok(workspace.problem_names()?.into_iter().flat_map(of_problem).collect())
}
