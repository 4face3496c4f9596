//! What is run.

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use messages::say;

use crate::Limits;

/// The variable that asks a program to be a fork server.
pub const FORK_SERVER: &str = "JUDGE_FORK_SERVER";
/// The source of the library that makes a fork server of a native program.
pub const FORK_LIBRARY: &str = include_str!("unix/preloaded.rs");

/// Makes a command start confined. The number is the size in bytes that its files may reach.
pub type Confine = fn(&mut Command, &Confinement, Option<u64>) -> Result<()>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    pub command: Vec<OsString>,
    pub folder: Option<OsString>,
    pub variables: Vec<(String, OsString)>,
    pub confinement: Option<Confinement>,
    /// The same program as a fork server, if it can be one. What is added to the arguments and the
    /// variables later is given to each fork.
    pub server: Option<Box<Program>>,
}

/// A confined program has no network and signals no other process. Beside these paths, it reads
/// only the system's own files, and writes nothing. A readable folder never opens the whole home or
/// workspace. Of the user's environment it gets only the search paths and the language.
/// It can still see whether any path exists, and its size, owner and times.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Confinement {
    pub readable: Vec<PathBuf>,
    pub writable: Vec<PathBuf>,
}

impl Program {
    pub fn new(path: impl Into<OsString>) -> Self {
        Self::default().with([path])
    }

    /// Splits a command as a shell would. On Windows, backslashes stay, except in `\"`.
    pub fn parse(command: &str) -> Result<Self> {
        let words = if cfg!(windows) { split_paths(command) } else { shlex::split(command) };
        let words = words.filter(|words| !words.is_empty());
        let cause = || say!(running.bad_command, command = format!("{command:?}"));
        Ok(Self::default().with(words.with_context(cause)?))
    }

    /// The same program with more arguments.
    pub fn with(&self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut program = self.clone();
        program.command.extend(arguments.into_iter().map(Into::into));
        program
    }

    pub fn with_variable(mut self, name: &str, value: impl Into<OsString>) -> Self {
        self.variables.push((name.into(), value.into()));
        self
    }

    pub fn with_variables(self, variables: &[(&str, &str)]) -> Self {
        variables.iter().fold(self, |program, (name, value)| program.with_variable(name, value))
    }

    /// Lets it write this file or folder, even if it is confined.
    pub fn may_write(mut self, path: &Path) -> Self {
        if let Some(confinement) = &mut self.confinement {
            confinement.writable.push(path.into());
        }
        self
    }

    /// For a program that is a fork server when it finds [`FORK_SERVER`].
    pub fn served_by_itself(self) -> Self {
        let server = self.clone().with_variable(FORK_SERVER, "1");
        Self { server: Some(server.into()), ..self }
    }

    /// For a native program. The `library` is built from [`FORK_LIBRARY`](crate::FORK_LIBRARY).
    pub fn served_through(self, library: &Path) -> Self {
        let mut server = self.clone().with_variable("LD_PRELOAD", library);
        if let Some(confinement) = &mut server.confinement {
            confinement.readable.push(library.into());
        }
        // Otherwise each fork would look up the functions that it calls.
        Self { server: Some(server.with_variable("LD_BIND_NOW", "1").into()), ..self }
    }

    pub fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }
}

fn split_paths(command: &str) -> Option<Vec<String>> {
    // No argument can hold a zero, so that stands in for a backslash.
    let hidden = command.replace('\\', "\0").replace("\0\"", "\\\"");
    Some(shlex::split(&hidden)?.iter().map(|word| word.replace('\0', "\\")).collect())
}

/// Where a program's input comes from.
pub enum Stdin {
    File(Option<PathBuf>),
    Partner(Partner),
    /// For a fork server: the input, and the request as the server reads it.
    #[cfg(unix)]
    Fork(String, OsString),
}

/// As a file, stdin cannot block anyone when the program does not read it.
pub fn open_stdin(path: Option<&Path>) -> Result<Stdio> {
    let Some(path) = path else { return Ok(Stdio::null()) };
    Ok(File::open(path).with_context(|| say!(common.cannot_read, path = path.display()))?.into())
}

/// A program that gets another's stdout, and writes its stdin.
pub struct Partner {
    pub program: Program,
    pub limits: Limits,
    pub is_recorded: bool,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_paths_keep_their_backslashes() {
        let command = r#".\a.exe "C:\题 目\b.py" '\\host\c\' "say \"d\"""#;
        let words = [r".\a.exe", r"C:\题 目\b.py", r"\\host\c\", r#"say "d""#];
        assert_eq!(split_paths(command).unwrap(), words);
    }
}
