//! Writes to the terminal, in colour only where that is wanted.

mod escaping;
mod layout;

use std::io::Write;
use std::path::Path;

use anstyle::{AnsiColor, Style};

pub use escaping::{escape, escape_bytes, escape_lines, shell_word};
pub use layout::{clip, columns, known_columns, pad, table, unpainted, width, wrap};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default();
pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn print_lines(lines: Vec<String>) {
    write_lines(anstream::stdout(), &lines);
}

/// Escapes `text`, and breaks it to the terminal's width.
pub fn print_prose(text: &str) {
    let width = known_columns().unwrap_or(usize::MAX);
    print_lines(text.split('\n').flat_map(|line| wrap(&escape(line), width)).collect());
}

pub fn eprint_lines(lines: Vec<String>) {
    write_lines(anstream::stderr(), &lines);
}

/// A closed pipe is the reader's choice, and does not change the exit code.
fn write_lines(mut stream: impl Write, lines: &[String]) {
    let text: String = lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect();
    let _ = stream.write_all(text.as_bytes());
}

/// For data, which must arrive byte for byte.
pub fn print_exactly(text: &str) -> std::io::Result<()> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Writes `label: message` on stderr.
pub fn tell(style: Style, label: &str, message: &str) {
    let _ = writeln!(anstream::stderr(), "{} {}", paint(style, label), escape_lines(message));
}

/// A path as the user would type it from the current folder.
pub fn short_path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_string_lossy().into_owned()
}

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
