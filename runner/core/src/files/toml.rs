//! Reads TOML, and says what is wrong with a line of it.

use std::path::Path;

use anyhow::{Result, anyhow};
use messages::say;
use notation::examples::fold;
use toml_edit::{DocumentMut, TomlError};

use super::place::short_path;
use super::text::read_text;

pub fn read_toml<T>(path: &Path, parse: fn(&str) -> Result<T, TomlError>) -> Result<T> {
    let text = read_text(path)?;
    parse(&text).map_err(|error| {
        let offset = error.span().unwrap_or_default().start;
        let cause = usual_slip(line_at(&text, offset).1).unwrap_or_else(|| {
            let cause = error.message().trim();
            let is_toml = text.parse::<DocumentMut>().is_ok();
            if is_toml { say!(problem.bad_setting, cause) } else { say!(problem.bad_toml, cause) }
        });
        toml_error(path, &text, offset, &cause)
    })
}

/// An error in the TOML `text`, with the line that has it.
pub fn toml_error(path: &Path, text: &str, offset: usize, cause: &str) -> anyhow::Error {
    let (number, line) = line_at(text, offset);
    let quote = say!(verdict.at_line, line = number, text = notation::shorten(line, 100));
    anyhow!("{}:{number}: {}\n  {quote}", short_path(path), cause.trim())
}

/// Its number, from 1, and its text.
fn line_at(text: &str, offset: usize) -> (usize, &str) {
    let index = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
    (index + 1, text.lines().nth(index).unwrap_or_default().trim())
}

/// The parser's words do not name a sign from a Chinese keyboard, or a unit copied from the page.
fn usual_slip(line: &str) -> Option<String> {
    let unquoted = line.split(['"', '\'']).step_by(2).flat_map(str::chars);
    let mut signs = unquoted.take_while(|&sign| sign != '#');
    if let Some(sign) = signs.find(|&sign| !sign.is_ascii() && "\"',=[]".contains(fold(sign))) {
        return Some(say!(problem.full_width_sign, sign, ascii = fold(sign)));
    }
    let (key, value) = line.split('#').next()?.split_once('=')?;
    let key = key.trim();
    let has_unit = key.ends_with("_ms") || key.ends_with("_mb");
    let is_whole = value.trim().bytes().all(|byte| byte.is_ascii_digit());
    (has_unit && !is_whole).then(|| say!(problem.not_a_whole_number, key))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_is_named_only_outside_strings_and_comments() {
        for (line, expected) in [
            ("“n 是偶数”,", Some("`“` is a full-width sign; type `\"` in its place")),
            ("\"若 a，则 b\"，", Some("`，` is a full-width sign; type `,` in its place")),
            ("time_limit_ms = 1.00s", Some("time_limit_ms must be a whole number, with no unit")),
            ("\"若 a，则 b\" # 注，", None),
            ("memory_limit_mb = 128 # MB", None),
        ] {
            assert_eq!(usual_slip(line).as_deref(), expected, "{line}");
        }
    }
}
