//! What every language needs: a cache for what is compiled, and confinement for a stranger's code.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use exec::progress::Progress;
use exec::scratch::Staging;
use exec::{Confinement, End, Launcher, Limits, Program};
use messages::{message, say};
use notation::Signature;

use super::Unusable;
use crate::build::{cache_part, confined_compiler};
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
    /// A folder that `build` has filled, now or in an earlier run with the same `key`.
    /// `build` works in another folder, so its result must not depend on that folder's path.
    pub fn cached(
        &self,
        key: impl Hash,
        build: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let mut hasher = DefaultHasher::new();
        // What a stranger's code has had a hand in is never run as the user's own.
        (key, self.trust == Trust::Own).hash(&mut hasher);
        let cache = cache_part("oracles")?;
        Staging::remove_leftovers(&cache);
        let folder = cache.join(format!("{:016x}", hasher.finish()));
        if !folder.exists() {
            let _progress = Progress::start(message!(tools.compiling).text(), 0);
            let staged = Staging::new(&cache)?;
            match build(staged.path()).map_err(|error| error.downcast()) {
                Ok(()) => {}
                // Trying a broken reference again would cost seconds in every run.
                Err(Ok(Unusable::DoesNotCompile(_))) if self.trust == Trust::Stranger => {
                    fs::remove_dir_all(staged.path())
                        .and_then(|()| fs::create_dir(staged.path()))?;
                    fs::write(staged.path().join(FAILURE), "")?;
                }
                Err(Ok(unusable)) => bail!(unusable),
                Err(Err(error)) => return Err(error),
            }
            // Another run may have been quicker, which is as good.
            if let Err(error) = fs::rename(staged.path(), &folder)
                && !folder.exists()
            {
                return Err(error).with_context(|| say!(tools.cannot_keep));
            }
        }
        if folder.join(FAILURE).exists() {
            bail!(Unusable::DoesNotCompile(String::new()));
        }
        Ok(folder)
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
