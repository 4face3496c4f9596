//! Whose answers are compared with a solution's.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Identity {
    Command(String),
    /// `oracle.py` or its like, in the problem's folder.
    File(PathBuf),
    /// A file in the user's folder of other people's solutions.
    Reference(PathBuf),
    Approach(String),
    /// Only another approach, which may as well be the wrong one.
    Peer(String),
}

impl Identity {
    pub fn is_an_approach(&self) -> bool {
        matches!(self, Self::Approach(_) | Self::Peer(_))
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
            Self::Approach(_) | Self::Peer(_) => self.clone(),
        }
    }
}
