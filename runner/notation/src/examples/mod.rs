//! Reads examples as pages show them and people copy them: data among labels and prose.
//!
//! `labels` knows the headings, and [`sections`] cuts a text at them. Within a section, `plain`
//! finds a stdin judge's data, and [`Cases`] finds LeetCode's arguments.

mod cases;
mod labels;
mod plain;
mod typed;

pub use crate::lookalikes::{fold, fold_text};
pub use cases::Cases;
pub use labels::{Label, label};
pub use plain::{clean_text, plain_data};
pub use typed::read_answers;

/// What stands between one label and the next.
pub struct Section<'a> {
    /// `None` for the text before the first label.
    pub label: Option<Label>,
    /// Where `text` starts in the whole.
    pub start: usize,
    pub text: &'a str,
}

/// Some pages lose their line ends when copied, so `within_lines` also looks for labels there.
pub fn sections(text: &str, within_lines: bool) -> Vec<Section<'_>> {
    let mut sections = vec![Section { label: None, start: 0, text }];
    let mut line_end = 0;
    for mut line in text.split_inclusive('\n') {
        line_end += line.len();
        while let Some((found, length)) = label(line) {
            let last = sections.len() - 1;
            let start = line_end - line.len();
            sections[last].text = &text[sections[last].start..start];
            let start = start + length;
            sections.push(Section { label: Some(found), start, text: &text[start..] });
            let next = within_lines.then(|| later_label(&line[length..]));
            let Some(next) = next.flatten() else { break };
            line = &line[length + next..];
        }
    }
    sections
}

/// Where a label with a colon starts within a line, outside quotes.
fn later_label(line: &str) -> Option<usize> {
    let mut in_string = false;
    let mut previous = ' ';
    line.char_indices().find_map(|(offset, character)| {
        in_string ^= matches!(character, '"' | '“' | '”') && previous != '\\';
        let starts_word = !std::mem::replace(&mut previous, character).is_alphabetic()
            && character.is_alphabetic();
        let rest = &line[offset..];
        let has_colon = |(_, length): (Label, usize)| rest[..length].contains([':', '：']);
        (!in_string && starts_word && label(rest).is_some_and(has_colon)).then_some(offset)
    })
}
