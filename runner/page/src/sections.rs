//! A page's sentences, in the part above its samples and the part from there on.

use crate::sentences::{Sentence, sentences};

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
