//! `judge watch`.

mod saves;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::Result;
use clap::Args;
use judge_core::console::{Status, print};
use messages::message;
use notify::RecursiveMode;

use super::{stress, test};
use crate::build;
use crate::problem::Workspace;
use crate::stress::check_quickly;
use crate::text::escape;
use crate::view;
use crate::view::layout::{FAINT, STRONG, paint};
use saves::{Contents, Saves};

/// Saves closer together than this are one burst.
const QUIET: Duration = Duration::from_millis(200);
const WATCHED: [(&str, Contents); 2] =
    [("problems", Contents::Code), ("judge-data", Contents::Cases)];

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.watch_problem).text())]
    problem: Option<String>,
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    let only = options.problem.clone().or_else(|| workspace.current_problem());
    let only = only.map_or(Ok(Vec::new()), |typed| workspace.find_problems(&typed))?;
    let (sender, events) = mpsc::channel();
    let mut saves = Saves::new(sender);
    for (name, contents) in WATCHED {
        let folder = workspace.root.join(name);
        std::fs::create_dir_all(&folder)?;
        saves.watch(&folder, RecursiveMode::Recursive, contents)?;
    }

    let is_watched =
        |name: &String| (only.is_empty() || only.contains(name)) && workspace.has_problem(name);
    let mut changed = BTreeSet::from_iter(only.clone());
    let mut others = BTreeSet::new();
    loop {
        if !changed.is_empty() {
            check(&workspace, Vec::from_iter(changed));
        }
        // Helpers and libraries may lie anywhere, and only a build tells where.
        let sources = build::sources(&workspace).unwrap_or_default();
        for folder in sources.iter().flat_map(|(file, _)| file.parent()) {
            if !folder.starts_with(workspace.crate_folder("")) && others.insert(folder.to_owned()) {
                let _ = saves.watch(folder, RecursiveMode::NonRecursive, Contents::Code);
            }
        }
        print::lines(vec![paint(FAINT, message!(commands.watching).text())]);
        changed = BTreeSet::new();
        while changed.is_empty() {
            let later = std::iter::from_fn(|| events.recv_timeout(QUIET).ok());
            for path in [events.recv()?].into_iter().chain(later) {
                changed.extend(problem_of(&workspace.root, &path));
                let users = sources.iter().filter(|(file, _)| *file == path);
                changed.extend(users.map(|(_, name)| name.clone()));
            }
            changed.retain(is_watched);
        }
    }
}

/// Judges the problems. If all pass, each gets a short stress test.
fn check(workspace: &Workspace, problems: Vec<String>) {
    let title = escape(&format!("── {} ──", problems.join(" ")));
    print::lines(vec![String::new(), paint(STRONG, title)]);
    match test::judge_and_show(&test::Options::for_problems(problems.clone())) {
        Ok(report) if report.failed() == 0 && !report.has_bad_data() => {
            for problem in problems.iter().flat_map(|name| workspace.problem(name)) {
                let stressed = check_quickly(&problem, None, &mut |event| stress::notify(&event));
                stressed.iter().map(view::stress::of_check).for_each(print::lines);
            }
        }
        Ok(_) => {}
        Err(error) => _ = print::error(&error),
    }
}

/// The problem that `path` is a source, a case or a folder of.
fn problem_of(root: &Path, path: &Path) -> Option<String> {
    let parts: Vec<&str> =
        path.strip_prefix(root).ok()?.iter().map(|part| part.to_str()).collect::<Option<_>>()?;
    let has_extension =
        |wanted: &[&str]| wanted.iter().any(|end| path.extension().is_some_and(|e| e == *end));
    let matters = match parts[..] {
        [_, _] | ["problems", _, "Cargo.toml"] => true,
        ["problems", _, file] | ["problems", _, "asked", file] => {
            let tools = ["oracle.", "generator.", "validator.", "checker."];
            tools.iter().any(|stem| file.starts_with(stem)) && has_extension(&["py", "cpp", "java"])
        }
        ["problems", _, "src", ..] => has_extension(&["rs"]),
        ["judge-data", _, _] => {
            has_extension(&["in", "out", "ans", "unanswered", "toml", "cpp", "yml"])
        }
        _ => false,
    };
    (matters && !case_files::is_backup(parts.last()?)).then(|| parts[1].to_owned())
}
