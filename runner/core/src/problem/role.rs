//! The Rust programs that a problem may have beside its solver. To cargo, each is an example.

use std::fmt;

use messages::message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Generator,
    Validator,
    Checker,
    Interactor,
}

impl Role {
    /// Its file, within the crate of the problem called `name`.
    pub fn source(self, name: &str) -> String {
        match self {
            Self::Generator | Self::Validator => format!("examples/{}.rs", self.example_name(name)),
            Self::Checker => "src/check.rs".into(),
            Self::Interactor => "src/interact.rs".into(),
        }
    }

    /// It has the problem's name, because all examples of a workspace share one folder.
    pub fn example_name(self, name: &str) -> String {
        format!("{name}_{}", self.key())
    }

    /// Its name in files and settings, which no language changes.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Generator => message!(running.generator),
            Self::Validator => message!(running.validator),
            Self::Checker => message!(running.checker),
            Self::Interactor => message!(running.interactor),
        };
        name.fmt(out)
    }
}
