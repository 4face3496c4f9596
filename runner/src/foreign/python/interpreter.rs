//! Finds the real program behind `python3`, which is often a slow script of a version manager.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, bail};
use exec::{Launcher, Limits, Program};
use messages::{Message, message, say};

use crate::build::parse_command;
use crate::foreign::{Lag, Unusable};

/// It imports only what is built in, since a file in the current folder could hide anything else.
const QUESTION: &str = "import sys
assert sys.version_info >= (3, 8)
facts = [repr(sys.version), str(sys.version_info[1])]
facts += [sys.executable, sys.prefix, sys.base_prefix] + sys.path
sys.stdout.buffer.write('\\0'.join(facts).encode())";

pub const NEWER_PYTHON: Message = if cfg!(windows) {
    message!(tools.newer_python_on_windows)
} else {
    message!(tools.newer_python)
};
const HOW_TO_GET_ONE: Message =
    if cfg!(windows) { message!(tools.get_python_on_windows) } else { message!(tools.get_python) };

#[derive(Hash)]
pub struct Interpreter {
    version: String,
    /// The 11 of Python 3.11.
    pub minor_version: u32,
    executable: PathBuf,
    /// Those of a virtual environment and of the installation behind it. They may be the same.
    prefixes: [PathBuf; 2],
    pub module_folders: Vec<PathBuf>,
}

impl Interpreter {
    pub fn find() -> Result<&'static Self> {
        // A failure is not kept, so that `watch` notices a Python that is installed later.
        static FOUND: OnceLock<Interpreter> = OnceLock::new();
        if let Some(found) = FOUND.get() {
            return Ok(found);
        }
        let mut launcher = Launcher::start()?;
        let question = parse_command("python3")?.with(["-B", "-c", QUESTION]);
        let outcome = launcher.run(&question, None, Limits::TOOL);
        if outcome.is_ok_and(|outcome| outcome.fault().is_none())
            && let Some(found) = Self::read(&String::from_utf8_lossy(&launcher.stdout().to_vec()?))
        {
            return Ok(FOUND.get_or_init(|| found));
        }
        bail!(Unusable::lacks(say!(tools.python), HOW_TO_GET_ONE))
    }

    fn read(answer: &str) -> Option<Self> {
        let mut facts = answer.split('\0');
        Some(Self {
            version: facts.next()?.into(),
            minor_version: facts.next()?.parse().ok()?,
            executable: facts.next()?.into(),
            prefixes: [facts.next()?.into(), facts.next()?.into()],
            module_folders: facts.map(PathBuf::from).filter(|it| it.is_absolute()).collect(),
        })
    }

    pub fn lag(&self, (major, minor): (u32, u32)) -> Option<Lag> {
        ((3, self.minor_version) < (major, minor)).then(|| Lag {
            installed: format!("Python 3.{}", self.minor_version),
            judges: format!("Python {major}.{minor}"),
            remedy: NEWER_PYTHON,
        })
    }

    /// What it reads in order to run. A prefix may be the user's home, so not all of that is here.
    pub fn own_files(&self) -> Vec<PathBuf> {
        let mut files = vec![self.executable.clone()];
        files.extend(self.executable.canonicalize());
        for prefix in &self.prefixes {
            files.extend(["lib", "lib64", "pyvenv.cfg"].map(|name| prefix.join(name)));
        }
        let has_packages = |folder: &&PathBuf| {
            folder.ends_with("site-packages") || folder.ends_with("dist-packages")
        };
        files.extend(self.module_folders.iter().filter(has_packages).cloned());
        files.retain(|file| file.exists());
        files
    }

    /// It skips `site`, which is most of Python's start, so it must be told where modules are.
    pub fn program(&self, module_folders: &[PathBuf]) -> Program {
        let can_be_listed = |folder: &&Path| env::join_paths([folder]).is_ok();
        let folders = module_folders.iter().map(PathBuf::as_path).filter(can_be_listed);
        let mut program = Program::new(&self.executable)
            .with(["-S", "-B", "-X", "utf8"])
            .with_variable("PYTHONPATH", env::join_paths(folders).unwrap_or_default())
            // The order of a set, and so an answer, is then the same in every run.
            .with_variable("PYTHONHASHSEED", "0")
            .with_variable("PYTHONINTMAXSTRDIGITS", "0");
        for setting in ["INSPECT", "IOENCODING", "OPTIMIZE", "SAFEPATH", "UNBUFFERED", "WARNINGS"] {
            program = program.with_variable(&format!("PYTHON{setting}"), "");
        }
        program
    }
}
