//! What is built, how, and what comes of it.

use std::collections::BTreeMap;
use std::path::PathBuf;

use exec::Program;

use crate::problem::Role;

#[derive(Clone, Copy)]
pub enum Target {
    /// The problem's own binary, which has all of its approaches.
    Solver,
    Example(Role),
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
