//! Lets a native program be forked for each input, with a library that is built once.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs};

use anyhow::{Result, ensure};
use exec::scratch::Staging;
use exec::{FORK_LIBRARY, Launcher, Limits, Program};

use crate::build::cache_part;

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
    let cache = cache_part("fork")?;
    let mut hasher = DefaultHasher::new();
    (FORK_LIBRARY, FLAGS, env::consts::ARCH).hash(&mut hasher);
    let library = cache.join(format!("{:016x}.so", hasher.finish()));
    if !library.exists() {
        Staging::remove_leftovers(&cache);
        let staged = Staging::new(&cache)?;
        fs::write(staged.path().join(FLAGS[0]), FORK_LIBRARY)?;
        let rustc = Program::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let rustc = rustc.with(FLAGS).in_folder(staged.path());
        let outcome = Launcher::start()?.run(&rustc, None, Limits::TOOL)?;
        ensure!(outcome.fault().is_none(), "it does not compile");
        fs::rename(staged.path().join("library"), &library)?;
    }
    Ok(library)
}
