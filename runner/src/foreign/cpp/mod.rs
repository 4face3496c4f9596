//! Runs a solution in C++.
//!
//! The standard headers and the driver are compiled once, into a folder that a solution's compiler
//! only reads.

mod dialect;
mod headers;
mod source;
mod toolchain;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use exec::Program;
use notation::Signature;

use super::{Job, Lag, Trust, Unusable};
use toolchain::Toolchain;

use crate::files::{entries, executable};

const FIXED_FILES: [(&str, &str); 8] = [
    ("dialect.hpp", include_str!("dialect.hpp")),
    ("call.hpp", include_str!("call.hpp")),
    ("driver.cpp", include_str!("driver.cpp")),
    ("driver.hpp", include_str!("driver.hpp")),
    ("traps.cpp", include_str!("traps.cpp")),
    ("checked/bits/stl_bvector.h", include_str!("bit_vector.hpp")),
    ("fallback/bits/stdc++.h", include_str!("standard.hpp")),
    ("all.hpp", "#include <bits/stdc++.h>\n"),
];

const SOURCE: &str = "solution.cpp";
const PROGRAM: &str = "oracle";

/// One way to compile a solution.
#[derive(Hash)]
struct Attempt<'a> {
    standard: &'a str,
    source: String,
}

pub fn program(job: &Job<'_>) -> Result<Program> {
    let toolchain = Toolchain::find()?;
    let standard = job.problem.site().cpp_standard;
    let standards = toolchain.standards(standard);
    let folder = match job.signature {
        Some(signature) => class(job, &toolchain, standards[0], signature),
        None => whole_program(job, &toolchain, &standards),
    };
    let folder = folder.map_err(|error| Lag::explain(toolchain.lag(standard), error))?;
    let readable = [&toolchain.folders[..], std::slice::from_ref(&folder)].concat();
    Ok(job.confined(Program::new(folder.join(executable(PROGRAM))), &readable))
}

fn class(
    job: &Job<'_>,
    toolchain: &Toolchain,
    standard: &str,
    signature: &Signature,
) -> Result<PathBuf> {
    let mut flags = vec!["-O1"];
    flags.extend(cfg!(unix).then_some("-pthread"));
    let mut steps = vec![vec![standard, "-c", "driver.cpp"], vec![standard, "-c", "traps.cpp"]];
    if toolchain.is_gcc {
        // Otherwise a constructor may undo the zeros that its object starts with.
        flags.push("-fno-lifetime-dse");
        steps.push(vec![standard, "driver.hpp", "-o", "driver.hpp.gch"]);
    }
    let compiler = toolchain.compiler(flags);
    let fixed = fixed_part(job, toolchain, &compiler, &steps)?;
    let compiler = compiler.with(["-include"]).with([fixed.join("driver.hpp")]);

    let mut attempts = Vec::new();
    for code in dialect::variants(job.code) {
        attempts.push(Attempt { standard, source: source::class(&code, job.file, signature)? });
    }
    compile(job, toolchain, &compiler.with([fixed.join("driver.o")]), &fixed, &attempts)
}

fn whole_program(job: &Job<'_>, toolchain: &Toolchain, standards: &[&str]) -> Result<PathBuf> {
    let mut flags = vec!["-O2".to_owned()];
    flags.extend(job.problem.site().cpp_macros.iter().map(|name| format!("-D{name}")));
    let mut compiler = toolchain.compiler(flags);
    let mut steps = vec![vec![standards[0], "-c", "traps.cpp"]];
    if toolchain.is_gcc && job.code.contains("bits/stdc++.h") {
        steps.push(vec![standards[0], "all.hpp", "-o", "precompiled/bits/stdc++.h.gch"]);
    }
    let fixed = fixed_part(job, toolchain, &compiler, &steps)?;
    compiler = compiler.with(["-I"]).with([fixed.join("precompiled")]);
    if cfg!(target_os = "macos") {
        // There a limit cannot raise the stack beyond 64 MB.
        compiler = compiler.with(["-Wl,-stack_size,0x20000000"]);
    }
    let source = source::whole_program(job.code, job.file);
    let attempts = standards.iter().map(|standard| Attempt { standard, source: source.clone() });
    compile(job, toolchain, &compiler, &fixed, &Vec::from_iter(attempts))
}

fn fixed_part(
    job: &Job<'_>,
    toolchain: &Toolchain,
    compiler: &Program,
    steps: &[Vec<&str>],
) -> Result<PathBuf> {
    job.fixed_part(FIXED_FILES, (&toolchain.version, &compiler.command, steps), |job, folder| {
        fs::create_dir_all(folder.join("precompiled/bits"))?;
        let compiler = compiler.with(["-I", "checked", "-idirafter", "fallback"]);
        steps.iter().try_for_each(|step| job.compile(compiler.with(step), folder, &[]))
    })
}

/// The headers beside the user's own file, such as testlib.h, with their text.
fn own_headers(job: &Job<'_>) -> BTreeMap<PathBuf, Vec<u8>> {
    let folder = job.file.parent().filter(|_| job.trust == Trust::Own);
    let endings = ["h", "hh", "hpp", "inc"];
    let is_header = |file: &PathBuf| endings.iter().any(|it| file.extension() == Some(it.as_ref()));
    let headers = folder.into_iter().flat_map(entries).map(|it| it.path()).filter(is_header);
    headers.filter_map(|file| fs::read(&file).ok().map(|text| (file, text))).collect()
}

/// If every attempt fails, the shortest message is the most likely to be about a real mistake.
fn compile(
    job: &Job<'_>,
    toolchain: &Toolchain,
    compiler: &Program,
    fixed: &Path,
    attempts: &[Attempt<'_>],
) -> Result<PathBuf> {
    let headers = own_headers(job);
    job.cached((&compiler.command, attempts, &headers), |folder| {
        let beside = job.file.parent().filter(|_| !headers.is_empty());
        let compiler =
            compiler.with(beside.into_iter().flat_map(|it| [Path::new("-idirafter"), it]));
        let compiler = compiler.with(["-idirafter"]).with([fixed.join("fallback")]);
        let compiler = compiler.with(["-I"]).with([fixed.join("checked"), fixed.join("traps.o")]);
        let readable = [&toolchain.folders[..], &[fixed.to_owned()]].concat();
        let mut messages = Vec::new();
        for Attempt { standard, source } in attempts {
            fs::write(folder.join(SOURCE), source)?;
            let command = compiler.with([*standard, SOURCE, "-o", &executable(PROGRAM)]);
            let Err(error) = job.compile(command, folder, &readable) else {
                return Ok(fs::remove_file(folder.join(SOURCE))?);
            };
            let message = Unusable::compiler_message(error)?;
            // No other attempt would find it.
            if let Some(lack) = headers::missing(&message) {
                bail!(lack);
            }
            messages.push(message);
        }
        let shortest = messages.into_iter().min_by_key(|message| message.lines().count());
        bail!(Unusable::DoesNotCompile(shortest.unwrap_or_default()))
    })
}
