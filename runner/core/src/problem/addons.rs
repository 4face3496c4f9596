//! What a judge's own test data needs. Its libraries take long to build, so only the full `judge`
//! has them, and it hands them in at its start.

use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Context, Result};
use case_files::Case;
use exec::Program;
use messages::message;

use super::Problem;
use super::terms::TermsByCase;

/// Reads a `config.yml`. Also gives a message for each kind of entry that could not be used.
type ReadTerms = fn(&Path, &[Case]) -> Result<(TermsByCase, Vec<String>)>;

pub struct Addons {
    pub read_terms: ReadTerms,
    pub zip_holds_cases: fn(&Path) -> Result<bool>,
    /// Compiles a checker or an interactor, and confines it if the system can.
    pub compile_testlib: fn(&Path) -> Result<Program>,
    /// Prepares the checker from `judge ask`, which always runs confined.
    pub asked_checker: fn(&Problem) -> Result<Program>,
    pub can_confine: fn() -> Result<(), String>,
}

static INSTALLED: OnceLock<Addons> = OnceLock::new();

pub fn install(addons: Addons) {
    INSTALLED.get_or_init(|| addons);
}

pub fn installed() -> Result<&'static Addons> {
    INSTALLED.get().context(message!(problem.needs_full_judge))
}
