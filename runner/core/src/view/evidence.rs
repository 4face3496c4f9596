//! A case, with what a program made of it. Unless the judge is verbose, the size is bounded.

use std::fs::File;
use std::io;

use anyhow::Result;
use exec::{Fault, Panic, Span};
use messages::{Message, message, say};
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
    let answer = answer.as_ref().map(|answer| (message!(verdict.answer), answer.span()));
    drawn(judge, judge.open(&case.input)?.span(), answer.as_slice(), None)
}

/// The files are read again for this, and may have gone since.
pub fn of_failure(judge: &Judge, case: &Case, judgement: &Judgement) -> Vec<String> {
    let lines = of_run(judge, case, judgement);
    lines.unwrap_or_else(|it| titled(Room::of(judge), message!(verdict.error), [explained(&it)]))
}

fn of_run(judge: &Judge, case: &Case, judgement: &Judgement) -> Result<Vec<String>> {
    let Some(evidence) = &judgement.evidence else { return Ok(Vec::new()) };
    let room = Room::of(judge);
    let input = judge.open(&case.input)?;
    let output = File::open(&evidence.output)?;
    let actual = Span::new(&output, evidence.output_bytes);
    let has_answered = matches!(judgement.verdict(), Verdict::Wa | Verdict::Unsure | Verdict::Ac);
    let mut lines;
    if judge.interactor.is_some() {
        lines = start_of(room, message!(verdict.input), input.span())?;
        let dialogue = Vec::from_iter(evidence.dialogue.lines());
        lines.extend(end_of(room, message!(verdict.dialogue), &dialogue));
    } else if has_answered && let Some(answer) = &case.answer {
        let answer = judge.open(answer)?;
        let expected = answer.span();
        let answers = [(message!(verdict.expected), expected), (message!(verdict.actual), actual)];
        lines = drawn(judge, input.span(), &answers, None)?;
        // Two short words need nothing to point at them.
        if let Some(offsets) = judgement.cause.as_ref().and_then(Cause::offsets)
            && !(is_short_word(expected)? && is_short_word(actual)?)
        {
            lines.push(String::new());
            lines.extend(excerpt::draw([expected, actual], offsets)?);
        }
    } else {
        lines = drawn(judge, input.span(), &[], panicked(&evidence.stderr, actual))?;
        if actual.length() > 0 {
            lines.extend(start_of(room, message!(verdict.output), actual)?);
        }
    }
    Ok([lines, prints(room, judgement)].concat())
}

/// The places of the prints that may have cost a solution its limit.
pub fn print_places(row: Row<'_>, judgement: &Judgement) -> Vec<String> {
    let judge = &row.suite.judge;
    let approach = &row.submission.approach;
    let problem = judge.problem.as_ref().filter(|it| it.entry.approaches.contains(approach));
    let Some(problem) = problem.filter(|_| judgement.prints_too_much()) else { return Vec::new() };
    let file = problem.source_file(approach);
    let lines = lines_that_print(&read_text(&file).unwrap_or_default(), problem.is_leetcode());
    let places = lines.iter().map(|line| format!("{}:{line}", short_path(&file)));
    titled(Room::ALL, message!(verdict.prints_at), places.take(Room::of(judge).lines))
}

/// What a solution printed besides its answer.
pub fn prints(mut room: Room, judgement: &Judgement) -> Vec<String> {
    let is_flood = judgement.prints_too_much() && room.lines < Room::ALL.lines;
    if is_flood {
        room.lines = FLOOD_LINES;
    }
    let lines = judgement.printed.lines();
    let more = lines.clone().nth(room.lines).map(|_| "…");
    let mut all = titled(room, message!(verdict.stdout), lines.take(room.lines).chain(more));
    let evidence = judgement.evidence.as_ref().filter(|_| judgement.refusal().is_none());
    let stderr = evidence.map_or("", |evidence| &evidence.stderr);
    if !is_flood {
        all.extend(end_of_stderr(room, stderr, judgement.cause.as_ref()));
    } else if !stderr.is_empty() {
        let first = stderr.lines().filter(|line| !line.trim().is_empty()).take(room.lines);
        all.extend(titled(room, message!(verdict.stderr), first.chain(["…"])));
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
    answers: &[(Message, Span<'_>)],
    panicked: Option<[usize; 2]>,
) -> Result<Vec<String>> {
    let [expected, actual] = [0, 1].map(|index| answers.get(index).map(|(_, text)| *text));
    let picture = picture::draw(judge, input, [expected, actual], panicked).unwrap_or_default();
    let room = Room::of(judge);
    let named = picture::named_arguments(judge, input, room.columns);
    let mut lines = match named.filter(|lines| lines.len() <= room.lines) {
        Some(lines) => titled(room, message!(verdict.input), lines),
        None => start_of(room, message!(verdict.input), input)?,
    };
    lines.extend(titled(room, message!(verdict.read_as), picture::named_values(judge, input)));
    let is_text_wanted = !picture.has_answers || judge.is_verbose;
    for (title, text) in answers.iter().filter(|_| is_text_wanted) {
        lines.extend(start_of(room, *title, *text)?);
    }
    Ok([lines, picture.lines].concat())
}

/// The last lines are the nearest to the failure. A panic that is the `cause` is shown already.
fn end_of_stderr(room: Room, stderr: &str, cause: Option<&Cause>) -> Vec<String> {
    let is_noise = |line: &str| {
        line.trim().is_empty()
            || line.starts_with(PANICKED_CALL)
            || line.starts_with("note: run with `RUST_")
    };
    let mut all: Vec<&str> = stderr.lines().filter(|line| !is_noise(line)).collect();
    let read = |pair: &[&str]| Panic::read(pair[0], pair[1]);
    if let Some(Cause::Fault(Fault::Panic(panic))) = cause
        && let Some(start) = all.windows(2).rposition(|pair| read(pair).as_ref() == Some(panic))
    {
        all.drain(start..start + 2);
    }
    // Deep in a `dbg!` of a tree, the indentation alone would fill the row.
    for line in &mut all {
        if line.len() - line.trim_start().len() > room.columns / 2 {
            *line = line.trim_start();
        }
    }
    end_of(room, message!(verdict.stderr), &all)
}

fn end_of(room: Room, title: Message, all: &[&str]) -> Vec<String> {
    let hidden = all.len().saturating_sub(room.lines);
    let shown = (hidden > 0).then_some(&"…").into_iter().chain(&all[hidden..]);
    titled(room, title, shown)
}

fn is_short_word(text: Span<'_>) -> io::Result<bool> {
    const SHORT: u64 = 12;
    let bytes = text.part(0, SHORT).to_vec()?;
    let word = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    Ok(text.length() <= SHORT && word.iter().all(u8::is_ascii_graphic))
}

/// The first lines of a text, beside a title.
fn start_of(room: Room, title: Message, text: Span<'_>) -> io::Result<Vec<String>> {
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
    Ok(titled(room, title, lines))
}

fn titled(room: Room, title: Message, lines: impl IntoIterator<Item: AsRef<[u8]>>) -> Vec<String> {
    let titles = std::iter::once(title.text()).chain(std::iter::repeat(""));
    let line = |title: &str, line: &[u8]| {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let text = clip(&escape_bytes(&line[..line.len().min(4 * room.columns + 4)]), room.columns);
        paint(FAINT, pad(title, TITLE_COLUMNS)) + &text
    };
    titles.zip(lines).map(|(title, text)| line(title, text.as_ref())).collect()
}
