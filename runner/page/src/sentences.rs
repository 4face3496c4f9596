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

/// They are in two parts: above the samples, and from there on.
pub struct Sections {
    all: Vec<Sentence>,
    description_length: usize,
}

impl Sections {
    pub fn of_leetcode(page: &str) -> Self {
        let all = sentences(page);
        let is_example =
            |sentence: &Sentence| sentence.text.starts_with("example~|input:|示例|输入:");
        let description_length = all.iter().position(is_example).unwrap_or(all.len());
        Self { all, description_length }
    }

    /// `description` is the start of `page`, up to the first sample.
    pub fn of_stdin(page: &str, description: &str) -> Self {
        let all = sentences(page);
        let description_length = sentences(description).len().min(all.len());
        Self { all, description_length }
    }

    pub fn all(&self) -> &[Sentence] {
        &self.all
    }

    /// Whether a sentence of the description has the pattern.
    pub fn says(&self, pattern: &str) -> bool {
        self.description().iter().any(|sentence| sentence.text.has(pattern))
    }

    /// What stands above the first sample.
    pub fn description(&self) -> &[Sentence] {
        &self.all[..self.description_length]
    }
}
