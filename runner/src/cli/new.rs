//! `judge new`.

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::{Status, pasted_text, print};
use crate::files::short_path;
use crate::problem::{Site, Workspace, sites};
use crate::tasks::import::companion::{Task, listener};
use crate::tasks::import::page;
use crate::tasks::scaffold::{Created, approach, generator};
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
    match (name, approach) {
        (Some(name), _) if options.generator => {
            let file = short_path(&generator::add(&*workspace.problem(name)?)?);
            print::prose(&format!("created {file}; fit it to the statement's constraints"));
        }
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
            if let (Some(name), Some(_), "") = (name, approach, text.trim()) {
                // Adding an approach was meant, so the name is mistyped.
                workspace.problem(name)?;
            }
            let is_json = text.trim_start().starts_with('{');
            let is_program = is_json || stdin_site.is_some();
            ensure!(!is_program || approach.is_none(), "create the problem, then add --approach");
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
            announce(draft.create(&workspace, name)?);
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
