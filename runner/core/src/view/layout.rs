//! Colours text, and fits it to the terminal's width, which is counted in columns.

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::escape;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default();
pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

pub fn paint(style: Style, text: impl std::fmt::Display) -> String {
    format!("{style}{text}{style:#}")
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
    if fitting(text, columns) == text.len() {
        return text.to_owned();
    }
    format!("{}…", &text[..fitting(text, columns.saturating_sub(1))])
}

/// Escapes one line of unpainted text, and breaks it at spaces where it can.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(columns).word_splitter(textwrap::WordSplitter::NoHyphenation);
    // A `path:line` that is cut in two cannot be followed.
    let has_place = [".rs:", ".in:"].iter().any(|mark| text.contains(mark));
    textwrap::wrap(&escape(text), options.break_words(!has_place))
        .into_iter()
        .map(Into::into)
        .collect()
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
