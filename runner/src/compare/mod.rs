//! Decides whether an output is the answer, and if not, where it first differs.

pub mod checker;
mod excerpt;
pub mod json;
mod lines;
mod numbers;
mod tokens;

use serde::{Deserialize, Serialize};

pub use lines::compare as by_lines;
pub use numbers::Tolerance;
pub use tokens::compare as by_tokens;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// Luogu's rule: only line-end spaces, CR and final newlines are ignored
    Lines,
    /// The same words, whatever separates them
    Tokens,
    /// The same JSON values
    Json,
    /// The top-level list as a multiset
    Unordered,
    /// Every list as a multiset
    UnorderedDeep,
}

#[derive(Clone, Debug)]
pub struct Difference {
    pub summary: String,
    /// Both texts round the place, ready to print.
    pub excerpt: Vec<String>,
}

impl From<String> for Difference {
    fn from(summary: String) -> Self {
        Self { summary, excerpt: Vec::new() }
    }
}
