//! A case, with what a program made of it. Unless the judge is verbose, the size is bounded.

use std::fs::File;
use std::io;

use anyhow::Result;
use exec::{Fault, Panic, Span};
use messages::{message, say};
use notation::protocol::PANICKED_CALL;

use super::layout::{FAINT, clip, columns, pad, paint};
use super::{excerpt, picture};
use crate::files::{read_text, short_path};
use crate::judge::{Cause, Judge, Judgement, OUTPUT_START_BYTES, Row};
use crate::problem::{Case, Verdict};
use crate::rust_source::prints::lines_that_print;
use crate::text::{escape_bytes, explained};

const TITLE_COLUMNS: usize = 10;
/// Of a flood of prints, the first few lines show which print it is.
const FLOOD_LINES: usize = 3;

/// How much of each text is shown.
#[derive(Clone, Copy)]
pub struct Room {
    lines: usize,
    bytes: u64,
    columns: usize,
}

impl Room {
    pub const ALL: Self = Self { lines: usize::MAX / 8, bytes: u64::MAX, columns: usize::MAX / 8 };

    pub fn of(judge: &Judge) -> Self {
        let columns = columns() - TITLE_COLUMNS - 2;
        if judge.is_verbose {
            Self::ALL
        } else {
            Self { lines: 12, bytes: OUTPUT_START_BYTES, columns }
        }
    }
}

pub fn of_case(judge: &Judge, case: &Case) -> Result<Vec<String>> {
    let answer = case.answer.as_ref().map(|path| judge.open(path)).transpose()?;
    let answer = answer.as_ref().map(|answer| (message!(verdict.answer).text(), answer.span()));
    drawn(judge, judge.open(&case.input)?.span(), answer.as_slice(), None)
}

/// The files are read again for this, and may have gone since.
pub fn of_failure(judge: &Judge, case: &Case, judgement: &Judgement) -> Vec<String> {
    let room = Room::of(judge);
    let draw = || -> Result<Vec<String>> {
        let Some(evidence) = &judgement.evidence else { return Ok(Vec::new()) };
        let input = judge.open(&case.input)?;
        let output = File::open(&evidence.output)?;
        let actual = Span::new(&output, evidence.output_bytes);
        let mut lines;
        if judge.interactor.is_some() {
            lines = start_of(room, message!(verdict.input).text(), input.span())?;
            lines.extend(end_of(
                room,
                message!(verdict.dialogue).text(),
                &Vec::from_iter(evidence.dialogue.lines()),
            ));
        } else if let (Verdict::Wa | Verdict::Unsure | Verdict::Ac, Some(answer)) =
            (judgement.verdict(), &case.answer)
        {
            let answer = judge.open(answer)?;
            let answers = [
                (message!(verdict.expected).text(), answer.span()),
                (message!(verdict.actual).text(), actual),
            ];
            lines = drawn(judge, input.span(), &answers, None)?;
            // Two short words need nothing to point at them.
            if let Some(offsets) = judgement.cause.as_ref().and_then(Cause::offsets)
                && !(is_short_word(answer.span())? && is_short_word(actual)?)
            {
                lines.push(String::new());
                lines.extend(excerpt::draw([answer.span(), actual], offsets)?);
            }
        } else {
            lines = drawn(judge, input.span(), &[], panicked(&evidence.stderr, actual))?;
            lines.extend(
                start_of(room, message!(verdict.output).text(), actual)?
                    .into_iter()
                    .filter(|_| actual.length() > 0),
            );
        }
        lines.extend(prints(room, judgement));
        Ok(lines)
    };
    draw().unwrap_or_else(|error| {
        titled(room, message!(verdict.error).text(), [explained(&error).as_bytes()].into_iter())
    })
}

/// The places of the prints that may have cost a solution its limit.
pub fn print_places(row: Row<'_>, judgement: &Judgement) -> Vec<String> {
    let judge = &row.suite.judge;
    let approach = &row.submission.approach;
    let problem = judge.problem.as_ref().filter(|it| it.entry.approaches.contains(approach));
    let Some(problem) = problem.filter(|_| judgement.prints_too_much()) else { return Vec::new() };
    let file = problem.source_file(approach);
    let lines = lines_that_print(&read_text(&file).unwrap_or_default(), problem.is_leetcode());
    let places = Vec::from_iter(lines.iter().map(|line| format!("{}:{line}", short_path(&file))));
    titled(
        Room::ALL,
        message!(verdict.prints_at).text(),
        places.iter().take(Room::of(judge).lines).map(String::as_bytes),
    )
}

/// What a solution printed besides its answer.
pub fn prints(mut room: Room, judgement: &Judgement) -> Vec<String> {
    let is_flood = judgement.prints_too_much() && room.lines < Room::ALL.lines;
    if is_flood {
        room.lines = FLOOD_LINES;
    }
    let mut lines = judgement.printed.lines().map(str::as_bytes);
    let shown: Vec<&[u8]> = lines.by_ref().take(room.lines).collect();
    let mut all = titled(
        room,
        message!(verdict.stdout).text(),
        shown.into_iter().chain(lines.next().map(|_| "…".as_bytes())),
    );
    if let Some(evidence) = &judgement.evidence
        && judgement.refusal().is_none()
    {
        let quoted = match &judgement.cause {
            Some(Cause::Fault(Fault::Panic(panic))) => Some(panic),
            _ => None,
        };
        if !is_flood {
            all.extend(end_of_stderr(room, &evidence.stderr, quoted));
        } else if !evidence.stderr.is_empty() {
            let first =
                evidence.stderr.lines().filter(|line| !line.trim().is_empty()).take(room.lines);
            all.extend(titled(
                room,
                message!(verdict.stderr).text(),
                first.chain(["…"]).map(str::as_bytes),
            ));
        }
    }
    all
}

/// The indices of the case and of the call in which a design problem's harness saw a panic.
fn panicked(stderr: &str, answers: Span<'_>) -> Option<[usize; 2]> {
    let number = stderr.lines().rev().find_map(|line| line.strip_prefix(PANICKED_CALL))?;
    let call = number.parse::<usize>().ok()?.checked_sub(1)?;
    Some([answers.to_text().ok()?.lines().count(), call])
}

/// The input and the answers as they are written, and then drawn.
fn drawn(
    judge: &Judge,
    input: Span<'_>,
    answers: &[(&str, Span<'_>)],
    panicked: Option<[usize; 2]>,
) -> Result<Vec<String>> {
    let [expected, actual] = [0, 1].map(|index| answers.get(index).map(|(_, text)| *text));
    let picture = picture::draw(judge, input, [expected, actual], panicked).unwrap_or_default();
    let room = Room::of(judge);
    let named = picture::named_arguments(judge, input, room.columns);
    let mut lines = match named.filter(|lines| lines.len() <= room.lines) {
        Some(lines) => {
            titled(room, message!(verdict.input).text(), lines.iter().map(String::as_bytes))
        }
        None => start_of(room, message!(verdict.input).text(), input)?,
    };
    let names = picture::named_values(judge, input);
    lines.extend(titled(
        room,
        message!(verdict.read_as).text(),
        names.iter().map(String::as_bytes),
    ));
    let is_text_wanted = !picture.has_answers || judge.is_verbose;
    for (title, text) in answers.iter().filter(|_| is_text_wanted) {
        lines.extend(start_of(room, title, *text)?);
    }
    Ok([lines, picture.lines].concat())
}

/// The last lines are the nearest to the failure. The `quoted` panic is shown already.
fn end_of_stderr(room: Room, stderr: &str, quoted: Option<&Panic>) -> Vec<String> {
    let is_noise = |line: &str| {
        line.trim().is_empty()
            || line.starts_with(PANICKED_CALL)
            || line.starts_with("note: run with `RUST_")
    };
    let mut all: Vec<&str> = stderr.lines().filter(|line| !is_noise(line)).collect();
    let is_quoted =
        |pair: &[&str]| quoted.is_some() && Panic::read(pair[0], pair[1]).as_ref() == quoted;
    if let Some(start) = all.windows(2).rposition(is_quoted) {
        all.drain(start..start + 2);
    }
    // Deep in a `dbg!` of a tree, the indentation alone would fill the row.
    for line in &mut all {
        if line.len() - line.trim_start().len() > room.columns / 2 {
            *line = line.trim_start();
        }
    }
    end_of(room, message!(verdict.stderr).text(), &all)
}

fn end_of(room: Room, title: &str, all: &[&str]) -> Vec<String> {
    let hidden = all.len().saturating_sub(room.lines);
    let shown = (hidden > 0).then_some(&"…").into_iter().chain(&all[hidden..]);
    titled(room, title, shown.map(|line| line.as_bytes()))
}

fn is_short_word(text: Span<'_>) -> io::Result<bool> {
    const SHORT: u64 = 12;
    let bytes = text.part(0, SHORT).to_vec()?;
    let word = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    Ok(text.length() <= SHORT && word.iter().all(u8::is_ascii_graphic))
}

/// The first lines of a text, beside a title.
fn start_of(room: Room, title: &str, text: Span<'_>) -> io::Result<Vec<String>> {
    let bytes = text.part(0, room.bytes).to_vec()?;
    let all = bytes.strip_suffix(b"\n").unwrap_or(&bytes).split(|&byte| byte == b'\n');
    let mut lines: Vec<&[u8]> = all.take(room.lines + 1).collect();
    let size = say!(verdict.bytes_in_all, count = text.length());
    if bytes.is_empty() {
        lines = vec![message!(verdict.nothing).text().as_bytes()];
    } else if lines.len() > room.lines || text.length() > room.bytes {
        lines.truncate(room.lines);
        lines.push(size.as_bytes());
    }
    Ok(titled(room, title, lines.into_iter()))
}

fn titled<'a>(room: Room, title: &str, lines: impl Iterator<Item = &'a [u8]>) -> Vec<String> {
    let titles = std::iter::once(title).chain(std::iter::repeat(""));
    let line = |(title, line): (&str, &[u8])| {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let text = clip(&escape_bytes(&line[..line.len().min(4 * room.columns + 4)]), room.columns);
        paint(FAINT, pad(title, TITLE_COLUMNS)) + &text
    };
    titles.zip(lines).map(line).collect()
}
