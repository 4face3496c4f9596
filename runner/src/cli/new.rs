//! `judge new`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use judge_core::console::{Status, print};
use messages::{message, say};

use super::usage::within;
use super::{oracle, pasted_text, validate};
use crate::files::short_path;
use crate::import::companion::{self, Task, listener};
use crate::import::copied;
use crate::import::fetch::leetcode::Address;
use crate::import::fetch::{atcoder, luogu};
use crate::problem::{Problem, Role, Site, Workspace, sites};
use crate::scaffold::{Created, Draft, approach, generator, staging, tool};
use crate::text::with_stdin;

const DAILY: &str = "daily";

#[derive(Args)]
pub struct Options {
    #[arg(value_name = "NAME|URL|daily", help = message!(help.new_name).text())]
    name: Option<String>,
    #[arg(help = message!(help.new_url).text())]
    url: Option<String>,
    #[arg(long, help = message!(help.new_cn).text())]
    cn: bool,
    #[command(flatten)]
    text: pasted_text::Source,
    #[arg(long, value_name = "J", value_parser = judges(), help = message!(help.new_judge).text())]
    judge: Option<&'static Site>,
    #[arg(long, value_name = "A", help = message!(help.new_approach).text())]
    approach: Option<String>,
    #[arg(help = message!(help.new_generator).text())]
    #[arg(long, conflicts_with_all = ["judge", "approach", "listen", "url"])]
    generator: bool,
    #[arg(help = message!(help.new_checker).text())]
    #[arg(long, conflicts_with_all = ["approach", "listen", "generator"])]
    checker: bool,
    #[arg(help = message!(help.new_interactor).text())]
    #[arg(long, conflicts_with_all = ["approach", "listen", "generator", "checker"])]
    interactor: bool,
    #[arg(help = message!(help.new_oracle).text())]
    #[arg(long, value_name = "FILE", num_args = 0..=1, conflicts_with_all = ["judge", "approach", "listen", "url", "generator", "checker", "interactor"])]
    oracle: Option<Option<PathBuf>>,
    #[arg(help = message!(help.new_validator).text())]
    #[arg(long, value_name = "FILE", num_args = 0..=1, conflicts_with_all = ["judge", "approach", "listen", "url", "generator", "checker", "interactor", "oracle"])]
    validator: Option<Option<PathBuf>>,
    #[arg(help = message!(help.new_listen).text())]
    #[arg(long, conflicts_with_all = ["approach", "url", "clipboard"])]
    listen: bool,
    #[arg(help = message!(help.new_port).text())]
    #[arg(long, value_name = "N", requires = "listen", default_value_t = listener::DEFAULT_PORT)]
    #[arg(value_parser = within(0..=u16::MAX))]
    port: u16,
}

fn judges() -> impl TypedValueParser<Value = &'static Site> {
    let names = PossibleValuesParser::new(sites::SITES.iter().map(|site| site.name));
    names.map(|name| Site::named(&name).expect("clap has checked it"))
}

impl Options {
    fn tool(&self) -> Option<Role> {
        self.checker.then_some(Role::Checker).or(self.interactor.then_some(Role::Interactor))
    }

    fn stdin_site(&self) -> Option<&'static Site> {
        self.judge.filter(|site| *site != sites::LEETCODE)
    }

    /// The name and the address, either of which may be missing.
    fn name_and_url(&self) -> (Option<&str>, Option<&str>) {
        // With a page or a stdin judge, `daily` is a name like any other.
        let is_daily = |word: &str| {
            word == DAILY && self.stdin_site().is_none() && !self.listen && !self.text.is_offered()
        };
        match (self.name.as_deref(), self.url.as_deref()) {
            (Some(word), None) if is_url(word) || is_daily(word) => (None, Some(word)),
            both => both,
        }
    }
}

/// A browser shows an address without its scheme, so a host with a path is one too.
fn is_url(word: &str) -> bool {
    let is_host = |host: &str| host.contains('.') && !host.starts_with('.');
    word.contains("://")
        || word.starts_with("leetcode.")
        || word.starts_with("www.")
        || word.split_once('/').is_some_and(|(host, _)| is_host(host))
}

pub fn run(options: &Options) -> Result<Status> {
    let workspace = Workspace::find()?;
    let chosen = || workspace.chosen_problem(options.name.as_deref());
    if let Some(file) = &options.oracle {
        return oracle::add(&chosen()?, file.as_deref(), &options.text);
    }
    if let Some(file) = &options.validator {
        return validate::add(&chosen()?, file.as_deref(), &options.text);
    }
    if options.generator {
        let file = generator::add(&*chosen()?)?;
        print::prose(say!(commands.created_generator, file = short_path(&file)));
        return Ok(Status::AsExpected);
    }
    let adds = options.url.is_none() && (options.approach.is_some() || options.tool().is_some());
    if adds && let Some(name) = options.name.as_ref().and_then(|it| workspace.find_problem(it)) {
        let problem = workspace.problem(&name)?;
        if !is_retry(&problem, options) {
            let text = options.approach.as_ref().map(|_| options.text.read(None)).transpose()?;
            return extend(&problem, options, &text.unwrap_or_default());
        }
    }
    let (name, url) = options.name_and_url();
    ensure!(!options.cn || url == Some(DAILY), say!(commands.cn_needs_daily));
    if options.listen {
        let (port, tasks) = listener::listen(options.port)?;
        print::prose(say!(commands.listening, port));
        return Ok(create_all(&workspace, tasks, name, options.stdin_site()));
    }
    match url {
        Some(url) => create(&workspace, draft_from_url(url, options)?, name, options),
        None => create_from_text(&workspace, name, options),
    }
}

/// Whether the options, which could add to `problem`, are those of the killed command that made it.
fn is_retry(problem: &Problem, options: &Options) -> bool {
    let is_another = |approach: &String| !problem.entry.approaches.contains(approach);
    staging::is_unfinished(&problem.workspace, &problem.name)
        && !options.approach.as_ref().is_some_and(is_another)
        && (options.judge.is_some() || options.text.is_offered())
}

/// Adds an approach, whose code `text` may be, or else a checker or an interactor.
fn extend(problem: &Problem, options: &Options, text: &str) -> Result<Status> {
    if let Some(approach) = &options.approach {
        let has_code = !text.trim().is_empty();
        let (code, note) = has_code.then(|| copied::code_for(problem, text)).transpose()?.unzip();
        let file = short_path(&approach::add(problem, approach, code)?);
        print::prose(say!(commands.registered, file));
        note.flatten().iter().for_each(print::prose);
    } else if let Some(role) = options.tool() {
        let file = short_path(&tool::add(problem, role)?);
        print::prose(say!(commands.created_tool, file));
    }
    Ok(Status::AsExpected)
}

fn draft_from_url(url: &str, options: &Options) -> Result<Draft> {
    ensure!(url == DAILY || is_url(url), say!(commands.not_address, url));
    let address =
        if url == DAILY { Some(Address::daily(options.cn)) } else { Address::parse(url)? };
    if let Some(address) = address {
        ensure!(options.stdin_site().is_none(), say!(commands.leetcode_needs_no_judge, url));
        return address.draft(options.approach.as_deref());
    }
    let site = options.stdin_site().or(companion::identify(url, "").0);
    let site = site.context(message!(commands.site_unknown))?;
    let text = options.text.read(None)?;
    if !text.trim().is_empty() {
        return copied::copied_draft(&text, site, Some(url), options.interactor);
    }
    for fetch in [luogu::draft, atcoder::draft] {
        if let Some(draft) = fetch(url, site)? {
            return Ok(draft);
        }
    }
    // At a terminal, nothing has been read yet.
    let text = options.text.read(Some(message!(commands.wanted_unfetched_page)))?;
    ensure!(!text.trim().is_empty(), say!(commands.not_fetched));
    copied::copied_draft(&text, site, Some(url), options.interactor)
}

fn create_from_text(
    workspace: &Workspace,
    name: Option<&str>,
    options: &Options,
) -> Result<Status> {
    let site = options.stdin_site();
    let approach = options.approach.as_deref();
    let adds = approach.is_some() || (options.tool().is_some() && site.is_none());
    let here = if adds && name.is_none() { workspace.current_problem() } else { None };
    let wanted = match site {
        _ if here.is_some() => None,
        Some(_) => name.is_none().then_some(message!(commands.wanted_page)),
        None => Some(message!(commands.wanted_starter)),
    };
    let text = options.text.read(wanted)?;
    match (here, name) {
        (Some(here), _) if !copied::has_title(&text) => {
            return extend(&*workspace.problem(&here)?, options, &text);
        }
        // Adding to a problem was meant, so the name is mistyped.
        (_, Some(name)) if adds && text.trim().is_empty() => _ = workspace.problem(name)?,
        _ => {}
    }
    if text.trim_start().starts_with('{') {
        ensure!(approach.is_none(), say!(commands.approach_comes_later));
        ensure!(options.tool().is_none(), say!(commands.tool_comes_later));
        let tasks = serde_json::Deserializer::from_str(&text).into_iter();
        let tasks = tasks.map(|task| task.context(message!(commands.not_companion)));
        return Ok(create_all(workspace, tasks, name, site));
    }
    let draft = match site {
        Some(site) => copied::copied_draft(&text, site, None, options.interactor)?,
        None => copied::leetcode_draft(&text, approach)?,
    };
    create(workspace, draft, name, options)
}

fn create(
    workspace: &Workspace,
    draft: Draft,
    name: Option<&str>,
    options: &Options,
) -> Result<Status> {
    let is_program = draft.config.judge != Some(sites::LEETCODE);
    ensure!(!is_program || options.approach.is_none(), say!(commands.approach_comes_later));
    ensure!(is_program || !options.interactor, say!(commands.interactive_needs_judge));
    let is_interactive = options.interactor || draft.is_interactive;
    let draft = Draft { is_interactive, has_checker: options.checker, ..draft };
    announce(draft.create(workspace, name)?);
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
    print::prose(say!(commands.created_problem, name, count = cases));
    notes.iter().for_each(print::prose);
    if cases == 0 {
        let add = with_stdin(&format!("judge add {name}"), "example");
        print::prose(say!(commands.how_to_add_case, add));
    }
    let file = short_path(&solution);
    let test =
        if cfg!(windows) { format!("judge test {name}") } else { format!("make test P={name}") };
    print::prose(say!(commands.solution_goes_in, file, test));
}
