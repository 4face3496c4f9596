//! The system's C++ compiler, or the one that `CXX` names together with the user's flags.

use std::path::{Path, PathBuf};

use anyhow::Result;
use exec::Program;
use itertools::Itertools;

use super::confined::installed;
use crate::files::{entries, real_path};

/// On Windows: 256 MiB of stack, for which a 32-bit MinGW has room too, no need of MinGW's own
/// libraries, and a testlib that takes LF.
pub const SYSTEM_CPP_FLAGS: &[&str] =
    if cfg!(windows) { &["-Wl,--stack,268435456", "-static", "-DFOR_LINUX"] } else { &[] };

pub struct CppCompiler {
    pub program: Program,
    /// Where it and its libraries are installed. There are none if it is not found.
    pub folders: Vec<PathBuf>,
}

impl CppCompiler {
    pub fn find() -> Result<Self> {
        let mut program = Program::parse(&std::env::var("CXX").unwrap_or("c++".into()))?;
        let mut folders = Vec::new();
        if let Some(path) = installed(Path::new(&program.command[0])) {
            folders = real_path(&path).map(folders_of).unwrap_or_default();
            program.command[0] = path.into();
        }
        Ok(Self { program, folders })
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.program.command.iter().filter_map(|word| word.to_str())
    }

    /// The user's flags that the runner's might undo. They are given again after those, and so win.
    pub fn users_flags(&self) -> impl Iterator<Item = &str> {
        let has_value = |word: &str, flag: &str| word.starts_with(flag) && word != flag;
        self.words().filter(move |word| {
            word.starts_with("-O")
                || ["-std=", "--std=", "-f", "-D", "-U"].iter().any(|flag| has_value(word, flag))
        })
    }

    /// What it reads: its own folders, and those of the headers that `CXX` names.
    pub fn readable(&self) -> Vec<PathBuf> {
        let named = self.words().tuple_windows().filter_map(|(before, word)| match before {
            "-I" | "-isystem" => Some(word),
            _ => word.strip_prefix("-I"),
        });
        let named = named.map(PathBuf::from).filter(|folder| folder.is_absolute());
        self.folders.iter().cloned().chain(named).collect()
    }
}

fn folders_of(compiler: PathBuf) -> Vec<PathBuf> {
    let mut folders = vec![compiler.clone()];
    // Not the whole prefix, which may be the user's home.
    if let Some(prefix) = compiler.ancestors().nth(2) {
        let parts = ["bin", "include", "lib", "lib64", "libexec"].map(|it| prefix.join(it));
        folders.extend(parts.into_iter().filter(|part| part.exists()));
        // A toolchain with its own system headers has them in a folder like `x86_64-linux-gnu`.
        let inner = entries(prefix).map(|entry| entry.path());
        folders.extend(inner.filter(|entry| entry.join("sysroot").is_dir()));
    }
    folders
}
