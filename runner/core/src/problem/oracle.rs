//! Whose answers are compared with a solution's.

use std::collections::BTreeMap;
use std::path::PathBuf;

use messages::say;
use serde_core::de::Error;
use serde_core::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug, PartialEq)]
pub enum Identity {
    Command(String),
    /// `oracle.py` or its like, in the problem's folder.
    File(PathBuf),
    /// A file in the user's folder of other people's solutions.
    Reference(PathBuf),
    /// The file that `judge ask` got from an assistant.
    Asked(PathBuf),
    Approach(String),
    /// Only another approach, which may as well be the wrong one.
    Peer(String),
}

impl Identity {
    pub fn is_an_approach(&self) -> bool {
        matches!(self, Self::Approach(_) | Self::Peer(_))
    }

    /// Nobody here has read its code, and it is never shown.
    pub fn is_a_strangers(&self) -> bool {
        matches!(self, Self::Reference(_) | Self::Asked(_))
    }

    /// As a file may keep it. The workspace may be shared, so it has no path and no variable.
    pub fn for_storing(&self) -> Self {
        let bare = |file: &PathBuf| {
            PathBuf::from(file.file_name().unwrap_or_default().to_string_lossy().as_ref())
        };
        match self {
            Self::Command(_) => Self::Command("--oracle-command".into()),
            Self::File(file) => Self::File(bare(file)),
            Self::Reference(file) => Self::Reference(bare(file)),
            Self::Asked(file) => Self::Asked(bare(file)),
            Self::Approach(_) | Self::Peer(_) => self.clone(),
        }
    }
}

/// It is stored as a table with one key, such as `{ approach = "brute" }`.
impl Serialize for Identity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([match self {
            Self::Command(command) => ("command", command.into()),
            Self::File(file) => ("file", file.to_string_lossy()),
            Self::Reference(file) => ("reference", file.to_string_lossy()),
            Self::Asked(file) => ("asked", file.to_string_lossy()),
            Self::Approach(name) => ("approach", name.into()),
            Self::Peer(name) => ("peer", name.into()),
        }])
    }
}

impl<'de> Deserialize<'de> for Identity {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut table = BTreeMap::<String, String>::deserialize(deserializer)?;
        let (kind, name) = table.pop_first().unwrap_or_default();
        match &*kind {
            "command" => Ok(Self::Command(name)),
            "file" => Ok(Self::File(name.into())),
            "reference" => Ok(Self::Reference(name.into())),
            "asked" => Ok(Self::Asked(name.into())),
            "approach" => Ok(Self::Approach(name)),
            "peer" => Ok(Self::Peer(name)),
            _ => Err(Error::custom(say!(problem.unknown_oracle, kind))),
        }
    }
}
