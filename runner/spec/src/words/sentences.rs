//! Cuts prose into sentences.

/// A full stop after one of these ends nothing.
const ABBREVIATIONS: [&str; 4] = ["i.e.", "e.g.", "i. e.", "e. g."];

/// Each with the mark that ends it. The end of a line ends a sentence too.
pub fn sentences(prose: &str) -> Vec<&str> {
    let mut all = Vec::new();
    let mut start = 0;
    for (at, character) in prose.char_indices() {
        let end = at + character.len_utf8();
        let is_end = match character {
            '\n' | '。' | '！' => true,
            '.' => is_full_stop(&prose[..end], &prose[end..]),
            '?' | '!' => prose[end..].starts_with(' ') && starts_sentence(&prose[end..]),
            _ => false,
        };
        if is_end {
            all.push(prose[start..end].trim());
            start = end;
        }
    }
    all.push(prose[start..].trim());
    all.retain(|sentence| !sentence.is_empty());
    all
}

/// `before` ends with the dot.
fn is_full_stop(before: &str, after: &str) -> bool {
    let is_abbreviated = ABBREVIATIONS.iter().any(|it| before.ends_with(it))
        || before.ends_with("i.") && after.starts_with(" e.")
        || before.ends_with("e.") && after.starts_with(" g.");
    // In "a ... b" and in "# and . only", the dot is a sign.
    let is_sign = before.ends_with("...") || before.ends_with(" .") && !starts_sentence(after);
    after.starts_with(' ') && !is_abbreviated && !is_sign
}

fn starts_sentence(text: &str) -> bool {
    text.trim_start().starts_with(char::is_uppercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_ends_at_a_full_stop_or_a_line_end() {
        let all = sentences("Add 0.5, i.e. a half. Use . and #\n\n按顺序返回。好");
        assert_eq!(all, ["Add 0.5, i.e. a half.", "Use . and #", "按顺序返回。", "好"]);
    }
}
