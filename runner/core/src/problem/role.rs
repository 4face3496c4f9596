//! The Rust programs that a problem may have beside its solver. To cargo, each is an example.

use std::fmt;
use std::path::PathBuf;

use super::Problem;
use super::testlib::testlib_role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Generator,
    Checker,
    Interactor,
}

impl Role {
    /// Its file, within the crate of the problem called `name`.
    pub fn source(self, name: &str) -> String {
        match self {
            Self::Generator => format!("examples/{}.rs", self.example_name(name)),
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

impl Problem {
    pub fn file(&self, role: Role) -> PathBuf {
        self.folder.join(role.source(&self.name))
    }

    /// Cargo's name for the program, if the problem has it. A file in `src` counts only if the
    /// manifest lists it, since it may as well be a module of the solution.
    pub fn example(&self, role: Role) -> Option<String> {
        if role == Role::Generator {
            return self.file(role).is_file().then(|| role.example_name(&self.name));
        }
        let (source, examples) = (role.source(&self.name), self.manifest.get("example")?);
        let mut examples = examples.as_array_of_tables()?.iter();
        let listed =
            examples.find(|it| it.get("path").and_then(|it| it.as_str()) == Some(&source))?;
        Some(listed.get("name")?.as_str()?.into())
    }

    pub fn is_interactive(&self) -> bool {
        self.config.interactor.is_some()
            || self.example(Role::Interactor).is_some()
            || matches!(testlib_role(&self.data_folder), Ok(Some((Role::Interactor, _))))
    }
}
