//! The programs that count by being in a problem's folder: the user's own, or those from `ask`.

use std::path::PathBuf;

use super::{Language, Trust};
use crate::problem::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tool {
    Validator,
    Generator,
    Oracle,
    Checker,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ToolFile {
    pub path: PathBuf,
    pub trust: Trust,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Validator, Self::Generator, Self::Oracle, Self::Checker];

    pub fn stem(self) -> &'static str {
        match self {
            Self::Validator => "validator",
            Self::Generator => "generator",
            Self::Oracle => "oracle",
            Self::Checker => "checker",
        }
    }

    /// Where the user's own would be.
    pub fn own_file(self, problem: &Problem, language: Language) -> PathBuf {
        problem.folder.join(self.stem()).with_extension(language.extension())
    }

    /// Where an assistant's would be.
    pub fn asked_file(self, problem: &Problem) -> PathBuf {
        problem.asked_folder().join(self.stem()).with_extension(Language::Python.extension())
    }

    /// Those that are there, with the user's own first.
    pub fn files(self, problem: &Problem) -> Vec<ToolFile> {
        let own = Language::OF_ORACLES.map(|it| (self.own_file(problem, it), Trust::Own));
        let all = own.into_iter().chain([(self.asked_file(problem), Trust::Stranger)]);
        all.filter(|it| it.0.is_file()).map(|(path, trust)| ToolFile { path, trust }).collect()
    }
}
