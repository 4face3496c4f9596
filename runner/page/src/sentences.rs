//! A page's sentences, as the readers of settings search them.

use notation::examples::fold_text;
use spec::words::{self, Text};

use crate::tidy::tidy;

/// Anything longer is data, and searching it clause by clause would take long.
const LONGEST_SENTENCE: usize = 2000;

pub struct Sentence {
    /// As the page shows it, with its full stop and without Markdown.
    pub written: String,
    /// Its words, also those in quotes, without the full stop.
    pub text: Text,
}

impl Sentence {
    pub fn new(written: &str) -> Self {
        let folded = fold_text(written.trim_end_matches(['.', '。', '！'])).replace('*', "");
        // Round a word, these marks are quotes or Markdown. Inside one, they are part of it.
        let words = folded.split([' ', '"']).map(|word| word.trim_matches(['_', '\'']));
        Self { written: written.into(), text: Text::new(&Vec::from_iter(words).join(" ")) }
    }
}

pub fn sentences(prose: &str) -> Vec<Sentence> {
    let prose = tidy(prose).replace('`', "").replace("**", "");
    let all = words::sentences(&prose).into_iter().filter(|it| it.len() < LONGEST_SENTENCE);
    all.map(Sentence::new).collect()
}
