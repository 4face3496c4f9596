//! `judge references`.

use std::path::PathBuf;

use anyhow::Result;
use judge_core::console::{Status, print};

use crate::foreign::Unusable;
use crate::foreign::references::{References, setting};
use crate::problem::Workspace;
use crate::text::{count, listing, with_commas};
use crate::view::layout::FAINT;

#[derive(clap::Args)]
pub struct Options {
    /// A folder of solutions in Python, C++, Java or Rust, whose paths have the problem's number or id
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Forget the folder. Its files stay
    #[arg(long, conflicts_with = "folder")]
    off: bool,
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    if options.off {
        let had_one = setting::forget(&workspace)?;
        print::prose(if had_one {
            "references are no longer used"
        } else {
            "no folder of references was set"
        });
        return Ok(Status::AsExpected);
    }
    if let Some(folder) = &options.folder {
        setting::write(&workspace, folder)?;
    }
    let Some(mut references) = References::of(&workspace)? else {
        print::prose(
            "no folder of references is set. `judge references DIR` names a folder of right \
             solutions, which are then used as oracles",
        );
        return Ok(Status::AsExpected);
    };
    let names = workspace.problem_names()?;
    let mut without = Vec::new();
    for name in &names {
        match workspace.problem(name) {
            Ok(problem) if !references.candidates(&problem).is_empty() => continue,
            Ok(_) => {}
            Err(error) => print::tell(FAINT, "note:", &format!("{error:#}")),
        }
        without.push(name.clone());
    }
    print::prose(&format!("references: {}", references.folder.display()));
    let found = names.len() - without.len();
    let verb = if found == 1 { "has" } else { "have" };
    let all = count(names.len(), "problem");
    print::prose(&format!("{} of {all} {verb} a reference there", with_commas(found)));
    if !without.is_empty() {
        print::prose(&format!("none for {}", listing(&without)));
    }
    if let Err(why) = confine::can_confine() {
        print::tell(FAINT, "note:", &Unusable::CannotConfine(why).about("a reference"));
    }
    Ok(Status::AsExpected)
}
