//! Has cargo turn a problem's source into a [`Program`](exec::Program).

pub mod cargo;
mod command;
mod copies;
pub mod crates;
pub mod freshness;
pub mod machine;
pub mod messages;
mod mirror;
pub mod settings;
pub mod stack;
mod target;

use std::path::PathBuf;

use anyhow::{Result, bail};
use itertools::Itertools;

use crate::files::{executable, real_path};
use crate::problem::{Problem, Workspace};
use cargo::Cargo;
pub use command::parse_command;
pub use machine::MachineFault;
pub use target::{Builds, Built, Profile, Target};

/// Rust's own size for a new thread's stack. The user's shell or cargo's config may set another.
const THREAD_STACK: (&str, &str) = ("RUST_MIN_STACK", "2097152");

/// Makes one program for each of the problems. It may be called again, with new manifests.
pub type Attempt<'a> = &'a dyn Fn(&mut Cargo<'_>, &[&Problem]) -> Result<Builds>;

/// A target that does not compile does not stop the others. A build that fails because of the
/// machine is an error, a [`MachineFault`].
pub fn build(targets: &[(&Problem, Target)], profile: Profile) -> Result<Builds> {
    let (problems, kinds): (Vec<&Problem>, Vec<Target>) = targets.iter().copied().unzip();
    build_with(&problems, &|cargo, problems| {
        let targets = problems.iter().copied().zip(kinds.iter().copied()).collect_vec();
        Ok(Builds { programs: cargo.build(&targets, profile)?, ..Builds::default() })
    })
}

pub fn build_one(problem: &Problem, target: Target, profile: Profile) -> Result<Built> {
    Ok(build(&[(problem, target)], profile)?.programs.remove(0))
}

/// If the attempt fails for lack of one of the judge's crates, adds that and tries again.
pub fn build_with(problems: &[&Problem], attempt: Attempt<'_>) -> Result<Builds> {
    let Some(first) = problems.first() else { return Ok(Builds::default()) };
    let workspace = &first.workspace;
    let _lock = exec::lock(&workspace.root.join("problems"))?;
    let mut builds = build_once(workspace, problems, attempt)?;
    let distinct = problems.iter().unique_by(|it| &it.name).collect_vec();
    let mut notes = Vec::new();
    let mut lacking = Vec::new();
    for problem in &distinct {
        let own = problems.iter().zip(&builds.programs).filter(|(it, _)| it.name == problem.name);
        let errors = own.filter_map(|(_, built)| built.as_ref().err()).join("\n");
        let missing = crates::missing(problem, &errors);
        if missing.is_empty() {
            continue;
        }
        match crates::add(problem, &missing, &cargo::names_of(&builds.broken))? {
            Ok(note) => notes.push(note),
            Err(cause) if distinct.len() == 1 => bail!(cause),
            Err(cause) => lacking.push((problem.name.clone(), cause)),
        }
    }
    if !notes.is_empty() {
        let reloaded: Vec<_> =
            problems.iter().map(|it| workspace.problem(&it.name)).try_collect()?;
        builds = build_once(workspace, &reloaded.iter().map(|it| &**it).collect_vec(), attempt)?;
    }
    builds.notes.extend(notes);
    builds.broken.extend(lacking);
    Ok(builds)
}

fn build_once(
    workspace: &Workspace,
    problems: &[&Problem],
    attempt: Attempt<'_>,
) -> Result<Builds> {
    let mut cargo = Cargo::new(workspace);
    let mut builds = attempt(&mut cargo, problems)?;
    for (problem, built) in problems.iter().zip(&mut builds.programs) {
        let Ok(program) = built else { continue };
        for &(name, value) in problem.site().variables.iter().chain([&THREAD_STACK]) {
            program.variables.push((name.into(), value.into()));
        }
    }
    Ok(Builds { broken: cargo.broken, sources: cargo.sources, ..builds })
}

pub fn target_folder(workspace: &Workspace) -> Result<PathBuf> {
    Cargo::new(workspace).target_folder()
}

/// Every file that went into the last build of each problem, with that problem's name.
pub fn sources(workspace: &Workspace) -> Result<Vec<(PathBuf, String)>> {
    let folder = target_folder(workspace)?.join("release");
    let of_problem = |name: String| {
        let files = freshness::sources(&folder.join(executable(&name)), &workspace.root);
        files.into_iter().filter_map(move |file| Some((real_path(file).ok()?, name.clone())))
    };
    Ok(workspace.problem_names()?.into_iter().flat_map(of_problem).collect())
}
