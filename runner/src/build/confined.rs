//! What a compiler needs in order to work on a stranger's code, confined.

use std::path::{Path, PathBuf};

use exec::{Confinement, Program};

use crate::files::executable;

/// A program's absolute path. A bare name is looked up in `PATH`.
pub fn installed(program: &Path) -> Option<PathBuf> {
    let folders = if program.components().count() > 1 {
        vec![PathBuf::new()]
    } else {
        std::env::split_paths(&std::env::var_os("PATH")?).collect()
    };
    let names = [executable(program.to_str()?).into(), program.to_owned()];
    let mut files = folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name)));
    let found = files.find(|file| file.is_file())?;
    std::path::absolute(found).ok()
}

/// It runs in `folder` and writes only there. Beside that and the system's own files, it reads
/// only `readable`.
pub fn confined_compiler(compiler: Program, folder: &Path, readable: Vec<PathBuf>) -> Program {
    let confinement = Some(Confinement { readable, writable: vec![folder.into()] });
    // Where `g++` is really ccache, that stops without a home, and cannot reach its cache.
    Program { confinement, ..compiler }
        .in_folder(folder)
        .with_variable("HOME", folder)
        .with_variable("TMPDIR", folder)
        .with_variable("CCACHE_DISABLE", "1")
}
