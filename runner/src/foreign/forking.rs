//! Lets a native program be forked for each input, with a library that is built once.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Result, ensure};
use exec::{FORK_LIBRARY, Launcher, Limits, Program};

use crate::build::cached;

const FLAGS: [&str; 7] = [
    "fork.rs",
    "--edition=2021",
    "--crate-type=cdylib",
    "-Copt-level=2",
    "-Cpanic=abort",
    "-Cstrip=symbols",
    "-olibrary",
];

/// Where the library cannot be had, the program stays as it is.
pub fn forkable(program: Program) -> Program {
    static LIBRARY: LazyLock<Option<PathBuf>> = LazyLock::new(|| library().ok());
    match &*LIBRARY {
        Some(library) => program.served_through(library),
        None => program,
    }
}

fn library() -> Result<PathBuf> {
    let is_known = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));
    ensure!(is_known && cfg!(all(target_os = "linux", target_env = "gnu")), "it needs glibc");
    let folder = cached("fork", (FORK_LIBRARY, FLAGS, env::consts::ARCH), |folder| {
        fs::write(folder.join(FLAGS[0]), FORK_LIBRARY)?;
        let rustc = Program::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let outcome =
            Launcher::start()?.run(&rustc.with(FLAGS).in_folder(folder), None, Limits::TOOL)?;
        ensure!(outcome.fault().is_none(), "it does not compile");
        Ok(())
    })?;
    Ok(folder.join("library"))
}
