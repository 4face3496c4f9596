//! Holds an output against what all right answers share, in a problem that has several.

use compare::json;
use compare::shared::{Answers, Feature};

use super::{Cause, Protocol};
use crate::problem::Config;

#[derive(Clone)]
pub struct Shared {
    pub answers: Answers,
    /// The features that problem.toml names.
    pub certain: Vec<Feature>,
    /// Those in which a search has seen two programs agree.
    pub likely: Vec<Feature>,
}

impl Shared {
    pub(super) fn of(config: &Config, protocol: &Protocol) -> Self {
        let is_json = *protocol == Protocol::Calls;
        Self {
            answers: Answers { is_json, no_answer: config.no_answer.clone() },
            certain: config.shared.iter().filter_map(|name| Feature::named(name)).collect(),
            likely: Vec::new(),
        }
    }

    pub fn features(&self) -> impl Iterator<Item = Feature> {
        self.certain.iter().chain(&self.likely).copied()
    }

    /// An answer in the form that [`Answers`] reads.
    pub fn tidied(&self, answer: &str) -> Option<String> {
        let is_json = self.answers.is_json;
        if is_json { json::compact(answer.as_bytes()).ok() } else { Some(answer.into()) }
    }

    pub(super) fn breach(&self, expected: &str, actual: &str) -> Option<Cause> {
        let expected = self.tidied(expected)?;
        let actual = self.tidied(actual)?;
        let mismatch =
            self.features().find_map(|it| self.answers.mismatch(it, [&expected, &actual]))?;
        let is_certain = self.certain.contains(&mismatch.feature());
        Some(Cause::Unshared { mismatch, is_certain })
    }
}
