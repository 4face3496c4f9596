//! The checker that `judge ask` got from an assistant. Nobody has read it, so it never turns a WA
//! into an AC. Unless problem.toml allows several answers, another one that it accepts is UNSURE.

use std::path::PathBuf;

use messages::say;

use crate::files::short_path;
use crate::problem::{Problem, addons};
use crate::text::escape;

/// Its file if it may be used, or else why not. `None` if there is no such file.
pub(super) fn find(problem: &Problem) -> Option<Result<PathBuf, String>> {
    let file = Some(problem.asked_checker()).filter(|file| file.is_file())?;
    let name = escape(&short_path(&file));
    Some(
        (addons::installed().ok()?.can_confine)()
            .map(|()| file)
            .map_err(|why| say!(running.asked_checker_not_run, name, why)),
    )
}
