//! What plain `make test` runs: `judge test [PROBLEM]…`, in a binary that builds much sooner.
//!
//! Before it builds or prints anything, it looks for what only the full `judge` can do. If it finds
//! any, it ends with a code on which the Makefile starts that one.

use std::process::ExitCode;

use anyhow::Result;
use judge_core::console::{self, Status, language, report};
use judge_core::problem::{Workspace, asked_checker, test_data};
use judge_core::tasks::test::Test;

/// The Makefile has this number too.
const HAND_OVER: u8 = 75;

fn main() -> ExitCode {
    exec::serve_if_launcher(None);
    language::preferred().adopt();
    match plain_test() {
        Some(test) => console::run(move || judge(&test)),
        None => ExitCode::from(HAND_OVER),
    }
}

/// `None` if the arguments or the stored cases need the full judge.
fn plain_test() -> Option<Test> {
    let mut test = Test { jobs: exec::parallel::default_jobs(), ..Test::default() };
    for argument in std::env::args_os().skip(1) {
        test.problems.push(argument.into_string().ok().filter(|it| !it.starts_with('-'))?);
    }
    // A wrong name or workspace is not worth the longer build: the error is the same.
    let Ok(workspace) = Workspace::find() else { return Some(test) };
    let names = test.problem_names(&workspace).unwrap_or_default();
    let is_plain = |name: &String| {
        test_data::is_plain(&workspace.data_folder(name))
            && !asked_checker(&workspace.crate_folder(name)).exists()
    };
    names.iter().all(is_plain).then_some(test)
}

fn judge(test: &Test) -> Result<Status> {
    let judged = test.workspace(&Workspace::find()?)?;
    report::show(&judged, false);
    report::status(&judged)
}
