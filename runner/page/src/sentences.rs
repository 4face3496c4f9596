//! Cuts prose into sentences, in which `phrases` can search.

use notation::examples::fold_text;

use crate::tidy::tidy;

/// Anything longer is data, and searching it clause by clause would take long.
const LONGEST_SENTENCE: usize = 2000;

pub struct Sentence {
    /// As the page shows it, with its full stop and without Markdown.
    pub written: String,
    /// The same after [`folded`], without the full stop.
    pub text: String,
}

pub fn sentences(prose: &str) -> Vec<Sentence> {
    let prose = tidy(prose).replace('`', "").replace("**", "");
    let parts =
        prose.split_inclusive(['\n', '。', '！']).flat_map(|part| part.split_inclusive(". "));
    let mut all = Vec::new();
    for written in parts.map(str::trim) {
        if (1..LONGEST_SENTENCE).contains(&written.len()) {
            let text = folded(written.trim_end_matches(['.', '。', '！']));
            all.push(Sentence { written: written.into(), text });
        }
    }
    all
}

/// In lower case, with ASCII punctuation, no Markdown, and no spaces beside Chinese.
pub fn folded(written: &str) -> String {
    let plain = fold_text(written).replace(['*', '`'], "").to_lowercase();
    let is_ascii = |c: char| c.is_ascii();
    let mut text = String::new();
    // Around a word, `_` is Markdown. Inside one, it is part of a name.
    for word in plain.split_whitespace().map(|word| word.trim_matches('_')) {
        if text.ends_with(is_ascii) && word.starts_with(is_ascii) {
            text.push(' ');
        }
        text += word;
    }
    text
}

/// The English words, names and numbers.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_ends_at_a_full_stop_or_a_line_end() {
        let all = sentences("Add **0.5** to `x`.\u{a0}Stop\n\n按 任意顺序 返回。好");
        let written: Vec<&str> = all.iter().map(|sentence| &*sentence.written).collect();
        assert_eq!(written, ["Add 0.5 to x.", "Stop", "按 任意顺序 返回。", "好"]);
        assert_eq!([&all[0].text, &all[2].text], ["add 0.5 to x", "按任意顺序返回"]);
    }
}
