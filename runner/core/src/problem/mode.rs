//! The ways to compare an output with its answer.

use messages::message;

use super::keys::named;

named! {
    /// Named as problem.toml and `--compare` spell it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Mode {
        Lines = "lines",
        Tokens = "tokens",
        Json = "json",
        Unordered = "unordered",
        UnorderedInner = "unordered-inner",
        UnorderedDeep = "unordered-deep",
    }
}

impl Mode {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Lines => message!(problem.by_lines).text(),
            Self::Tokens => message!(problem.by_tokens).text(),
            Self::Json => message!(problem.by_json).text(),
            Self::Unordered => message!(problem.unordered).text(),
            Self::UnorderedInner => message!(problem.unordered_inner).text(),
            Self::UnorderedDeep => message!(problem.unordered_deep).text(),
        }
    }
}
