//! `judge ask`.

use std::io::IsTerminal;
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use exec::scratch;
use judge_core::console::Status;
use judge_core::console::print::{self, tell};

use super::{clipboard, pasted_text};
use crate::ask::{self, Adoption, Files, Flaws};
use crate::build::parse_command;
use crate::problem::{Problem, Workspace};
use crate::text::escape_lines;
use crate::view::ask as words;
use crate::view::layout::{BAD, FAINT, GOOD, NOTABLE};

#[derive(Args)]
pub struct Options {
    /// The problem to ask about [default: that of the current folder]
    problem: Option<String>,
    /// Also put the request on the clipboard
    #[arg(long, conflicts_with_all = ["reply", "command"])]
    copy: bool,
    /// Take the assistant's reply from stdin, and keep the files that pass their checks
    #[arg(long, conflicts_with = "command")]
    reply: bool,
    /// Take the reply from the clipboard, and not from stdin
    #[arg(long, requires = "reply")]
    clipboard: bool,
    /// Ask this program, which reads the request on stdin and prints the reply
    #[arg(long, value_name = "CMD")]
    command: Option<String>,
}

pub fn run(options: &Options) -> Result<Status> {
    let problem = Workspace::find()?.chosen_problem(options.problem.as_deref())?;
    ensure!(
        !problem.is_interactive(),
        "an interactive problem cannot be asked about: only its interactor knows what an input is"
    );
    if options.reply {
        let source = pasted_text::Source { clipboard: options.clipboard };
        let files = ask::files(&source.read(Some("the assistant's reply"))?);
        ensure!(!files.is_empty(), "{} {}", words::NO_FILES, words::HOW_TO_COPY);
        return conclude(&problem, &adopt(&problem, &files)?);
    }
    let request = ask::request(&problem)?;
    if !problem.statement_file().is_file() {
        tell(NOTABLE, "note:", words::NO_PAGE.text());
    }
    if let Some(command) = &options.command {
        return converse(&problem, command, &request);
    }
    show(&request)?;
    if options.copy {
        clipboard::copy(&request)?;
        tell(GOOD, "copied:", "the request is on the clipboard");
    }
    tell(FAINT, "next:", &words::next_step(&problem));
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
        tell(NOTABLE, "asking once more:", &complaint);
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
    let mut child = Command::new(&words[0]);
    child.args(&words[1..]).stdin(request.reopen()?).stdout(Stdio::piped());
    let mut child = child.spawn().with_context(|| format!("cannot start {command:?}"))?;
    let reply = child.stdout.take().map(|mut stdout| pasted_text::limited(&mut stdout));
    let status = child.wait()?;
    let reply = reply.transpose()?.unwrap_or_default();
    ensure!(status.success(), "the command {command:?} failed ({status})");
    pasted_text::decode(reply)
}

/// Names the files that are kept, and gives those that are not.
fn adopt(problem: &Arc<Problem>, files: &Files) -> Result<Flaws> {
    match ask::adopt(problem, files)? {
        Adoption::CannotConfine { why, folder } => {
            bail!(words::cannot_confine(problem, &why, &folder))
        }
        Adoption::Checked { saved, flaws } => {
            saved.iter().for_each(|it| tell(GOOD, "ok:", &words::saved(it)));
            Ok(flaws)
        }
    }
}

fn conclude(problem: &Problem, flaws: &Flaws) -> Result<Status> {
    if flaws.is_empty() {
        return Ok(Status::AsExpected);
    }
    let names = Vec::from_iter(flaws.keys().copied().map(ask::file_name));
    tell(BAD, "left out:", &names.join(", "));
    show(&words::complaint(flaws))?;
    tell(FAINT, "next:", &words::next_step(problem));
    Ok(Status::Failed)
}

fn show(text: &str) -> Result<()> {
    let is_terminal = std::io::stdout().is_terminal();
    Ok(print::exactly(&if is_terminal { escape_lines(text) + "\n" } else { text.into() })?)
}
