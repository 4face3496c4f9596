//! The system's C++ compiler.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Result, bail};
use exec::Program;

use crate::build::{cpp_compiler, cpp_folders, installed};
use crate::foreign::Unusable;

pub struct Toolchain {
    pub compiler: Program,
    /// What `--version` prints. Another version cannot use what this one has precompiled.
    pub version: String,
    pub is_gcc: bool,
    /// Where it and its libraries are installed.
    pub folders: Vec<PathBuf>,
}

impl Toolchain {
    pub fn find() -> Result<Self> {
        let mut compiler = Program::parse(&cpp_compiler())?;
        let found = installed(Path::new(&compiler.command[0]));
        let Some((version, path)) = found.and_then(|path| {
            let mut command = Command::new(&path);
            command.args(&compiler.command[1..]).arg("--version").stdin(Stdio::null());
            let output = command.output().ok().filter(|output| output.status.success())?;
            Some((String::from_utf8_lossy(&output.stdout).into_owned(), path))
        }) else {
            bail!(Unusable::Lacks {
                what: "a C++ compiler".into(),
                remedy: "install g++ (`sudo apt install g++`, or `xcode-select --install` on \
                         macOS), or name one in CXX"
                    .into(),
            });
        };
        let folders = cpp_folders(&path);
        compiler.command[0] = path.into();
        // x86 judges have a signed `char`, which ARM lacks by default.
        let compiler = compiler.with(["-w", "-fsigned-char"]);
        Ok(Self { compiler, is_gcc: !version.contains("clang"), version, folders })
    }

    /// C++23 where the compiler has it, under the names that older compilers know too.
    pub fn newest_standard(&self) -> &'static str {
        let mut words = self.version.split_whitespace();
        let major = words.find_map(|word| word.split_once('.')?.0.parse::<u32>().ok());
        let first_with_23 = if self.is_gcc { 11 } else { 13 };
        if major.is_some_and(|major| major < first_with_23) {
            "-std=gnu++2a"
        } else {
            "-std=gnu++2b"
        }
    }
}
