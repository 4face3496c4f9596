//! `judge ask`.

use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use exec::scratch;
use judge_core::console::Status;
use judge_core::console::print::{self, tell};
use messages::{list, message, say};

use super::{clipboard, pasted_text};
use crate::ask::{self, Adoption, Files, Flaws};
use crate::build::parse_command;
use crate::problem::{Problem, Workspace};
use crate::view::ask as words;
use crate::view::layout::{BAD, FAINT, GOOD, NOTABLE};

#[derive(Args)]
pub struct Options {
    #[arg(help = message!(help.ask_problem).text())]
    problem: Option<String>,
    #[arg(long, conflicts_with_all = ["reply", "command"], help = message!(help.ask_copy).text())]
    copy: bool,
    #[arg(long, conflicts_with = "command", help = message!(help.ask_reply).text())]
    reply: bool,
    #[arg(long, requires = "reply", help = message!(help.ask_clipboard).text())]
    clipboard: bool,
    #[arg(long, value_name = "CMD", help = message!(help.ask_command).text())]
    command: Option<String>,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.chosen_problem(options.problem.as_deref())?;
    ensure!(!problem.is_interactive(), say!(commands.cannot_ask_interactive));
    if options.reply {
        let source = pasted_text::Source { clipboard: options.clipboard };
        let files = ask::files(&source.read(Some(message!(commands.wanted_reply)))?);
        ensure!(!files.is_empty(), "{} {}", words::NO_FILES, words::HOW_TO_COPY);
        return conclude(&problem, &adopt(&problem, &files)?);
    }
    let request = ask::request(&problem)?;
    if !problem.statement_file().is_file() {
        print::note(words::NO_PAGE);
    }
    if let Some(command) = &options.command {
        return converse(&problem, command, &request);
    }
    print::data(&request)?;
    if options.copy {
        clipboard::copy(&request, message!(commands.request_copied))?;
    }
    tell(FAINT, message!(commands.next), words::next_step(&problem));
    Ok(Status::AsExpected)
}

fn converse(problem: &Arc<Problem>, command: &str, request: &str) -> Result<Status> {
    let mut files = ask::files(&reply_of(command, request)?);
    let mut complaint = words::NO_FILES.english.to_owned();
    if !files.is_empty() {
        let flaws = adopt(problem, &files)?;
        if flaws.is_empty() {
            return Ok(Status::AsExpected);
        }
        complaint = words::complaint(&flaws);
        tell(NOTABLE, message!(commands.asking_again), &complaint);
    }
    let again = ask::second_request(request, &files, &complaint);
    // A file that failed only through another gets a new chance.
    files.extend(ask::files(&reply_of(command, &again)?));
    ensure!(!files.is_empty(), words::NO_FILES);
    conclude(problem, &adopt(problem, &files)?)
}

/// The command is the user's own, so it has their rights, and as much time as it takes.
fn reply_of(command: &str, request: &str) -> Result<String> {
    let words = parse_command(command)?.command;
    let request = scratch::file(request.as_bytes())?;
    let command = format!("{command:?}");
    let mut child = Command::new(&words[0]);
    child.args(&words[1..]).stdin(request.reopen()?).stdout(Stdio::piped());
    let mut child = child.spawn().with_context(|| say!(commands.cannot_start, command))?;
    let reply = child.stdout.take().map(|mut stdout| pasted_text::limited(&mut stdout));
    let status = child.wait()?;
    let reply = reply.transpose()?.unwrap_or_default();
    ensure!(status.success(), say!(commands.command_failed, command, status));
    pasted_text::decode(reply)
}

/// Names the files that are kept, and gives those that are not.
fn adopt(problem: &Arc<Problem>, files: &Files) -> Result<Flaws> {
    match ask::adopt(problem, files)? {
        Adoption::CannotConfine { why, folder } => {
            bail!(words::cannot_confine(problem, &why, &folder))
        }
        Adoption::Checked { saved, flaws } => {
            saved.iter().for_each(|it| tell(GOOD, message!(commands.kept), words::saved(it)));
            Ok(flaws)
        }
    }
}

fn conclude(problem: &Problem, flaws: &Flaws) -> Result<Status> {
    if flaws.is_empty() {
        return Ok(Status::AsExpected);
    }
    let names = Vec::from_iter(flaws.keys().copied().map(ask::file_name));
    tell(BAD, message!(commands.left_out), list(names));
    print::data(&words::complaint(flaws))?;
    tell(FAINT, message!(commands.next), words::next_step(problem));
    Ok(Status::Failed)
}
