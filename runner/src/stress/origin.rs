//! The file `NAME.origin`, which says where a case or its answer came from. It is only data:
//! nothing that it names is ever run.

use std::path::Path;

use anyhow::{Context, Result};
use messages::say;
use serde::{Deserialize, Serialize};

use super::oracle_files::{checksum, oracles_version};
use crate::files::{read_text, short_path, write_new, write_over};
use crate::judge::Judge;
use crate::problem::cases::{is_finding, origin_file};
use crate::problem::{Case, Identity, Problem};

const HEADER: &str = "# Where `judge stress` got this case. Rename the case to make it your own.\n";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    /// The name of a case whose input is the user's, and which got only its answer from an oracle.
    pub answer_of: Option<String>,
    /// The input is from the user's own generator, and not from the constraints.
    pub from_generator: bool,
    /// The user has said so with `judge settle`, which no constraint overrules.
    #[serde(default)]
    pub is_legal: bool,
    /// The unread lines and promises that there were then.
    pub open_restrictions: Vec<String>,
    /// Who gave the answer.
    pub oracle: Option<Identity>,
    /// A checksum of the oracles' code at that time, or of the command that gave the answer.
    pub oracle_version: Option<String>,
    /// Of the input and the answer. A case that has been edited is the user's own.
    pub checksum: String,
}

/// A case's input and answer.
pub fn texts(judge: &Judge, case: &Case) -> Result<(String, Option<String>)> {
    let text = |path: &Path| anyhow::Ok(judge.open(path)?.span().to_text()?);
    Ok((text(&case.input)?, case.answer.as_deref().map(text).transpose()?))
}

impl Origin {
    /// `None` if there is none that can be read, or if the case has been renamed.
    pub fn read(case: &Case) -> Option<Self> {
        let file = origin_file(case);
        if !file.is_file() {
            return None;
        }
        let origin: Self = toml_edit::de::from_str(&read_text(&file).ok()?).ok()?;
        (is_finding(case) || origin.answer_of.as_ref() == Some(&case.name)).then_some(origin)
    }

    pub fn is_of(&self, input: &str, answer: Option<&str>) -> bool {
        self.checksum == checksum([input].into_iter().chain(answer))
    }

    /// The same, for a case with these texts. `oracle` gave the answer.
    pub fn answered(
        self,
        problem: &Problem,
        input: &str,
        answer: Option<(&Identity, &str)>,
    ) -> Self {
        let (oracle, answer) = answer.unzip();
        let version = |oracle: &Identity| match oracle {
            Identity::Command(command) => checksum([command.as_str()]),
            _ => oracles_version(problem),
        };
        Self {
            oracle: oracle.map(Identity::for_storing),
            oracle_version: oracle.map(version),
            checksum: checksum([input].into_iter().chain(answer)),
            ..self
        }
    }

    /// It replaces only an origin that `judge` has written.
    pub fn write(&self, case: &Case) -> Result<()> {
        let file = origin_file(case);
        let text = HEADER.to_owned() + &toml_edit::ser::to_string(self)?;
        let written = if read_text(&file).is_ok_and(|old| old.starts_with(HEADER.trim_end())) {
            write_over(&file, &text)
        } else {
            write_new(&file, text.as_bytes())
        };
        written.with_context(|| say!(common.cannot_write, path = short_path(&file)))
    }
}
