//! `judge new`.

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::{Status, pasted_text, print};
use crate::files::short_path;
use crate::problem::{Role, Site, Workspace, sites};
use crate::tasks::import::companion::{Task, listener};
use crate::tasks::import::page;
use crate::tasks::scaffold::{Created, Draft, approach, generator, tool};
use crate::text::count;

#[derive(Args)]
pub struct Options {
    /// The crate's name [default: from the title's number, or the URL]
    name: Option<String>,
    /// The problem's judge [default: leetcode, or from the URL]
    #[arg(long, value_name = "J")]
    judge: Option<&'static Site>,
    /// Add this approach to an existing problem, or name a new LeetCode problem's first
    #[arg(long, value_name = "A")]
    approach: Option<String>,
    /// Start the input generator of an existing problem
    #[arg(long, requires = "name", conflicts_with_all = ["judge", "approach", "listen"])]
    generator: bool,
    /// Start a checker in Rust, for a problem with several right answers
    #[arg(long, conflicts_with_all = ["approach", "listen", "generator"])]
    checker: bool,
    /// Start the judge's side of an interactive problem, in Rust
    #[arg(long, conflicts_with_all = ["approach", "listen", "generator", "checker"])]
    interactor: bool,
    /// Receive problems from the Competitive Companion browser extension, until Ctrl-C
    #[arg(long, conflicts_with = "approach")]
    listen: bool,
    /// The port to listen on
    #[arg(long, value_name = "N", requires = "listen", default_value_t = listener::DEFAULT_PORT)]
    port: u16,
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    let (name, approach) = (options.name.as_deref(), options.approach.as_deref());
    let stdin_site = options.judge.filter(|site| *site != sites::LEETCODE);
    let tool =
        options.checker.then_some(Role::Checker).or(options.interactor.then_some(Role::Interactor));
    let add_tool = |name: &str| -> Result<()> {
        let Some(role) = tool else { return Ok(()) };
        let file = short_path(&tool::add(&*workspace.problem(name)?, role)?);
        print::prose(&format!("created {file}; it accepts nothing until you fill it in"));
        Ok(())
    };
    match (name, approach) {
        (Some(name), _) if options.generator => {
            let file = short_path(&generator::add(&*workspace.problem(name)?)?);
            print::prose(&format!("created {file}; fit it to the statement's constraints"));
        }
        (Some(name), _) if tool.is_some() && workspace.has_problem(name) => add_tool(name)?,
        (Some(name), Some(approach)) if workspace.has_problem(name) => {
            let (problem, text) = (workspace.problem(name)?, pasted_text::read(None)?);
            let code =
                (!text.trim().is_empty()).then(|| page::code_for(&problem, &text)).transpose()?;
            let file = approach::add(&problem, approach, code)?;
            print::prose(&format!("registered {}", short_path(&file)));
        }
        _ if options.listen => {
            let (port, tasks) = listener::listen(options.port)?;
            print::prose(&format!(
                "listening on 127.0.0.1:{port}; click the extension's button, and stop with Ctrl-C"
            ));
            return Ok(create_all(&workspace, tasks, name, stdin_site));
        }
        _ => {
            let wanted = stdin_site.is_none().then_some("the statement and the Rust starter code");
            let text = pasted_text::read(wanted)?;
            let is_addition = approach.is_some() || (tool.is_some() && stdin_site.is_none());
            if let (Some(name), true, "") = (name, is_addition, text.trim()) {
                // Adding to a problem was meant, so the name is mistyped.
                workspace.problem(name)?;
            }
            let is_json = text.trim_start().starts_with('{');
            let is_program = is_json || stdin_site.is_some();
            ensure!(!is_program || approach.is_none(), "create the problem, then add --approach");
            ensure!(
                !is_json || tool.is_none(),
                "create the problem, then add its checker or interactor"
            );
            ensure!(
                is_program || !options.interactor,
                "an interactive problem needs --judge luogu, atcoder or codeforces"
            );
            if is_json {
                let tasks = serde_json::Deserializer::from_str(&text).into_iter();
                let tasks =
                    tasks.map(|task| task.context("it is not Competitive Companion's JSON"));
                return Ok(create_all(&workspace, tasks, name, stdin_site));
            }
            let draft = match stdin_site {
                Some(site) => page::program_draft(&text, site)?,
                None => page::leetcode_draft(&text, approach)?,
            };
            let created =
                Draft { is_interactive: options.interactor, ..draft }.create(&workspace, name)?;
            let name = created.name.clone();
            announce(created);
            if options.checker {
                add_tool(&name)?;
            }
        }
    }
    Ok(Status::AsExpected)
}

/// One task that is refused does not hold up the rest of a contest. `name` is for the first.
fn create_all(
    workspace: &Workspace,
    tasks: impl IntoIterator<Item = Result<Task>>,
    mut name: Option<&str>,
    site: Option<&'static Site>,
) -> Status {
    let mut status = Status::AsExpected;
    for task in tasks {
        match task.and_then(|task| task.into_draft(site)?.create(workspace, name.take())) {
            Ok(created) => announce(created),
            Err(error) => status = print::error(&error),
        }
    }
    status
}

fn announce(Created { name, cases, notes, solution }: Created) {
    print::prose(&format!("created {name} with {}", count(cases, "case")));
    notes.iter().for_each(|note| print::prose(note));
    if cases == 0 {
        print::prose(&format!("To add a case, run `judge add {name} < example`."));
    }
    let file = short_path(&solution);
    print::prose(&format!("The solution goes in {file}; judge it with `make test P={name}`."));
}
