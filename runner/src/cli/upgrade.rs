//! `judge upgrade`.

use anyhow::Result;
use judge_core::console::{Status, print};

use crate::files::short_path;
use crate::problem::{EXACT_FORMAT, Workspace};
use crate::tasks::upgrade::{self, Doubt, Step};
use crate::view::layout::FAINT;

pub fn run() -> Result<Status> {
    let upgrade = upgrade::run(&Workspace::find_of_any_release()?)?;
    for step in &upgrade.steps {
        print::prose(&match step {
            Step::Harness => "replaced the harness in runner".into(),
            Step::Manifest => "updated Cargo.toml".into(),
            Step::Makefile => "replaced the Makefile, because this clone's own judge needs the \
                old harness; from now on, type `judge` in place of `cargo judge`"
                .into(),
            Step::Case(file) => format!("converted {}", short_path(file)),
            Step::Format(file) => format!("set format = {EXACT_FORMAT} in {}", short_path(file)),
            Step::Test(file) => format!("added {}, for `cargo test`", short_path(file)),
        });
    }
    for (file, doubt) in &upgrade.left {
        let why = match doubt {
            Doubt::UnknownEncoding => "its encoding is not known. If it is text, save it as UTF-8",
            Doubt::MayBeData => {
                "its punctuation or heading may be part of the right answer. \
                If that came from pasting, edit the file"
            }
            Doubt::NoConfig => {
                "a folder without problem.toml is exact. If its cases are pasted text, \
                write `format = 1` in a problem.toml there, and run `judge upgrade` again"
            }
        };
        print::tell(FAINT, "note:", &format!("{} was left as it is: {why}", short_path(file)));
    }
    if upgrade.steps.iter().any(|step| !matches!(step, Step::Test(_))) {
        print::prose(&format!("The originals are in {}.", short_path(&upgrade.originals)));
    } else if upgrade.steps.is_empty() && upgrade.errors.is_empty() {
        print::prose("nothing to upgrade");
    }
    upgrade.errors.iter().for_each(|error| _ = print::error(error));
    Ok(if upgrade.errors.is_empty() { Status::AsExpected } else { Status::Unusable })
}
