//! Makes a solver of a solution that was written for the judge, and not for this workspace.
//!
//! For a stdin problem that is a whole program. For LeetCode it is a bare class, which gets a
//! *driver*. A driver reads calls from stdin, with one argument a line in compact JSON, and writes
//! one answer a line into the file that [`ANSWERS`](notation::protocol::ANSWERS) names. For a call
//! that throws, it writes `!` and goes on, and in the end it exits with 1.

mod c_syntax;
mod cpp;
mod forking;
mod java;
mod job;
mod language;
mod python;
pub mod references;
mod rust;
mod shape;
mod tools;
mod unusable;
mod wording;

use std::path::{Path, PathBuf, absolute};

use anyhow::{Context, Result, ensure};
use exec::Program;
use messages::say;
use notation::Signature;

use crate::files::read_text;
use crate::judge::{Judge, Protocol, Solver};
use crate::problem::Problem;
pub use forking::forkable;
use job::Job;
pub use job::Trust;
pub use language::Language;
pub use tools::{Tool, ToolFile};
pub use unusable::{Lag, Unusable};

pub fn own_oracles(problem: &Problem) -> Vec<PathBuf> {
    let files = Language::OF_ORACLES.map(|language| Tool::Oracle.own_file(problem, language));
    files.into_iter().filter(|file| file.is_file()).collect()
}

/// The error is an [`Unusable`], unless the file or the machine is at fault in another way.
pub fn solver(problem: &Problem, judge: &Judge, file: &Path, trust: Trust) -> Result<Solver> {
    if problem.api().is_some() && Language::of_file(file) != Some(Language::Rust) {
        return Err(Unusable::Unsupported(say!(tools.hidden_api)).into());
    }
    let signature = problem.signature();
    ensure!(signature.is_some() || !problem.is_leetcode(), say!(tools.unknown_types));
    let program =
        program(problem, file, signature, trust)?.with_variables(problem.site().variables);
    let program = if judge.protocol == Protocol::Stdio { served(program, file) } else { program };
    Ok(Solver { program, protocol: judge.protocol.clone() })
}

/// A validator, generator or checker. It has its own `main`, also for a LeetCode problem.
pub fn tool_program(problem: &Problem, file: &ToolFile) -> Result<Program> {
    Ok(served(program(problem, &file.path, None, file.trust)?, &file.path))
}

pub fn asked_checker(problem: &Problem) -> Result<Program> {
    tool_program(problem, &ToolFile { path: problem.asked_checker(), trust: Trust::Stranger })
}

/// Gives a whole program its fork server. Our drivers are one by themselves. Windows has none.
fn served(program: Program, file: &Path) -> Program {
    match Language::of_file(file) {
        _ if cfg!(windows) => program,
        Some(Language::Python | Language::Java) => program.served_by_itself(),
        _ => forkable(program),
    }
}

fn program(
    problem: &Problem,
    file: &Path,
    signature: Option<&Signature>,
    trust: Trust,
) -> Result<Program> {
    let language = Language::of_file(file).with_context(|| say!(tools.unknown_language))?;
    if trust == Trust::Stranger {
        confine::can_confine().map_err(Unusable::CannotConfine)?;
    }
    let code =
        read_text(file).map_err(|error| Unusable::Unreadable(error.root_cause().to_string()))?;
    let job = Job { problem, file: &absolute(file)?, code: &code, signature, trust };
    match language {
        Language::Python => python::program(&job),
        Language::Cpp => cpp::program(&job),
        Language::Java => java::program(&job),
        Language::Rust => rust::program(&job),
    }
}
