//! `judge references`.

use std::path::PathBuf;

use anyhow::Result;
use judge_core::console::{Status, print};
use messages::{message, say};

use crate::foreign::Unusable;
use crate::foreign::references::{References, setting};
use crate::problem::Workspace;
use crate::text::{explained, listing};
use crate::view::layout::FAINT;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "DIR", help = message!(help.references_folder).text())]
    folder: Option<PathBuf>,
    #[arg(long, conflicts_with = "folder", help = message!(help.references_off).text())]
    off: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    if options.off {
        match setting::forget(&workspace)? {
            true => print::prose(message!(commands.references_off)),
            false => print::prose(message!(commands.references_were_unset)),
        }
        return Ok(Status::AsExpected);
    }
    if let Some(folder) = &options.folder {
        setting::write(&workspace, folder)?;
    }
    let Some(mut references) = References::of(&workspace)? else {
        print::prose(message!(commands.references_unset));
        return Ok(Status::AsExpected);
    };
    let names = workspace.problem_names()?;
    let mut without = Vec::new();
    for name in &names {
        match workspace.problem(name) {
            Ok(problem) if !references.candidates(&problem).is_empty() => continue,
            Ok(_) => {}
            Err(error) => print::tell(FAINT, message!(common.note), explained(&error)),
        }
        without.push(name.clone());
    }
    print::prose(say!(commands.references_folder, folder = references.folder.display()));
    let found = names.len() - without.len();
    print::prose(say!(commands.references_found, found, all = names.len()));
    if !without.is_empty() {
        print::prose(say!(commands.references_missing, names = listing(&without)));
    }
    if let Err(why) = confine::can_confine() {
        let note = Unusable::CannotConfine(why).about(message!(commands.a_reference).text());
        print::tell(FAINT, message!(common.note), &note);
    }
    Ok(Status::AsExpected)
}
