//! Why a text does not fit its fields. Most readings that are tried fail, so it is worded late.

use messages::say;
use notation::shorten;

pub enum Misfit {
    GoesOn,
    EndsEarly,
    EndsInQueries,
    NeedsCharacter,
    NeedsNumber,
    NeedsInteger,
    NeedsLength,
    UnknownQuery,
    TooLarge,
    ImpossibleLength,
}

impl Misfit {
    /// `word` was read last, and for the variable `name`.
    pub fn text(self, name: &str, word: &str) -> String {
        let word = format!("{:?}", shorten(word, 40));
        match self {
            Self::GoesOn => say!(constraints.goes_on, word),
            Self::EndsEarly => say!(constraints.ends_early, name),
            Self::EndsInQueries => say!(constraints.ends_in_queries),
            Self::NeedsCharacter => say!(constraints.needs_character, name, word),
            Self::NeedsNumber => say!(constraints.needs_number, name, word),
            Self::NeedsInteger => say!(constraints.needs_integer, name, word),
            Self::NeedsLength => say!(constraints.needs_length, name, word),
            Self::UnknownQuery => say!(constraints.unknown_query, word),
            Self::TooLarge => say!(constraints.input_too_large),
            Self::ImpossibleLength => say!(constraints.impossible_length, name),
        }
    }
}
