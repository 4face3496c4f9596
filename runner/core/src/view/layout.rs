//! Colours text, and fits it to the terminal's width, which is counted in columns.

use anstyle::{AnsiColor, Style};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::text::escape;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const NOTABLE: Style = AnsiColor::Yellow.on_default();
pub const FAINT: Style = Style::new().dimmed();
pub const STRONG: Style = Style::new().bold();

/// What ends a phrase, in English or in Chinese.
pub const PAUSES: [char; 6] = [' ', '，', '。', '：', '；', '、'];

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

/// Escapes one line of unpainted text, and breaks it between words where it can.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let options = Options::new(columns)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    // A `path:line` that is cut in two cannot be followed.
    let options = options.break_words(!has_place(text));
    textwrap::wrap(&escape(text), options).into_iter().map(Into::into).collect()
}

fn has_place(text: &str) -> bool {
    [".rs:", ".in:"].iter().any(|mark| text.contains(mark))
}

/// Chinese has no spaces, so each of its characters is a word, unless it stands in a path.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let mut words = Vec::new();
    let mut word_start = 0;
    let mut phrase_start = 0;
    for phrase in line.split_inclusive(PAUSES) {
        let is_path = phrase.contains('/') || has_place(phrase);
        let path_end = phrase.rfind(|c: char| c.is_ascii_graphic()).filter(|_| is_path);
        for (index, next) in phrase.char_indices() {
            let at = phrase_start + index;
            let is_in_path = (1..=path_end.unwrap_or(0)).contains(&index);
            if !is_in_path && line[..at].ends_with(|last| may_break(last, next)) {
                words.push(Word::from(&line[word_start..at]));
                word_start = at;
            }
        }
        phrase_start += phrase.len();
    }
    Box::new(words.into_iter().chain([Word::from(&line[word_start..])]))
}

fn may_break(last: char, next: char) -> bool {
    const OPENING: &str = "（“‘《【([`\"";
    const CLOSING: &str = "，。：；、！？）”’》】…,.:;!?)]`\"";
    let is_chinese = last.width() == Some(2) || next.width() == Some(2);
    let is_bound = OPENING.contains(last) || CLOSING.contains(next);
    next != ' ' && (last == ' ' || (is_chinese && !is_bound))
}

/// Aligns rows of cells in columns.
pub fn table(rows: &[Vec<String>]) -> Vec<String> {
    spaced(rows, 2)
}

/// A table with `gap` spaces between its columns.
pub fn spaced(rows: &[Vec<String>], gap: usize) -> Vec<String> {
    let column_width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| width(cell)).max();
    let widths: Vec<usize> = (0..).map_while(column_width).collect();
    let line = |row: &Vec<String>| {
        row.iter().zip(&widths).map(|(cell, &width)| pad(cell, width + gap)).collect::<String>()
    };
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_fills_each_line_and_keeps_its_punctuation_attached() {
        assert_eq!(wrap("在 main 里没有找到答案", 12), ["在 main 里没", "有找到答案"]);
        let text = "程序没有通过（第 3 个测试点），原因是：“数组越界”。请检查下标、长度；再试一次";
        for columns in 10..80 {
            let lines = wrap(text, columns);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            for line in &lines {
                assert!(width(line) <= columns, "{line}");
                assert!(!line.starts_with(|c| "，。：；、）”".contains(c)), "{line}");
                assert!(!line.ends_with(['（', '“']), "{line}");
            }
        }
    }

    #[test]
    fn a_place_stays_whole() {
        for place in ["../我的题目（旧）/src/暴力.rs:12:5", "样例一.in:3"] {
            for columns in 4..60 {
                let lines = wrap(&format!("发生溢出：{place}，请检查这一行"), columns);
                assert!(lines.iter().any(|line| line.contains(place)), "{lines:?}");
            }
        }
    }

    #[test]
    fn english_breaks_at_spaces_alone() {
        let text = "  it differs (at line 3),  in a/b-c: `x` is \"extraordinarily\" long … ";
        for columns in 1..80 {
            let options = Options::new(columns).word_splitter(WordSplitter::NoHyphenation);
            assert_eq!(wrap(text, columns), textwrap::wrap(text, options));
        }
    }
}
