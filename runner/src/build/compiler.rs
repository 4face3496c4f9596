//! Finds the compiler that is closest to the judges'.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use exec::Program;
use messages::say;

use crate::files::executable;
use crate::problem::Site;
use crate::problem::sites::RUSTC_VERSION;

pub struct Compiler {
    pub path: PathBuf,
    pub version: String,
    /// The target that it builds for by default.
    pub host: String,
}

impl Compiler {
    pub fn find(workspace_root: &Path) -> Result<Self> {
        let path = match std::env::var_os("JUDGE_RUSTC").filter(|named| !named.is_empty()) {
            Some(named) if Path::new(&named).components().count() > 1 => {
                std::path::absolute(named)?
            }
            Some(named) => named.into(),
            None => from_rustup().or_else(|| current(workspace_root)).unwrap_or("rustc".into()),
        };
        let answer = ask(Command::new(&path).arg("-vV")).unwrap_or_default();
        let word_after = |start: &str| {
            let rest = answer.lines().find_map(|line| line.strip_prefix(start))?;
            rest.split(' ').next().map(String::from)
        };
        let (version, host) = word_after("rustc ")
            .zip(word_after("host: "))
            .with_context(|| say!(paste.not_rustc, path = path.display()))?;
        Ok(Self { path, version, host })
    }

    pub fn sysroot(&self) -> Option<PathBuf> {
        ask(Command::new(&self.path).args(["--print", "sysroot"])).map(Into::into)
    }

    /// One line for the user, if this is not the judges' compiler.
    pub fn caveat(&self) -> Option<String> {
        let used = &self.version;
        (!used.starts_with(RUSTC_VERSION))
            .then(|| say!(paste.other_rustc, used, judges = RUSTC_VERSION))
    }
}

/// `rustc` with the settings and the variables that the judge has.
pub fn as_on_site(rustc: &Path, site: &Site, package: &str) -> Program {
    let rustc = Program::new(rustc).with([site.optimisation]);
    let rustc = rustc.with(site.cfgs.iter().map(|cfg| format!("--cfg={cfg}")));
    rustc.with_variables(site.variables).with_variable("CARGO_PKG_NAME", package)
}

/// Asks for the list first, since naming a missing toolchain makes rustup download it.
fn from_rustup() -> Option<PathBuf> {
    let installed = ask(Command::new("rustup").args(["toolchain", "list"]))?;
    let toolchain = installed.split_whitespace().find(|name| name.starts_with(RUSTC_VERSION))?;
    ask(Command::new("rustup").args(["which", "rustc", "--toolchain", toolchain])).map(Into::into)
}

/// The path of the real rustc. Rustup's proxy could choose a different toolchain in each folder.
fn current(workspace_root: &Path) -> Option<PathBuf> {
    let sysroot =
        ask(Command::new("rustc").args(["--print", "sysroot"]).current_dir(workspace_root))?;
    Some(Path::new(&sysroot).join("bin").join(executable("rustc"))).filter(|path| path.is_file())
}

fn ask(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}
