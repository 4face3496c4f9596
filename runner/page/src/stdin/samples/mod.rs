//! The samples in a stdin judge's statement.
//!
//! Their data has no quotes around it, and may hold any line, even `Output`. So a line is a heading
//! only where one is expected, and only if it is spelled like the page's other headings.

mod ending;
mod explanation;
mod headings;

use std::ops::Range;

use itertools::Itertools;
use messages::say;
use notation::examples::fold_text;
use notation::quoted;

use super::layout::is_number;
use explanation::Known;
use headings::{Heading, Role, heading, is_copy_button, is_prose};

/// What Luogu shows where a problem has no input.
const NO_INPUT: [&str; 4] = ["无", "无输入", "没有输入", "本题无输入"];

#[derive(Default)]
pub struct Samples {
    /// Inputs with their answers.
    pub cases: Vec<(String, String)>,
    /// What was guessed or skipped.
    pub notes: Vec<String>,
    /// The text before the first sample.
    pub introduction: String,
    /// From the first sample's heading to the end of the last answer.
    pub lines: Range<usize>,
    /// Some answer came under `Output` with no `Expected` beside it.
    pub lacks_expected: bool,
}

/// `text` is tidied. `may_be_panel` lets an `Expected` overrule the `Output` before it.
pub fn read(text: &str, may_be_panel: bool) -> Samples {
    // Some pages lose their line ends when copied.
    let text = if text.trim().contains('\n') {
        text.to_owned()
    } else {
        let labels = ["Input:", "Output:", "Expected:", "输入：", "输出："].iter();
        labels.fold(text.to_owned(), |text, label| {
            text.replace(&format!(" {label}"), &format!("\n{label}"))
        })
    };
    let mut page = Page::new(&text, may_be_panel);
    let Some(first) = page.first_input() else { return Samples::default() };
    page.keep_headings_like(first);

    let mut samples = Samples {
        introduction: page.lines[..first].join("\n"),
        lines: first..first,
        ..Samples::default()
    };
    let starts = page.starts(first).into_iter().chain([page.lines.len()]);
    for (number, (start, end)) in (1..).zip(starts.tuple_windows()) {
        page.read_sample(start..end, number, &mut samples);
    }
    // A page in two languages has each sample twice.
    samples.cases = samples.cases.into_iter().unique().collect();
    samples
}

/// Whether `line` is the heading above all the samples.
pub fn is_title(line: &str) -> bool {
    heading(line).is_some_and(|heading| heading.role == Role::Example && heading.rest.is_empty())
}

struct Page<'a> {
    lines: Vec<&'a str>,
    headings: Vec<Option<Heading<'a>>>,
}

impl<'a> Page<'a> {
    fn new(text: &'a str, may_be_panel: bool) -> Self {
        let lines: Vec<&str> = text.lines().collect();
        let mut is_fenced = false;
        let mut follows_heading = false;
        let read = |line: &&'a str| {
            if is_fence(line) {
                is_fenced = !is_fenced && follows_heading;
            }
            let found = if is_fenced { None } else { heading(line) };
            let heads_data = found.is_some_and(|found| found.role != Role::Example);
            follows_heading = heads_data || (follows_heading && is_blank(line));
            found.filter(|found| may_be_panel || found.role != Role::Expected)
        };
        Self { headings: lines.iter().map(read).collect(), lines }
    }

    fn is(&self, line: usize, role: Role) -> bool {
        self.headings[line].is_some_and(|heading| heading.role == role)
    }

    fn heads_answer(&self, line: usize) -> bool {
        self.is(line, Role::Output) || self.is(line, Role::Expected)
    }

    fn next_filled(&self, lines: Range<usize>) -> Option<usize> {
        lines.into_iter().find(|&line| !is_blank(self.lines[line]))
    }

    /// The heading of the first sample, past the sections that describe the input and the output.
    fn first_input(&self) -> Option<usize> {
        let all = 0..self.lines.len();
        let inputs = || all.clone().filter(|&line| self.is(line, Role::Input));
        let is_marked = |&line: &usize| self.headings[line].is_some_and(|h| h.is_marked);
        let last_output = all.clone().rfind(|line| self.heads_answer(*line) && is_marked(line));
        if let Some(marked) = inputs().find(is_marked).filter(|&line| Some(line) < last_output) {
            return Some(marked);
        }
        let first = inputs().next()?;
        let output = (first..all.end).find(|&line| self.heads_answer(line))?;
        let is_unnumbered = |line: usize| !self.lines[line].contains(|c| matches!(c, '2'..='9'));
        let has_words =
            |line: &str| line.split(' ').filter(|w| w.contains(char::is_alphabetic)).count() > 1;
        let have_prose =
            |lines: &[&str]| lines.iter().any(|line| has_words(line) || is_prose(line));
        let after_example = (output..all.end)
            .filter(|&line| self.is(line, Role::Example) && is_unnumbered(line))
            .filter_map(|line| self.next_filled(line + 1..all.end))
            .find(|&line| self.is(line, Role::Input));
        let is_description = |&end: &usize| have_prose(&self.lines[first..end]);
        // A page that was copied without its samples still has the sections.
        let is_section = self.headings[first].is_some_and(|heading| heading.rest.is_empty())
            && !(0..first).any(|line| self.is(line, Role::Example))
            && self.lines[..first].iter().any(|line| is_statement_mark(line))
            && have_prose(&self.lines[first + 1..]);
        after_example.filter(is_description).or((!is_section).then_some(first))
    }

    fn keep_headings_like(&mut self, first: usize) {
        let Some(model) = self.headings[first] else { return };
        let is_alike = |other: &Heading| match other.role {
            Role::Example | Role::Note | Role::End => true,
            // An explanation may start with "Sample Input", and a formula for its number.
            Role::Input if model.spelling.is_numbered && !other.spelling.is_numbered => false,
            _ if model.is_marked => other.is_marked || other.role == Role::Expected,
            Role::Input => other.spelling == model.spelling,
            _ => model.spelling.has_colon || other.rest.is_empty(),
        };
        self.headings.iter_mut().for_each(|slot| *slot = slot.filter(is_alike));
    }

    /// Where the samples start. A bare `Input` starts one only after an answer and before another.
    fn starts(&self, first: usize) -> Vec<usize> {
        let last_output = (first..self.lines.len()).rfind(|&line| self.heads_answer(line));
        let mut starts = vec![first];
        let mut has_output = false;
        let mut has_answer = false;
        for line in first + 1..self.lines.len() {
            let heading = self.headings[line];
            let is_due = has_answer && Some(line) < last_output;
            if self.is(line, Role::Input) && (is_due || heading.is_some_and(|h| h.is_marked)) {
                starts.push(line);
                (has_output, has_answer) = (false, false);
            } else if has_output {
                has_answer |= !is_blank(self.lines[line]);
            } else if self.heads_answer(line) {
                (has_output, has_answer) = (true, heading.is_some_and(|h| !h.rest.is_empty()));
            }
        }
        starts
    }

    fn read_sample(&self, lines: Range<usize>, number: usize, samples: &mut Samples) {
        let start = lines.start;
        let end = lines.end;
        let outputs: Vec<usize> = lines.clone().filter(|&line| self.heads_answer(line)).collect();
        let Some((output, is_guess)) = self.choose_output(lines, &outputs) else {
            return samples.notes.push(say!(page.no_output, number));
        };
        let expected = outputs.iter().copied().find(|&line| {
            line > output && self.is(line, Role::Expected) && self.has_data(line..end)
        });
        let above_answer = expected.unwrap_or(output);
        samples.lacks_expected |= !self.is(above_answer, Role::Expected);
        if is_guess && expected.is_none() {
            samples.notes.push(say!(page.unclear_heading, number));
        }

        // A button stands under both headings. Under one only, `Copy` is data.
        let buttons = |line: usize| {
            let filled = (line + 1..end).filter(|&line| !is_blank(self.lines[line]));
            filled.take_while(|&line| is_copy_button(self.lines[line])).collect_vec()
        };
        let pair = buttons(start).into_iter().zip(buttons(above_answer)).next_back();
        let (before_input, before_answer) = pair.unwrap_or((start, above_answer));
        let mut input = self.data(start, before_input + 1..output);
        if NO_INPUT.contains(&input.trim().trim_matches(['(', ')', '（', '）', '。'])) {
            input.clear();
        }
        let known = Known { statement: &samples.introduction, input: &input };
        let (answer_end, is_guess) = self.answer_end(above_answer, before_answer + 1..end, &known);
        samples.lines.end = answer_end;
        let answer = self.data(above_answer, before_answer + 1..answer_end);
        if answer.is_empty() && !self.headings[output].is_some_and(|heading| heading.is_marked) {
            return samples.notes.push(say!(page.empty_output, number));
        }
        let case = with_plain_numbers(input, answer);
        if is_guess {
            samples.notes.push(match self.next_filled(answer_end..end) {
                Some(line) => say!(page.answer_cut, number, line = quoted(self.lines[line].trim())),
                None => say!(page.answer_uncut, number),
            });
        }
        samples.cases.push(case);
    }

    /// Whether anything follows the heading that opens `lines`.
    fn has_data(&self, lines: Range<usize>) -> bool {
        self.headings[lines.start].is_some_and(|heading| !heading.rest.is_empty())
            || self.next_filled(lines.start + 1..lines.end).is_some()
    }

    /// The heading of a sample's output, and whether another line would do as well.
    fn choose_output(&self, lines: Range<usize>, outputs: &[usize]) -> Option<(usize, bool)> {
        let spelling = |line: usize| self.headings[line].map(|heading| heading.spelling);
        let best = outputs.iter().copied().max_set_by_key(|&line| {
            let is_alike = spelling(line) == spelling(lines.start);
            let has_both = self.has_data(lines.start..line) && self.has_data(line..lines.end);
            (self.is(line, Role::Output), is_alike, has_both)
        });
        // An input often starts with the number of its other lines.
        let counted = self
            .next_filled(lines.start + 1..lines.end)
            .and_then(|line| self.lines[line].trim().parse::<usize>().ok()?.checked_add(line + 1));
        let chosen = counted.filter(|line| best.contains(line)).or(best.first().copied())?;
        Some((chosen, best.len() > 1))
    }

    /// The text of `lines`, without the blank lines and the code fence around it.
    fn data(&self, heading: usize, lines: Range<usize>) -> String {
        let inline = self.headings[heading].map(|heading| heading.rest);
        let lines = inline.iter().chain(self.lines.get(lines).unwrap_or_default());
        let mut lines = lines.copied().skip_while(|line| is_blank(line)).collect_vec();
        if lines.first().is_some_and(|line| is_fence(line)) {
            lines = lines[1..].iter().copied().take_while(|line| !is_fence(line)).collect();
        } else {
            // One fence may stand around the whole text.
            while lines.pop_if(|line| is_blank(line) || is_fence(line)).is_some() {}
        }
        lines.iter().flat_map(|line| [line, "\n"]).collect()
    }
}

/// Only a whole statement has such a line.
fn is_statement_mark(line: &str) -> bool {
    let line = line.trim_matches(['#', ' ']);
    matches!(line, "Problem Statement" | "Constraints") || line.starts_with("memory limit per test")
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|rest| rest.chars().all(char::is_alphanumeric))
}

/// Makes full-width digits plain, but only in a sample that is all numbers. In text they may be meant.
fn with_plain_numbers(input: String, answer: String) -> (String, String) {
    let folded = (fold_text(&input), fold_text(&answer));
    let is_numbers = |text: &str| text.split_whitespace().all(is_number);
    if is_numbers(&folded.0) && is_numbers(&folded.1) { folded } else { (input, answer) }
}

#[cfg(test)]
mod tests;
