//! The Rust programs that a problem may have beside its solver. To cargo, each is an example.

use std::fmt;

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
        format!("{name}_{self}")
    }
}

impl fmt::Display for Role {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&format!("{self:?}").to_lowercase())
    }
}
