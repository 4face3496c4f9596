//! The ways to compare an output with its answer.

use messages::message;
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

use super::keys;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Lines,
    Tokens,
    Json,
    Unordered,
    UnorderedInner,
    UnorderedDeep,
}

/// In the order of the variants.
const NAMES: [&str; 6] =
    ["lines", "tokens", "json", "unordered", "unordered-inner", "unordered-deep"];

impl Mode {
    pub const ALL: [Self; 6] = [
        Self::Lines,
        Self::Tokens,
        Self::Json,
        Self::Unordered,
        Self::UnorderedInner,
        Self::UnorderedDeep,
    ];

    /// As problem.toml and `--compare` spell it.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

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

impl Serialize for Mode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Mode {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        keys::variant(deserializer, &NAMES).map(|index| Self::ALL[index])
    }
}
