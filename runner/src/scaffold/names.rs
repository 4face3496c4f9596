//! Which names a problem or an approach may take.

use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use messages::say;

use crate::files::{is_refused_name, read_text, short_path};
use crate::problem::{Config, Problem, Workspace, sites};

/// Crates that a problem sees, and what cargo puts beside the binaries.
const RESERVED: &str =
    "alloc build core deps examples gen harness incremental judge proc_macro runner std test";
/// A problem cannot share its name with one of these, although an approach can.
const RUNNER_CRATES: [&str; 7] =
    ["case_files", "compare", "exec", "judge_generate", "judge_page", "judge_spec", "notation"];

fn check_spelling(name: &str, marks: &str, refusal: String) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || marks.contains(c);
    let starts_well = name.starts_with(|c: char| c.is_ascii_lowercase());
    ensure!(starts_well && name.chars().all(is_allowed) && name.len() <= 64, refusal);
    let as_crate = name.replace('-', "_");
    let is_keyword = syn::parse_str::<syn::Ident>(&as_crate).is_err();
    let is_reserved = is_keyword || RESERVED.split(' ').contains(&&*as_crate);
    ensure!(!is_reserved && !is_refused_name(name), say!(scaffold.reserved_name, name));
    Ok(())
}

pub fn check_approach(name: &str) -> Result<()> {
    let is_taken = ["main", "lib", "itertools", "proconio"].contains(&name);
    ensure!(!is_taken, say!(scaffold.reserved_name, name));
    check_spelling(name, "_", say!(scaffold.invalid_approach_name, name = format!("{name:?}")))
}

/// `name`, which a page suggests, or a longer one if a different problem has it. The same problem
/// gets the same name again, so that it is refused.
pub fn distinct(workspace: &Workspace, name: &str, config: &Config) -> String {
    let site = config.judge.unwrap_or(sites::STRICTEST);
    let name = match owner(workspace, name) {
        Some(owner) if config.judge.is_some() && owner.site() != site => {
            format!("{}_{name}", site.name)
        }
        _ => name.to_owned(),
    };
    // LeetCode's titles differ by language, but its numbers never collide.
    let is_another = |name: &String| {
        let title = owner(workspace, name).and_then(|owner| owner.config.title.clone());
        site != sites::LEETCODE && title.is_some() && title != config.title
    };
    let numbered = (2..).map(|number| format!("{name}_{number}"));
    [name.clone()].into_iter().chain(numbered).find(|name| !is_another(name)).unwrap_or_default()
}

fn owner(workspace: &Workspace, name: &str) -> Option<Arc<Problem>> {
    workspace.has_problem(name).then(|| workspace.problem(name).ok())?
}

pub fn check_problem(workspace: &Workspace, name: &str) -> Result<()> {
    check_spelling(name, "_-", say!(scaffold.invalid_problem_name, name = format!("{name:?}")))?;
    ensure!(!RUNNER_CRATES.contains(&&*name.replace('-', "_")), say!(scaffold.reserved_name, name));
    for folder in [workspace.crate_folder(name), workspace.data_folder(name)] {
        if folder.symlink_metadata().is_ok() {
            let title = owner(workspace, name).and_then(|problem| problem.config.title.clone());
            let owner = title.map_or(short_path(&folder), |title| format!("{title:?}"));
            bail!(say!(scaffold.name_taken, name, owner));
        }
    }
    ensure!(!is_package(workspace, name), say!(scaffold.name_of_package, name));
    Ok(())
}

/// A second package of one name would stop every build, or make `cargo run -p` ambiguous.
fn is_package(workspace: &Workspace, name: &str) -> bool {
    let lock = read_text(&workspace.root.join("Cargo.lock")).unwrap_or_default();
    let line = format!("name = \"{name}\"");
    let has_package =
        |folder: &String| workspace.problem(folder).is_ok_and(|p| p.package() == name);
    let is_problem = || workspace.problem_names().unwrap_or_default().iter().any(has_package);
    let mut entries = lock.split("[[package]]").filter(|entry| entry.lines().contains(&&*line));
    // An entry without a source may be left from a problem that has been deleted.
    entries.any(|entry| entry.contains("\nsource = ") || is_problem())
}
