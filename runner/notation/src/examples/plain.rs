//! Cleans the plain-text input of a stdin judge.

use super::{Label, sections};
use crate::lookalikes::{fold_text, is_blank};

/// The input in `text`, and the number of lines before it that were only labels.
///
/// Plain text has no quotes to protect its data. So lookalike characters are replaced only if the
/// result is pure ASCII, which shows that they came from pasting. With `has_rules` they are always
/// replaced, since the problem's rules then refuse a wrong result.
pub fn clean_text(text: &str, has_rules: bool) -> (String, usize) {
    let mut text = if text.contains('\n') { text.to_owned() } else { text.replace('\r', "\n") };
    let mut skipped_lines = 0;
    if let Some((input, start)) = labelled_input(&text) {
        skipped_lines = text[..start].matches('\n').count();
        text = input.to_owned();
    }
    if !text.is_ascii() || text.contains('\u{1a}') {
        let folded = fold_text(&text);
        if has_rules || folded.is_ascii() {
            text = folded;
        }
    }
    (text, skipped_lines)
}

/// The data under an opening `Input` label, and where it starts.
fn labelled_input(text: &str) -> Option<(&str, usize)> {
    let all = sections(text, false);
    let mut is_labelled = false;
    for (index, section) in all.iter().enumerate() {
        let content = match section.label {
            Some(Label::Example) => section.text.split_once('\n').unwrap_or_default().1,
            None | Some(Label::Input) => section.text,
            Some(_) => break,
        };
        is_labelled |= section.label == Some(Label::Input);
        let content = after_filler(content);
        if !content.is_empty() {
            let start = section.start + section.text.len() - content.len();
            // A second example must not be dropped silently, so it stays in the text as extra
            // input.
            let has_more = all[index + 1..].iter().any(|next| next.label == Some(Label::Input));
            let input = if has_more { &text[start..] } else { before_fence(content) };
            return is_labelled.then_some((input, start));
        }
    }
    is_labelled.then_some(("", 0))
}

/// The lines of a section, without what a page puts round them.
pub fn plain_data(section: &str) -> String {
    let data = before_fence(after_filler(section.trim_start_matches([' ', '\u{a0}'])));
    data.trim_end_matches(['\n', ' ']).to_owned() + "\n"
}

/// Skips blank lines, code fences and the text of a copy button.
fn after_filler(text: &str) -> &str {
    let is_filler = |line: &&str| {
        let line = line.trim_matches(is_blank);
        matches!(line, "" | "Copy" | "复制") || line.starts_with("```")
    };
    &text[text.split_inclusive('\n').take_while(is_filler).map(str::len).sum()..]
}

fn before_fence(text: &str) -> &str {
    &text[..text.find("\n```").map_or(text.len(), |newline| newline + 1)]
}
