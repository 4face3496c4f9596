//! Cleans the plain-text input of a stdin judge.

use crate::labels::{Label, label};
use crate::lookalikes::{fold_text, is_blank};

/// The input in `text`, and the number of lines before it that were only labels.
///
/// Plain text has no quotes to protect its data. So characters are folded only if that leaves pure
/// ASCII, which shows them to be debris, or if `has_rules` to refuse what folding cannot mend.
pub fn clean_text(text: &str, has_rules: bool) -> (String, usize) {
    let mut text = match text.contains('\n') {
        true => text.to_owned(),
        false => text.replace('\r', "\n"),
    };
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

/// What stands between an opening `Input` label and the next label, and where it starts.
fn labelled_input(text: &str) -> Option<(&str, usize)> {
    let is_filler = |line: &str| {
        let line = line.trim_matches(is_blank);
        matches!(line, "" | "Copy" | "复制") || line.starts_with("```")
    };
    let mut start = 0;
    let mut labelled = false;
    for line in text.split_inclusive('\n') {
        match label(line) {
            Some((Label::Input, length)) if !is_filler(&line[length..]) => {
                (start, labelled) = (start + length, true);
                break;
            }
            Some((Label::Input, _)) => labelled = true,
            Some((Label::Example, _)) => {}
            _ if is_filler(line) => {}
            _ => break,
        }
        start += line.len();
    }
    let is_data = |line: &&str| label(line).is_none() && !line.starts_with("```");
    let lines = labelled.then(|| text[start..].split_inclusive('\n'))?;
    let end = start + lines.take_while(is_data).map(str::len).sum::<usize>();
    // A second example must not be dropped in silence: keep it, and it is left over.
    let has_more = text[end..].lines().any(|line| matches!(label(line), Some((Label::Input, _))));
    Some((if has_more { &text[start..] } else { &text[start..end] }, start))
}
