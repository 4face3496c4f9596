//! Compiles a testlib checker or interactor with the system's C++ compiler.
//!
//! It may have come with downloaded data, so it is compiled and run confined where the system can.

use std::fs;
use std::path::{Path, PathBuf, absolute};

use anyhow::{Context, Result, bail};
use exec::progress::Progress;
use exec::{Confinement, Launcher, Limits, Program, scratch};
use itertools::Itertools;
use messages::{message, say};

use super::cache;
use super::confined::confined_compiler;
use super::cpp_compiler::{CppCompiler, SYSTEM_CPP_FLAGS};
use crate::files::{digest, entries, executable, short_path};
use crate::problem::ToolFault;

/// Luogu's C++ standard is tried first, since later ones add names such as `size` and `data` to
/// `std`. Tools that were written for other judges may need a later one.
const CPP_STANDARDS: [&str; 3] = ["-std=c++14", "-std=c++17", "-std=c++20"];

/// testlib takes seconds to compile, so the program is kept in the user's cache.
pub fn compile_cpp(source: &Path) -> Result<Program> {
    let place = short_path(source);
    let source = absolute(source)?;
    let compiler = CppCompiler::find()?;
    // One `testlib.h` in `judge-data` serves every problem.
    let folders = source.ancestors().skip(1).take(2).collect_vec();
    let is_header = |file: &PathBuf| file.extension().is_some_and(|end| end == "h" || end == "hpp");
    let files = folders.iter().flat_map(|it| entries(it)).map(|entry| entry.path());
    let headers = files.filter(is_header).sorted().collect_vec();
    let texts = [&source].into_iter().chain(&headers).map(|file| fs::read(file).ok()).collect_vec();
    let name = executable(&format!("checker-{}", digest((&compiler.program.command, texts))));
    let cached = cache::folder().map(|cache| cache.join(name));
    if let Some(cached) = cached.as_ref().filter(|file| file.is_file()) {
        return Ok(tool(cached, compiler.folders));
    }
    let _progress = Progress::start(message!(paste.compiling_cpp).text(), 0);
    let folder = absolute(scratch::folder(&[])?)?;
    let built = folder.join(executable("checker"));
    let includes = folders.iter().flat_map(|folder| [Path::new("-I"), folder]);
    let command =
        compiler.program.with(["-O2"]).with(SYSTEM_CPP_FLAGS).with(compiler.users_flags());
    let mut command = command.with(includes).with([&source, Path::new("-o"), &built]);
    if confine::can_confine().is_ok() {
        let own = vec![source.clone(), folders[0].to_owned()];
        command = confined_compiler(command, &folder, [compiler.readable(), headers, own].concat());
    }
    let has_standard = compiler.users_flags().any(|flag| flag.starts_with("-std="));
    let attempts = if has_standard {
        vec![command]
    } else {
        CPP_STANDARDS.map(|standard| command.with([standard])).into()
    };
    compile_with_any(&attempts, &place)?;
    exec::make_executable(&folder)?;
    // Without a cache, it is only compiled again next time.
    let _ = cached.map(|cached| cache::keep(&built, &cached));
    Ok(tool(&built, compiler.folders))
}

/// The program at `path`, which may load the libraries of its `toolchain`.
fn tool(path: &Path, toolchain: Vec<PathBuf>) -> Program {
    let readable = [toolchain, vec![path.into()]].concat();
    let confinement = Confinement { readable, writable: Vec::new() };
    let confinement = confine::can_confine().is_ok().then_some(confinement);
    Program { confinement, ..Program::new(path) }
}

/// If every attempt fails, the error is that of the first.
fn compile_with_any(attempts: &[Program], place: &str) -> Result<()> {
    let mut launcher = Launcher::start()?;
    let mut failures = Vec::new();
    for command in attempts {
        let outcome = launcher
            .run(command, None, Limits::TOOL)
            .with_context(|| say!(paste.needs_cpp, place))?;
        let Some(fault) = outcome.fault() else { return Ok(()) };
        let is_lacking = |line: &str| line.contains("fatal error") && line.contains("testlib.h");
        if outcome.stderr.lines().any(is_lacking) {
            bail!(say!(paste.needs_testlib, place));
        }
        let fault = ToolFault::from(fault);
        failures.push(say!(paste.cpp_does_not_compile, fault, report = outcome.stderr, place));
    }
    bail!(failures.swap_remove(0))
}
