//! Compiles a testlib checker or interactor with the system's C++ compiler.
//!
//! It may have come with downloaded data, so it is compiled and run confined where the system can.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf, absolute};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use exec::progress::Progress;
use exec::{Confinement, Launcher, Limits, Program, scratch};
use itertools::Itertools;
use messages::{message, say};

use super::confined::{confined_compiler, cpp_folders, installed};
use crate::files::{executable, short_path};
use crate::problem::ToolFault;

/// Luogu's C++ standard is tried first, since later ones add names such as `size` and `data` to
/// `std`. Tools that were written for other judges may need a later one.
const CPP_STANDARDS: [&str; 3] = ["-std=c++14", "-std=c++17", "-std=c++20"];

/// A command, which may have flags.
pub fn cpp_compiler() -> String {
    env::var("CXX").unwrap_or("c++".into())
}

/// On Windows: 256 MiB of stack, for which a 32-bit MinGW has room too, no need of MinGW's own
/// libraries, and a testlib that takes LF.
pub const SYSTEM_CPP_FLAGS: &[&str] =
    if cfg!(windows) { &["-Wl,--stack,268435456", "-static", "-DFOR_LINUX"] } else { &[] };

/// The flags of `CXX` that the runner's might undo. They are given again after those, and so win.
pub fn users_cpp_flags(compiler: &Program) -> Vec<String> {
    let words = compiler.command.iter().filter_map(|word| word.to_str());
    let has_value = |word: &str, flag: &str| word.starts_with(flag) && word != flag;
    let is_setting = |word: &&str| {
        word.starts_with("-O")
            || ["-std=", "--std=", "-f", "-D", "-U"].iter().any(|flag| has_value(word, flag))
    };
    words.filter(is_setting).map(String::from).collect()
}

/// The folders of headers that `CXX` names, which a confined compiler must be able to read.
pub fn users_header_folders(compiler: &Program) -> Vec<PathBuf> {
    let words = compiler.command.iter().filter_map(|word| word.to_str());
    let folders = words.tuple_windows().filter_map(|(before, word)| match before {
        "-I" | "-isystem" => Some(word),
        _ => word.strip_prefix("-I"),
    });
    folders.map(PathBuf::from).filter(|folder| folder.is_absolute()).collect()
}

/// testlib takes seconds to compile, so the program is kept in the user's cache.
pub fn compile_cpp(source: &Path) -> Result<Program> {
    let place = short_path(source);
    let source = absolute(source)?;
    let compiler = cpp_compiler();
    // One `testlib.h` in `judge-data` serves every problem.
    let folders = source.ancestors().skip(1).take(2).collect_vec();
    let headers = headers(&folders);
    let name = executable(&format!("checker-{:016x}", stamp(&compiler, &source, &headers)));
    let cached = cache_folder().map(|cache| cache.join(name));
    let mut compiler = Program::parse(&compiler)?;
    let mut toolchain = Vec::new();
    if let Some(path) = installed(Path::new(&compiler.command[0])) {
        toolchain = cpp_folders(&path);
        compiler.command[0] = path.into();
    }
    if let Some(cached) = cached.as_ref().filter(|file| file.is_file()) {
        return Ok(tool(cached, toolchain));
    }
    let _progress = Progress::start(message!(paste.compiling_cpp).text(), 0);
    let folder = absolute(scratch::folder(&[])?)?;
    let built = folder.join(executable("checker"));
    let includes = folders.iter().flat_map(|folder| [Path::new("-I"), folder]);
    if confine::can_confine().is_ok() {
        let own = [source.clone(), folders[0].to_owned()];
        let readable = [&toolchain[..], &headers, &own, &users_header_folders(&compiler)].concat();
        compiler = confined_compiler(compiler, &folder, readable);
    }
    let optimising = compiler.with(["-O2"]).with(SYSTEM_CPP_FLAGS).with(users_cpp_flags(&compiler));
    let command = optimising.with(includes).with([&source, Path::new("-o"), &built]);
    let has_standard =
        compiler.command.iter().any(|word| word.to_string_lossy().starts_with("-std="));
    let attempts = if has_standard {
        vec![command]
    } else {
        CPP_STANDARDS.map(|standard| command.with([standard])).into()
    };
    compile_with_any(&attempts, &place)?;
    exec::make_executable(&folder)?;
    // Without a cache, it is only compiled again next time.
    let _ = cached.map(|cached| keep(&built, &cached));
    Ok(tool(&built, toolchain))
}

/// The program at `path`, which may load the libraries of its `toolchain`.
fn tool(path: &Path, toolchain: Vec<PathBuf>) -> Program {
    let readable = [toolchain, vec![path.into()]].concat();
    let confinement = Confinement { readable, writable: Vec::new() };
    Program {
        confinement: confine::can_confine().is_ok().then_some(confinement),
        ..Program::new(path)
    }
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
        failures.push(say!(
            paste.cpp_does_not_compile,
            fault = ToolFault::from(fault),
            report = outcome.stderr,
            place
        ));
    }
    bail!(failures.swap_remove(0))
}

fn cache_folder() -> Option<PathBuf> {
    let named = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|it| it.is_absolute());
    let usual = if cfg!(windows) {
        env::var_os("LOCALAPPDATA").map(PathBuf::from)
    } else {
        env::home_dir().map(|home| home.join(".cache"))
    };
    Some(named.or(usual)?.join("judge"))
}

/// A folder of the cache, which exists. Where there can be no cache, it lasts only for this run.
pub fn cache_part(name: &str) -> Result<PathBuf> {
    match cache_folder().map(|cache| cache.join(name)) {
        Some(part) if fs::create_dir_all(&part).is_ok() => Ok(part),
        _ => Ok(scratch::folder(&[])?),
    }
}

fn headers(folders: &[&Path]) -> Vec<PathBuf> {
    let files = folders.iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
    let headers =
        files.filter(|file| file.extension().is_some_and(|end| end == "h" || end == "hpp"));
    headers.sorted().collect()
}

/// Covers the source, and the headers that it may include.
fn stamp(compiler: &str, source: &Path, headers: &[PathBuf]) -> u64 {
    let mut hasher = DefaultHasher::new();
    (compiler, fs::read(source).ok()).hash(&mut hasher);
    for header in headers {
        fs::read(header).ok().hash(&mut hasher);
    }
    hasher.finish()
}

/// Copies under a temporary name and then renames, so that no other run finds a partial file.
fn keep(built: &Path, cached: &Path) -> std::io::Result<()> {
    let cache = cached.parent().unwrap_or(cached);
    fs::create_dir_all(cache)?;
    scratch::Staging::remove_leftovers(cache);
    let staging = scratch::Staging::new(cache)?;
    let staged = staging.path().join("checker");
    fs::copy(built, &staged)?;
    fs::rename(staged, cached)
}
