//! The text that goes into a judge, and its trial here.

mod bundle;
mod hoist;
mod local_only;
mod stand_ins;

use std::sync::Arc;

use anyhow::Result;

use crate::build::{Profile, Target, build};
use crate::exec::parallel;
use crate::judge::{Judge, Report, Submission, Suite};
use crate::problem::{Problem, cases};
pub use bundle::bundle;

/// Compiles `paste`, and judges it on the stored cases, if there are any.
pub fn try_out(problem: &Arc<Problem>, approach: &str, paste: &Result<String>) -> Result<Report> {
    let cases = cases::find(&problem.data_folder)?;
    let mut builds = build(&[(problem, Target::Paste(paste))], Profile::Timed, 1)?;
    let hint = paste.as_deref().ok().and_then(stand_ins::hint).unwrap_or_default();
    let program = builds.programs.remove(0).map_err(|message| message + hint);
    let program = problem.changed_signature(approach).map_or(program, Err);
    let submissions = vec![Submission::new(problem, approach, program)];
    let suite = Suite { submissions, ..Suite::new(&problem.name, Judge::of(problem)?, cases) };
    let mut report = Report { suites: vec![suite], notes: builds.notes, ..Report::default() };
    report.judge(parallel::default_jobs()).map(|()| report)
}
