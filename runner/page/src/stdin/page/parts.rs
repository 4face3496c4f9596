//! Which section each line of a page belongs to.

use std::ops::Range;

use crate::stdin::samples;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// The title, the limits, a heading or the site's menus.
    Frame,
    Description,
    Input,
    Output,
    Constraints,
    Notes,
    /// With what AtCoder says about them.
    Samples,
}

/// In lower case and without spaces.
const HEADINGS: [(Part, &str); 5] = [
    (Part::Description, "problemstatement statement 問題文 题目描述 题目背景 题意翻译"),
    (
        Part::Input,
        "input inputs inputformat inputandoutput 入力 入出力 输入格式 输入 输入描述 входныеданные",
    ),
    (Part::Output, "output outputs outputformat 出力 输出格式 输出 输出描述 выходныеданные"),
    (Part::Constraints, "constraints constraint 制約"),
    (Part::Notes, "note notes 说明/提示 说明 提示 数据范围 注記 注意 примечание"),
];

/// `samples` are the lines from the first sample's heading to the end of the last answer.
pub fn of(lines: &[&str], samples: &Range<usize>) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut part = Part::Description;
    let mut has_started = false;
    for (number, line) in lines.iter().enumerate() {
        let mut is_frame = true;
        if samples.contains(&number) {
            (part, is_frame) = (Part::Samples, false);
        } else if let Some(headed) = heading(line) {
            if headed == Part::Description && !has_started {
                parts.fill(Part::Frame);
            }
            // Luogu's notes have headings of their own, and may speak of the input again.
            let is_in_notes = part == Part::Notes && number > samples.end && !samples.is_empty();
            is_frame = !is_in_notes;
            part = if is_in_notes { Part::Notes } else { headed };
            has_started = true;
        } else if !has_started && line.starts_with("memory limit per test") {
            parts.fill(Part::Frame);
        } else if !samples::is_title(line) && !is_stream(line) {
            is_frame = false;
        }
        parts.push(if is_frame { Part::Frame } else { part });
    }
    parts
}

fn heading(line: &str) -> Option<Part> {
    let is_markup = |c: char| c.is_whitespace() || "#*:：【】\u{feff}\u{200b}".contains(c);
    let key = line.to_lowercase().replace(is_markup, "");
    let known = HEADINGS.iter().find(|(_, words)| words.split(' ').any(|word| word == key));
    // Below its limits, Codeforces names the streams, in lower case.
    if matches!(line.trim(), "input" | "output") { None } else { known.map(|(part, _)| *part) }
}

/// A line of Codeforces' "input: standard input", however it was broken.
fn is_stream(line: &str) -> bool {
    let line = line.trim();
    let name = line.strip_prefix("input").or(line.strip_prefix("output")).unwrap_or(line);
    !line.is_empty()
        && ["", "standard input", "standard output", "stdin", "stdout"].contains(&name.trim())
}
