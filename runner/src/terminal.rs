//! Safe text for the terminal: escaped, measured, and coloured only where that is wanted.

use std::io::Write;
use std::path::Path;

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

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

/// One line of someone else's text, with everything that a terminal would act on spelled out.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        let is_trap = matches!(
            character,
            '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
                | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        );
        match character.is_control() || is_trap {
            true => escaped.extend(character.escape_default()),
            false => escaped.push(character),
        }
    }
    escaped
}

pub fn escape_lines(text: &str) -> String {
    text.lines().map(escape).collect::<Vec<_>>().join("\n")
}

/// Like [`escape`], with `\xNN` for bytes that are not UTF-8.
pub fn escape_bytes(bytes: &[u8]) -> String {
    let chunk = |chunk: std::str::Utf8Chunk<'_>| {
        escape(chunk.valid()) + &chunk.invalid().escape_ascii().to_string()
    };
    bytes.utf8_chunks().map(chunk).collect()
}

pub fn unpainted(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// The terminal's width, if the output has one or `COLUMNS` gives one.
pub fn known_columns() -> Option<usize> {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok());
    let measured =
        || terminal_size::terminal_size_of(std::io::stdout()).map(|size| size.0.0.into());
    asked.or_else(measured).map(|columns: usize| columns.max(30))
}

pub fn columns() -> usize {
    known_columns().unwrap_or(80)
}

pub fn width(text: &str) -> usize {
    unpainted(text).width()
}

pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// The length in bytes of the start of `text` that fits.
fn fitting(text: &str, columns: usize) -> usize {
    let mut used = 0;
    let overflows = |character: char| {
        // Counting zero-width characters too keeps a line of them bounded.
        used += character.width().unwrap_or(0).max(1);
        used > columns
    };
    text.find(overflows).unwrap_or(text.len())
}

/// Cuts unpainted text to `columns`, and marks the cut.
pub fn clip(text: &str, columns: usize) -> String {
    match fitting(text, columns) == text.len() {
        true => text.to_owned(),
        false => format!("{}…", &text[..fitting(text, columns.saturating_sub(1))]),
    }
}

/// Breaks unpainted text into lines, at spaces where it can.
pub fn wrap(mut text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    loop {
        let end = fitting(text, columns.max(2));
        if end == text.len() {
            lines.push(text.to_owned());
            return lines;
        }
        let end = text[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
        lines.push(text[..end].to_owned());
        text = text[end..].trim_start();
    }
}

/// Aligns rows of cells in columns.
pub fn table(rows: &[Vec<String>]) -> Vec<String> {
    let column_width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| width(cell)).max();
    let widths: Vec<usize> = (0..).map_while(column_width).collect();
    let line = |row: &Vec<String>| {
        row.iter().zip(&widths).map(|(cell, &width)| pad(cell, width + 2)).collect::<String>()
    };
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}

/// A path as the user would type it from the current folder.
pub fn short_path(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path).to_string_lossy().into_owned()
}

/// One word of a shell command.
pub fn shell_word(word: &str) -> String {
    if escape(word) == word {
        return shlex::try_quote(word).unwrap_or_default().into_owned();
    }
    format!("$'{}'", word.as_bytes().escape_ascii())
}

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
