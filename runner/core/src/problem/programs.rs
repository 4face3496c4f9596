//! Which roles a problem has a program for, and where.

use std::path::{Path, PathBuf};

use super::testlib::testlib_role;
use super::{Problem, Role};

const ASKED: &str = "asked";

/// Of the problem whose crate is in `folder`.
pub fn asked_checker(folder: &Path) -> PathBuf {
    folder.join(ASKED).join("checker.py")
}

impl Problem {
    pub fn file(&self, role: Role) -> PathBuf {
        self.folder.join(role.source(&self.name))
    }

    /// Cargo's name for the program, if the problem has it. A file in `src` counts only if the
    /// manifest lists it, since it may as well be a module of the solution.
    pub fn example(&self, role: Role) -> Option<String> {
        if matches!(role, Role::Generator | Role::Validator) {
            return self.file(role).is_file().then(|| role.example_name(&self.name));
        }
        let source = role.source(&self.name);
        let examples = self.manifest.get("example")?;
        let mut examples = examples.as_array_of_tables()?.iter();
        let listed =
            examples.find(|it| it.get("path").and_then(|it| it.as_str()) == Some(&source))?;
        Some(listed.get("name")?.as_str()?.into())
    }

    /// Where `judge ask` keeps what an assistant wrote.
    pub fn asked_folder(&self) -> PathBuf {
        self.folder.join(ASKED)
    }

    pub fn asked_checker(&self) -> PathBuf {
        asked_checker(&self.folder)
    }

    pub fn is_interactive(&self) -> bool {
        self.config.interactor.is_some()
            || self.example(Role::Interactor).is_some()
            || matches!(testlib_role(&self.data_folder), Ok(Some((Role::Interactor, _))))
    }
}
