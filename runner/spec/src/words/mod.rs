//! The one way to read words: a tokenizer, a lexicon, a matcher and a sentence splitter.
//!
//! A [`Text`] is a run of tokens. A reader searches it with patterns, whose syntax `pattern`
//! describes. A pattern names a [`Notion`] where it would list its spellings.

pub(crate) mod lexicon;
mod matcher;
mod notion;
mod pattern;
mod sentences;
pub mod signs;
mod spacing;
mod text;
mod token;

pub use notion::Notion;
pub use sentences::sentences;
pub(crate) use spacing::closed_up;
pub use text::{Match, Text};
pub use token::{Kind, Token};
