//! Tells a build that the machine could not finish from code that does not compile.
//!
//! Cargo and rustc give both the same exit code, so only their messages tell the two apart.

use std::fmt;
use std::io::{self, ErrorKind};

use messages::{Message, explained, message, say};

/// A build failed, and the code is not to blame. It ends the command, and is never a verdict.
#[derive(Clone, Debug)]
pub struct MachineFault {
    pub cause: Message,
    /// What the tool said.
    report: String,
}

pub const NO_MEMORY: Message = message!(build.no_memory);
pub const KILLED: Message = message!(build.killed);
pub const MISSING: Message = message!(build.tool_missing);
pub const NO_CRATE: Message = message!(build.no_crate);
const NO_SPACE: Message = message!(build.no_space);
const NO_LINKER: Message =
    if cfg!(windows) { message!(build.no_linker_on_windows) } else { message!(build.no_linker) };
const LINKER_FAILED: Message = message!(build.linker_failed);
const NO_LIBRARY: Message = message!(build.no_library);
const FILE_ERROR: Message = message!(build.file_error);

/// Each cause, and the words in lower case by which tools report it. The first that fits is named.
const SIGNS: &[(Message, &[&str])] = &[
    (NO_SPACE, &["no space left on device", "quota exceeded", "(os error 112)"]),
    (NO_MEMORY, &["out of memory", "memory exhausted", "cannot allocate memory", "bad_alloc"]),
    (NO_MEMORY, &["memory allocation of", "failed to map segment"]),
    (KILLED, &["(signal: ", "failed: signal: ", "with signal ", "rustc interrupted by"]),
    (KILLED, &["internal compiler error", "compiler unexpectedly panicked"]),
    (NO_LINKER, &["error: linker `", "could not exec the linker", "cannot find 'ld'"]),
    (MISSING, &["could not execute process"]),
    (FILE_ERROR, &["error: failed to write", "could not write output", "error: error writing"]),
    (FILE_ERROR, &["couldn't create a temp dir", "io failure on output stream"]),
    (NO_LIBRARY, &["only metadata stub found", "error[e0463]", "error[e0786]"]),
    (LINKER_FAILED, &["error: linking with"]),
];

/// What a linker says of a function that is only declared, or of statics that take gigabytes.
const CODE_DOES_NOT_LINK: &[&str] = &[
    "undefined reference",
    "undefined symbol",
    "error lnk2001",
    "error lnk2005",
    "error lnk2019",
    "error lnk1248",
    "duplicate symbol",
    "multiple definition",
    "relocation truncated",
    "relocation r_",
    "fixup error",
];

impl MachineFault {
    pub fn new(cause: Message, report: impl fmt::Display) -> Self {
        Self { cause, report: report.to_string() }
    }

    /// The fault that the `report` of a failed cargo or rustc tells of.
    pub fn in_report(report: &str) -> Option<Self> {
        let report = without_errors_in_code(report);
        let lower = report.to_lowercase();
        let says = |signs: &[&str]| signs.iter().any(|sign| lower.contains(sign));
        // Cargo counts the errors, unless the compiler ended without giving any.
        let is_silent =
            |line: &str| line.starts_with("error: could not compile") && !line.contains(" due to ");
        let cause = match SIGNS.iter().find(|(_, signs)| says(signs)) {
            Some((LINKER_FAILED, _)) if says(CODE_DOES_NOT_LINK) => return None,
            Some((cause, _)) => *cause,
            None if report.lines().any(is_silent) => KILLED,
            None => return None,
        };
        Some(Self::new(cause, report))
    }

    /// The fault that led to `error`.
    pub fn behind(error: &anyhow::Error) -> Option<Self> {
        if let Some(fault) = error.downcast_ref::<Self>() {
            return Some(fault.clone());
        }
        let cause = match error.downcast_ref::<io::Error>()?.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => NO_SPACE,
            ErrorKind::OutOfMemory => NO_MEMORY,
            _ => return None,
        };
        Some(Self::new(cause, explained(error)))
    }
}

/// An error that points at a line quotes the user's code, which may hold any words.
fn without_errors_in_code(report: &str) -> String {
    let mut messages = vec![String::new()];
    for line in report.split_inclusive('\n') {
        let starts = ["error", "warning", "rustc-LLVM ERROR", "LLVM ERROR", "memory allocation of"];
        if starts.iter().any(|start| line.starts_with(start)) {
            messages.push(String::new());
        }
        messages.last_mut().expect("it starts with one").push_str(line);
    }
    messages.retain(|message| {
        let has_place = message.lines().any(|line| line.trim_start().starts_with("--> "));
        // These point at a right line, whose crate is there and cannot be read. The name of a crate
        // that is not there gets E0463 only in an `extern crate`.
        let is_unreadable = message.starts_with("error[E0786]")
            || message.starts_with("error: only metadata stub found")
            || (message.starts_with("error[E0463]") && !message.contains("extern crate"));
        !has_place || is_unreadable
    });
    messages.concat()
}

impl fmt::Display for MachineFault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&say!(build.machine_fault, cause = self.cause))?;
        for line in self.report.lines().filter(|line| !line.trim().is_empty()) {
            // A tool's command line runs to thousands of characters, and the cause follows it.
            let characters: Vec<char> = line.chars().collect();
            if characters.len() > 240 {
                let start = String::from_iter(&characters[..100]);
                let end = String::from_iter(&characters[characters.len() - 100..]);
                write!(formatter, "\n  {start} … {end}")?;
            } else {
                write!(formatter, "\n  {line}")?;
            }
        }
        Ok(())
    }
}

impl std::error::Error for MachineFault {}

#[cfg(test)]
mod tests {
    use super::*;

    fn cause(report: &str) -> Option<Message> {
        MachineFault::in_report(report).map(|fault| fault.cause)
    }

    #[test]
    fn a_failed_link_is_the_machines_unless_the_code_caused_it() {
        for (note, wanted) in [
            ("/usr/bin/ld: final link failed: No space left on device", Some(NO_SPACE)),
            ("/usr/bin/ld: final link failed: memory exhausted", Some(NO_MEMORY)),
            ("collect2: fatal error: ld terminated with signal 9 [Killed]", Some(KILLED)),
            ("/usr/bin/ld: cannot find Scrt1.o: No such file", Some(LINKER_FAILED)),
            ("main.rs:(.text+0x5): undefined reference to `gcd'", None),
            ("rust-lld: error: a.o: relocation R_X86_64_PC32 out of range", None),
        ] {
            let report =
                format!("error: linking with `cc` failed: exit status: 1\n  = note: {note}");
            assert_eq!(cause(&report), wanted, "{note}");
        }
    }

    #[test]
    fn a_library_that_cannot_be_loaded_is_the_machines() {
        let stub = "error: only metadata stub found for `dylib` dependency `std`\n --> paste.rs:1:5\n\
                    error: cannot find macro `println` in this scope\n --> paste.rs:3:5\n";
        assert_eq!(cause(stub), Some(NO_LIBRARY));
        let unmapped = "error[E0786]: found invalid metadata files for crate `regex`\n \
                        --> paste.rs:1:5\n  = note: failed to mmap file: Cannot allocate memory\n";
        assert_eq!(cause(unmapped), Some(NO_MEMORY));
        let unfound = "error[E0463]: can't find crate for `regex`\n --> paste.rs:1:5\n1 | ";
        assert_eq!(cause(&format!("{unfound}use regex::Regex;")), Some(NO_LIBRARY));
        assert_eq!(cause(&format!("{unfound}extern crate regex;")), None);
    }

    #[test]
    fn the_users_own_words_are_no_sign() {
        let own = "error: out of memory\n --> src/main.rs:1:1\n  |\n\
                   1 | compile_error!(\"out of memory\");\n\n";
        assert_eq!(cause(own), None);
        assert_eq!(cause(&format!("{own}error: could not compile `a` due to 1 error")), None);
        assert_eq!(cause(&format!("{own}memory allocation of 64 bytes failed")), Some(NO_MEMORY));
        assert_eq!(cause("error: could not compile `a` (bin \"a\")"), Some(KILLED));
    }
}
