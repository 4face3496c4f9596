//! Turns source into a [`Program`]. The rest of the runner builds only through [`build`].

mod cargo;
mod compiler;
mod rustc;

use anyhow::Result;

use crate::exec::{Program, parallel};
use crate::problem::Problem;
use cargo::Messages;
use rustc::Rustc;

#[derive(Clone, Copy)]
pub enum Target<'a> {
    /// The problem's own binary, which has all of its approaches.
    Solver,
    Generator,
    /// A text for the judge, or why there is none.
    Paste(&'a Result<String>),
}

#[derive(Clone, Copy)]
pub enum Profile {
    /// With overflow checks.
    Checked,
    /// What a judge would run.
    Judge,
}

/// A program, or the compiler's message.
pub type Built = Result<Program, String>;

pub struct Builds {
    /// One for each target.
    pub programs: Vec<Built>,
    /// What the user should know about the compiler.
    pub note: Option<String>,
}

/// A target that does not compile does not stop the others. Pastes have their judge's flags.
pub fn build(targets: &[(&Problem, Target<'_>)], profile: Profile, jobs: usize) -> Result<Builds> {
    let is_paste = |(_, target): &&(&Problem, Target<'_>)| matches!(target, Target::Paste(_));
    let (pastes, others): (Vec<_>, Vec<_>) = targets.iter().partition(is_paste);
    let messages = Messages::of_targets(&others, profile)?;
    let rustc = pastes.first().map(|(problem, _)| Rustc::find(&problem.workspace)).transpose()?;
    let compiled = parallel::map("compiling", &pastes, jobs, |launcher, (problem, target)| {
        Ok(match (target, &rustc) {
            (Target::Paste(Ok(text)), Some(rustc)) => Some(rustc.compile(launcher, problem, text)?),
            (Target::Paste(Err(error)), _) => Some(Err(format!("{error:#}"))),
            _ => None,
        })
    })?;
    let mut compiled = compiled.into_iter().flatten();
    let programs = targets.iter().filter_map(|(problem, target)| match target {
        Target::Solver => Some(messages.program(problem, "src/main.rs")),
        Target::Generator => {
            Some(messages.program(problem, &format!("{}_generator.rs", problem.name)))
        }
        Target::Paste(_) => compiled.next(),
    });
    let note = rustc.and_then(|rustc| rustc.compiler.caveat());
    Ok(Builds { programs: programs.collect(), note })
}
