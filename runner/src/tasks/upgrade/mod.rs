//! Brings a workspace that an older release made up to this one.
//!
//! Each step is one rename, and comes after the original is safe. So a run that is killed loses
//! nothing, and the next one finishes the work.

mod cases;
mod originals;
mod report;
mod runner_folder;

use anyhow::Result;
use messages::{message, say};

use crate::problem::Workspace;
use crate::scaffold::cargo_test;
use originals::Originals;
pub use report::{Doubt, Step, Upgrade};

pub fn run(workspace: &Workspace) -> Result<Upgrade> {
    let _lock = exec::lock(&workspace.root)?;
    let originals = Originals::of(workspace);
    let mut upgrade = Upgrade { originals: originals.folder.clone(), ..Upgrade::default() };
    if let Err(error) = runner_folder::replace(workspace, &originals, &mut upgrade.steps) {
        upgrade.errors.push(error.context(message!(commands.cannot_replace_harness)));
    }
    for name in workspace.problem_names()? {
        let upgraded = workspace.problem(&name).and_then(|problem| {
            cases::convert(&problem, &originals, &mut upgrade)?;
            upgrade.steps.extend(cargo_test::add(&problem)?.map(Step::Test));
            Ok(())
        });
        if let Err(error) = upgraded {
            upgrade.errors.push(error.context(say!(commands.cannot_upgrade, name)));
        }
    }
    Ok(upgrade)
}
