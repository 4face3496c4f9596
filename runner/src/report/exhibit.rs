//! The evidence for one failure. Its size is bounded, whatever the size of the case.

use std::io;

use crate::compare::Difference;
use crate::judge::Judge;
use crate::picture;
use crate::span::Span;
use crate::terminal::{FAINT, clip, columns, escape_bytes, paint};

const TITLE_COLUMNS: usize = 10;
const SHOWN_LINES: usize = 12;
const SHOWN_BYTES: u64 = 16 << 10;

pub struct Exhibit<'a> {
    pub judge: &'a Judge<'a>,
    pub input: Span<'a>,
    pub stderr: &'a str,
}

impl Exhibit<'_> {
    /// What `reason` has said already is left out of stderr.
    pub fn of_abnormal_end(&self, actual: Span<'_>, reason: &str) -> io::Result<Vec<String>> {
        let mut lines = start_of("input", self.input)?;
        if actual.length() > 0 {
            lines.extend(start_of("output", actual)?);
        }
        lines.extend(self.end_of_stderr(reason));
        Ok(lines)
    }

    pub fn of_wrong_answer(
        &self,
        expected: Span<'_>,
        actual: Span<'_>,
        difference: &Difference,
    ) -> io::Result<Vec<String>> {
        let picture = self.picture(expected, Some(actual));
        let mut lines =
            self.texts(&[("expected", expected), ("actual", actual)], picture.is_some())?;
        lines.extend(picture.unwrap_or_default());
        // Two short words need nothing to point at them.
        if !(difference.excerpt.is_empty() || is_short_word(expected)? && is_short_word(actual)?) {
            lines.push(String::new());
            lines.extend_from_slice(&difference.excerpt);
        }
        lines.extend(self.end_of_stderr(""));
        Ok(lines)
    }

    pub fn of_case(&self, answer: Span<'_>) -> io::Result<Vec<String>> {
        let picture = self.picture(answer, None);
        Ok([self.texts(&[("answer", answer)], picture.is_some())?, picture.unwrap_or_default()]
            .concat())
    }

    fn picture(&self, expected: Span<'_>, actual: Option<Span<'_>>) -> Option<Vec<String>> {
        picture::draw(self.judge, [self.input, expected], actual, columns() - 2)
    }

    /// The input and the answers as they are written. A drawn grid is its own text already.
    fn texts(&self, answers: &[(&str, Span<'_>)], is_drawn: bool) -> io::Result<Vec<String>> {
        let mut lines = start_of("input", self.input)?;
        for (title, text) in
            answers.iter().filter(|_| !is_drawn || self.judge.signature().is_some())
        {
            lines.extend(start_of(title, *text)?);
        }
        Ok(lines)
    }

    /// The last lines are the nearest to the failure.
    fn end_of_stderr(&self, reason: &str) -> Vec<String> {
        let is_news = |line: &&str| !line.is_empty() && !line.starts_with("note: run with `RUST_");
        let mut all: Vec<&str> = self.stderr.lines().filter(is_news).collect();
        let is_told = |pair: &[&str]| {
            let place = pair[0].find("panicked at ").map(|start| &pair[0][start..]);
            place.is_some_and(|place| reason == format!("{place} {}", pair[1]))
        };
        if let Some(start) = all.windows(2).rposition(is_told) {
            all.drain(start..start + 2);
        }
        let hidden = all.len().saturating_sub(SHOWN_LINES);
        let shown = (hidden > 0).then_some(&"…").into_iter().chain(&all[hidden..]);
        titled("stderr", shown.map(|line| line.as_bytes()))
    }
}

fn is_short_word(text: Span<'_>) -> io::Result<bool> {
    const SHORT: u64 = 12;
    let bytes = text.part(0, SHORT).to_vec()?;
    let word = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    Ok(text.length() <= SHORT && word.iter().all(u8::is_ascii_graphic))
}

/// The first lines of a text, beside a title.
fn start_of(title: &str, text: Span<'_>) -> io::Result<Vec<String>> {
    let bytes = text.part(0, SHOWN_BYTES).to_vec()?;
    let all = bytes.strip_suffix(b"\n").unwrap_or(&bytes).split(|&byte| byte == b'\n');
    let mut lines: Vec<&[u8]> = all.take(SHOWN_LINES + 1).collect();
    let size = format!("… {} bytes in all", text.length());
    if bytes.is_empty() {
        lines = vec![b"(nothing)"];
    } else if lines.len() > SHOWN_LINES || text.length() > SHOWN_BYTES {
        lines.truncate(SHOWN_LINES);
        lines.push(size.as_bytes());
    }
    Ok(titled(title, lines.into_iter()))
}

fn titled<'a>(title: &str, lines: impl Iterator<Item = &'a [u8]>) -> Vec<String> {
    let room = columns() - TITLE_COLUMNS - 2;
    let titles = std::iter::once(title).chain(std::iter::repeat(""));
    let line = |(title, line): (&str, &[u8])| {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let text = clip(&escape_bytes(&line[..line.len().min(4 * room + 4)]), room);
        paint(FAINT, format!("{title:TITLE_COLUMNS$}")) + &text
    };
    titles.zip(lines).map(line).collect()
}
