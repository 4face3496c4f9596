//! What every language needs: a cache for what is compiled, and confinement for a stranger's code.

use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use exec::progress::Progress;
use exec::{Confinement, End, Launcher, Limits, Program};
use messages::{message, say};
use notation::Signature;

use super::Unusable;
use super::wording::worded;
use crate::build::{cached, confined_compiler};
use crate::files::create_parent;
use crate::problem::{Problem, ToolFault};

/// Marks the cached folder of code that does not compile.
const FAILURE: &str = "does-not-compile";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trust {
    /// The user has put it into the problem's folder.
    Own,
    /// Nobody here has read it. It runs confined, and none of its text is shown.
    Stranger,
}

pub struct Job<'a> {
    pub problem: &'a Problem,
    /// An absolute path.
    pub file: &'a Path,
    pub code: &'a str,
    /// `None` for a whole program.
    pub signature: Option<&'a Signature>,
    pub trust: Trust,
}

impl Job<'_> {
    /// As [`cached`]. It also remembers that a stranger's code does not compile.
    pub fn cached(
        &self,
        key: impl Hash,
        build: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        // What a stranger's code has had a hand in is never run as the user's own.
        let folder = cached("oracles", (key, self.trust == Trust::Own), |folder| {
            let _progress = Progress::start(message!(tools.compiling).text(), 0);
            match build(folder) {
                // Trying a broken reference again would cost seconds in every run.
                Err(error) if self.trust == Trust::Stranger => {
                    Unusable::compiler_message(error)?;
                    fs::remove_dir_all(folder).and_then(|()| fs::create_dir(folder))?;
                    Ok(fs::write(folder.join(FAILURE), "")?)
                }
                built => built,
            }
        })?;
        if folder.join(FAILURE).exists() {
            bail!(Unusable::DoesNotCompile(String::new()));
        }
        Ok(folder)
    }

    /// A cached folder with our own `files`, which `build` compiles. No solution has a hand in it, so
    /// it serves the user's own and strangers' alike.
    pub fn fixed_part<const N: usize>(
        &self,
        files: [(&'static str, &str); N],
        key: impl Hash,
        build: impl FnOnce(&Self, &Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let job = Job { trust: Trust::Own, ..*self };
        let files = worded(files);
        job.cached((&files, key), |folder| {
            for (name, text) in &files {
                create_parent(&folder.join(name))?;
                fs::write(folder.join(name), text)?;
            }
            build(&job, folder)
        })
    }

    /// Runs a compiler in `folder`. A stranger's may write only there, and read only that, the
    /// solution, the system's own files and `toolchain`.
    pub fn compile(&self, compiler: Program, folder: &Path, toolchain: &[PathBuf]) -> Result<()> {
        let compiler = match self.trust {
            Trust::Own => compiler.in_folder(folder).with_variable("TMPDIR", folder),
            Trust::Stranger => {
                confined_compiler(compiler, folder, [toolchain, &[self.file.to_owned()]].concat())
            }
        };
        let outcome = Launcher::start()?.run(&compiler, None, Limits::TOOL)?;
        match (outcome.fault(), outcome.end) {
            (None, _) if self.trust == Trust::Stranger => Ok(exec::make_executable(folder)?),
            (None, _) => Ok(()),
            (_, End::Exited(1)) => bail!(Unusable::DoesNotCompile(outcome.stderr)),
            (Some(fault), _) => {
                Err(ToolFault::from(fault)).with_context(|| say!(tools.compiler_stopped))
            }
        }
    }

    /// For a stranger's code, a program that reads only the solution, the system's own files and
    /// `readable`.
    pub fn confined(&self, program: Program, readable: &[PathBuf]) -> Program {
        if self.trust == Trust::Own {
            return program;
        }
        let readable = [readable, &[self.file.to_owned()]].concat();
        Program { confinement: Some(Confinement { readable, writable: Vec::new() }), ..program }
    }
}
