//! The checker that `judge ask` got from an assistant. Nobody has read it, so it never turns a WA
//! into an AC. Unless problem.toml allows several answers, another one that it accepts is UNSURE.

use std::path::PathBuf;

use crate::files::short_path;
use crate::problem::{Problem, addons};
use crate::text::escape;

/// Its file if it may be used, or else why not. `None` if there is no such file.
pub(super) fn find(problem: &Problem) -> Option<Result<PathBuf, String>> {
    let file = Some(problem.asked_checker()).filter(|file| file.is_file())?;
    let name = escape(&short_path(&file));
    Some((addons::installed().ok()?.can_confine)().map(|()| file).map_err(|why| {
        format!(
            "{name} is not run, since this system cannot confine it ({why}). Once you have read \
             it, move it beside problem.toml, and set `checker = \"python3 checker.py\"` there"
        )
    }))
}
