//! `judge upgrade`.

use anyhow::Result;
use judge_core::console::{Status, print};
use messages::{message, say};

use crate::files::short_path;
use crate::problem::{EXACT_FORMAT, Workspace};
use crate::tasks::upgrade::{self, Doubt, Step};
use crate::view::layout::FAINT;

pub fn run() -> Result<Status> {
    let upgrade = upgrade::run(&Workspace::find_of_any_release()?)?;
    for step in &upgrade.steps {
        print::prose(&match step {
            Step::Harness => say!(commands.replaced_harness),
            Step::Manifest => say!(commands.updated_manifest),
            Step::Makefile => say!(commands.replaced_makefile),
            Step::Case(file) => say!(commands.converted, file = short_path(file)),
            Step::Format(file) => {
                say!(commands.set_format, format = EXACT_FORMAT, file = short_path(file))
            }
            Step::Test(file) => say!(commands.added_test, file = short_path(file)),
        });
    }
    for (file, doubt) in &upgrade.left {
        let why = match doubt {
            Doubt::UnknownEncoding => message!(commands.unknown_encoding),
            Doubt::MayBeData => message!(commands.may_be_data),
            Doubt::NoConfig => message!(commands.no_config),
        };
        let note = say!(commands.left_alone, file = short_path(file), why);
        print::tell(FAINT, message!(common.note), note);
    }
    if upgrade.steps.iter().any(|step| !matches!(step, Step::Test(_))) {
        print::prose(say!(commands.originals, folder = short_path(&upgrade.originals)));
    } else if upgrade.steps.is_empty() && upgrade.errors.is_empty() {
        print::prose(message!(commands.nothing_to_upgrade));
    }
    upgrade.errors.iter().for_each(|error| _ = print::error(error));
    Ok(if upgrade.errors.is_empty() { Status::AsExpected } else { Status::Unusable })
}
