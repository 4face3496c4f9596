//! Writes to the terminal, in colour only where that is wanted.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::OnceLock;

use anstyle::Style;
use messages::{message, say};

use super::progress;
use super::status::Status;
use crate::files::{short_path, slashed};
use crate::problem::{Case, Workspace};
use crate::text::{escape_lines, explained};
use crate::view::layout::{BAD, NOTABLE, PAUSES, known_columns, paint, wrap};

/// Why stdout could not be written, if it could not.
pub static LOST_OUTPUT: OnceLock<io::Error> = OnceLock::new();

pub fn lines(lines: Vec<String>) {
    if let Err(error) = unless_closed(write_lines(anstream::stdout(), &lines)) {
        let _ = LOST_OUTPUT.set(error);
    }
}

/// A closed pipe is the reader's choice, and does not change the exit code.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|it| if it.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(it) })
}

/// Escapes `text`, and breaks it to the terminal's width.
pub fn prose(text: impl Display) {
    let width = known_columns().unwrap_or(usize::MAX);
    lines(text.to_string().split('\n').flat_map(|line| wrap(line, width)).collect());
}

pub fn lines_on_stderr(lines: Vec<String>) {
    let _ = write_lines(anstream::stderr(), &lines);
}

fn write_lines(mut stream: impl Write, lines: &[String]) -> io::Result<()> {
    progress::erase();
    let text: String = lines.iter().map(|line| followable(line.trim_end()) + "\n").collect();
    stream.write_all(text.as_bytes())
}

/// Cargo and panics name a source from the workspace's root, where an editor starts from the current folder.
fn followable(line: &str) -> String {
    if !line.contains(".rs:") {
        return line.into();
    }
    let word = |word: &str| {
        let is_source = slashed(word).starts_with("problems/") && word.contains(".rs:");
        let workspace = is_source.then(Workspace::find).and_then(Result::ok);
        workspace.map_or(word.into(), |workspace| short_path(&workspace.root.join(word)))
    };
    line.split_inclusive(|c| PAUSES.contains(&c) || "（“".contains(c)).map(word).collect()
}

/// For data, which must arrive byte for byte.
pub fn exactly(text: &str) -> io::Result<()> {
    progress::erase();
    unless_closed(io::stdout().write_all(text.as_bytes()))
}

/// An answer or a request: escaped for a terminal, and else byte for byte.
pub fn data(text: &str) -> io::Result<()> {
    if io::stdout().is_terminal() && !text.is_empty() {
        return exactly(&(escape_lines(text) + "\n"));
    }
    exactly(text)
}

/// Writes `label: message` on stderr.
pub fn tell(style: Style, label: impl Display, message: impl Display) {
    let label = label.to_string();
    let message = escape_lines(&message.to_string());
    // A full-width colon brings its own space.
    let gap = if label.ends_with('：') { "" } else { " " };
    lines_on_stderr(vec![format!("{}{gap}{message}", paint(style, label))]);
}

pub fn note(message: impl Display) {
    tell(NOTABLE, message!(common.note), message);
}

pub fn warning(message: impl Display) {
    tell(NOTABLE, message!(common.warning), message);
}

pub fn error(error: &anyhow::Error) -> Status {
    tell(BAD, message!(common.error), explained(error));
    Status::Unusable
}

pub fn stored(case: &Case, is_new: bool) {
    let path = short_path(&case.input);
    prose(&if is_new { say!(common.saved_as, path) } else { say!(common.already_stored, path) });
}
