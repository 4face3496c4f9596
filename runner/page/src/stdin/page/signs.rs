//! Gives each sign of a formula one spelling.

use itertools::Itertools;
use spec::words::signs::{raised_digit, usual};

use crate::tex::script;

const SPELLINGS: [(&str, &str); 12] = [
    ("**", ""),
    ("<sup>", "^{"),
    ("</sup>", "}"),
    ("<sub>", "_{"),
    ("</sub>", "}"),
    ("<=", "≤"),
    (">=", "≥"),
    ("......", "…"),
    ("...", "…"),
    ("×××", "…"),
    ("……", "…"),
    (". . .", "…"),
];

/// One line, in which only what stands between backticks is as it was.
pub fn plain(line: &str) -> String {
    let parts = line.split('`').enumerate();
    let line =
        parts.map(|(i, part)| if i % 2 == 0 { respell(part) } else { part.into() }).join("`");
    line.split(' ').filter(|word| !word.is_empty()).join(" ")
}

fn respell(text: &str) -> String {
    let mut spelled = String::new();
    for (is_raised, run) in &text.chars().chunk_by(|c| raised_digit(*c).is_some()) {
        if is_raised {
            spelled.push('^');
            let digits = run.filter_map(raised_digit);
            spelled.extend(digits.map(|digit| digit.to_string()));
        } else {
            spelled.extend(run.filter_map(usual));
        }
    }
    let spelled = SPELLINGS.iter().fold(spelled, |text, (from, to)| text.replace(from, to));
    spaced(&with_short_scripts(&without_digit_groups(&spelled)))
}

/// Writes `200,000` and `200 000` as one number. No number of its own starts with 0.
fn without_digit_groups(text: &str) -> String {
    let mut joined = String::new();
    for (at, character) in text.char_indices() {
        let is_separator = matches!(character, ',' | ' ')
            && joined.ends_with(|c: char| c.is_ascii_digit())
            && text[at + 1..].starts_with('0')
            && text[at + 1..].bytes().take(4).take_while(u8::is_ascii_digit).count() == 3;
        if !is_separator {
            joined.push(character);
        }
    }
    joined
}

/// Writes `a_{i}` as `a_i`, and `a_{i, j}` as `a_{i,j}`.
fn with_short_scripts(text: &str) -> String {
    let mut short = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(['_', '^']) {
        let sign = char::from(rest.as_bytes()[start]);
        let after = &rest[start + 1..];
        short += &rest[..start];
        let braced = after.strip_prefix('{').and_then(|it| it.split_once('}'));
        if let Some((content, later)) = braced.filter(|(content, _)| !content.contains('{')) {
            short += &script(sign, content);
            if later.starts_with(|c: char| c.is_ascii_alphanumeric()) {
                short.push(' ');
            }
            rest = later;
        } else {
            short.push(sign);
            rest = after;
        }
    }
    short + rest
}

/// With spaces round each comparison, and none round `×`. Scripts stay tight.
fn spaced(text: &str) -> String {
    let is_operand = |c: char| c.is_ascii_alphanumeric() || "()|{}[]-…".contains(c);
    let mut spaced = String::new();
    let mut open_scripts = 0;
    for (at, character) in text.char_indices() {
        let compares = || {
            text[..at].trim_end().ends_with(is_operand)
                && text[at + 1..].trim_start().starts_with(is_operand)
        };
        match character {
            '{' if open_scripts > 0 || spaced.ends_with(['_', '^']) => open_scripts += 1,
            '}' if open_scripts > 0 => open_scripts -= 1,
            '×' => spaced.truncate(spaced.trim_end().len()),
            ' ' if spaced.ends_with('×') => continue,
            _ => {}
        }
        let is_comparison = "≤≥≠".contains(character) || ("<>=".contains(character) && compares());
        if is_comparison && open_scripts == 0 {
            spaced.extend([' ', character, ' ']);
        } else {
            spaced.push(character);
        }
    }
    spaced
}
