//! The system's C++ compiler.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};
use exec::Program;
use messages::{Message, message, say};

use crate::build::{CppCompiler, SYSTEM_CPP_FLAGS};
use crate::foreign::{Lag, Unusable};

/// Each year's flag, under the name that older compilers know too. C++11 is the last with `gets`.
const STANDARDS: [(u32, &str); 5] = [
    (11, "-std=gnu++11"),
    (14, "-std=gnu++14"),
    (17, "-std=gnu++17"),
    (20, "-std=gnu++2a"),
    (23, "-std=gnu++2b"),
];

/// With these, an overflow or a bad index gives no answer instead of a wrong one.
const CHECKS: [&str; 4] = [
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST",
    "-fsanitize=signed-integer-overflow,shift,integer-divide-by-zero,bounds,return",
    "-fsanitize-undefined-trap-on-error",
];

const HOW_TO_GET_ONE: Message =
    if cfg!(windows) { message!(tools.get_cpp_on_windows) } else { message!(tools.get_cpp) };

pub struct Toolchain {
    compiler: CppCompiler,
    /// What `--version` prints. Another version cannot use what this one has precompiled.
    pub version: String,
    pub is_gcc: bool,
    /// Where it and its libraries are installed, and the folders of headers that `CXX` names.
    pub folders: Vec<PathBuf>,
}

impl Toolchain {
    pub fn find() -> Result<Self> {
        let compiler = CppCompiler::find()?;
        let words = &compiler.program.command;
        let output = Command::new(&words[0]).args(&words[1..]).arg("--version").output();
        let version = match output {
            Ok(output) if output.status.success() && !compiler.folders.is_empty() => {
                String::from_utf8_lossy(&output.stdout).into_owned()
            }
            _ => bail!(Unusable::lacks(say!(tools.cpp_compiler), HOW_TO_GET_ONE)),
        };
        let is_gcc = !version.contains("clang");
        Ok(Self { version, is_gcc, folders: compiler.readable(), compiler })
    }

    /// The compiler with the checks and `flags`. The user's own flags win over both.
    pub fn compiler(&self, flags: impl IntoIterator<Item = impl Into<OsString>>) -> Program {
        // x86 judges have a signed `char`, which ARM lacks by default.
        let compiler =
            self.compiler.program.with(["-w", "-fsigned-char"]).with(CHECKS).with(SYSTEM_CPP_FLAGS);
        // Otherwise GCC does not check an array that is the last member of a struct.
        let compiler = compiler.with(self.is_gcc.then_some("-fsanitize=bounds-strict"));
        // The compiler's messages are read, so they must be in English.
        compiler.with(flags).with(self.compiler.users_flags()).with_variable("LC_ALL", "C")
    }

    /// The flags to try in turn. If the user has named a standard, there is only that.
    pub fn standards(&self, judges_year: u32) -> Vec<&str> {
        let names_one = |flag: &&str| flag.trim_start_matches('-').starts_with("std=");
        if let Some(named) = self.compiler.users_flags().filter(names_one).last() {
            return vec![named];
        }
        let first_with_23 = if self.is_gcc { 11 } else { 13 };
        let lacks_23 = self.major_version().is_some_and(|major| major < first_with_23);
        standards(judges_year, if lacks_23 { 20 } else { 23 })
    }

    /// If code that the judge compiles may be too new for it. The library of a standard is
    /// complete only years after its flag.
    pub fn lag(&self, judges_year: u32) -> Option<Lag> {
        let major = self.major_version()?;
        let (name, first_with_most_of_23) = if self.is_gcc { ("GCC", 15) } else { ("Clang", 20) };
        (judges_year >= 23 && major < first_with_most_of_23).then(|| Lag {
            installed: say!(tools.part_of_cpp_23, name, major),
            judges: format!("C++{judges_year}"),
            remedy: message!(tools.newer_cpp),
        })
    }

    fn major_version(&self) -> Option<u32> {
        let mut words = self.version.split_whitespace();
        words.find_map(|word| word.split_once('.')?.0.parse().ok())
    }
}

/// The judge's own is first. A solution may have been sent under any of the others.
fn standards(judges_year: u32, newest_year: u32) -> Vec<&'static str> {
    let known = STANDARDS.into_iter().filter(|(year, _)| *year <= newest_year);
    let (earlier, later): (Vec<_>, Vec<_>) = known.partition(|(year, _)| *year < judges_year);
    later.into_iter().chain(earlier.into_iter().rev()).map(|(_, flag)| flag).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_judges_standard_is_first_or_else_the_newest() {
        let years = |judges, newest| standards(judges, newest).join(" ").replace("-std=gnu++", "");
        assert_eq!(years(14, 23), "14 17 2a 2b 11");
        assert_eq!(years(23, 23), "2b 2a 17 14 11");
        assert_eq!(years(23, 20), "2a 17 14 11");
    }
}
