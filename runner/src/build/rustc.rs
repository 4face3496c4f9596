//! Compiles a paste as its judge would: with bare rustc, and that judge's flags and crates.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::Built;
use super::cargo::{self, Messages};
use super::compiler::Compiler;
use crate::exec::{End, Launcher, Limits, Program};
use crate::files::scratch;
use crate::problem::{Problem, Workspace};
use crate::rust_source::tokens::used_modules;

/// The wrapper reads and prints with the harness, under a name that no solution would use.
const DRIVER: &str = "__judge_driver";

pub struct Rustc {
    pub compiler: Compiler,
    /// Crates must be built by the compiler that links them, so each has its own target folder.
    target_folder: PathBuf,
}

impl Rustc {
    pub fn find(workspace: &Workspace) -> Result<Self> {
        let compiler = Compiler::find(&workspace.root)?;
        let target_folder = cargo::target_folder(workspace)?.join("paste").join(&compiler.version);
        Ok(Self { compiler, target_folder })
    }

    pub fn compile(&self, launcher: &mut Launcher, problem: &Problem, text: &str) -> Result<Built> {
        let source = if problem.is_leetcode() { wrapped(problem, text) } else { text.to_owned() };
        let folder = scratch::folder(&[("paste.rs", &source)])?;
        let site = problem.site();
        let own = problem.manifest_value("package", "edition").and_then(|edition| edition.as_str());
        let edition = own.filter(|own| site.editions.contains(own)).unwrap_or(site.editions[0]);
        let flags = ["paste.rs", "-opaste", "-Awarnings", "--edition", edition, site.optimisation];
        let rustc = Program::new(&self.compiler.path).with(flags).in_folder(&folder);
        let mut rustc = rustc.with(self.crate_flags(problem, text)?);
        rustc.variables.push(("CARGO_PKG_NAME".into(), problem.package().into()));
        let outcome = launcher.run(&rustc, None, Limits::TOOL)?;
        Ok(match (outcome.fault(), outcome.end) {
            (None, _) => Ok(Program::new(folder.join("paste"))),
            (_, End::Exited(1..)) => Err(outcome.stderr),
            (Some(fault), _) => Err(format!("the compiler was stopped: {}", fault.reason)),
        })
    }

    fn crate_flags(&self, problem: &Problem, text: &str) -> Result<Vec<OsString>> {
        let used = used_modules(text);
        let listed = problem.site().crates.iter().filter(|(name, _)| used.contains(*name));
        let mut specs: Vec<String> =
            listed.map(|(name, version)| format!("{name}@{version}")).collect();
        specs.extend(
            other_crates(problem).chain(problem.is_leetcode().then_some("harness")).map(Into::into),
        );
        let mut search_path = OsString::from("dependency=");
        search_path.push(self.target_folder.join("release/deps"));
        let mut flags = vec!["-L".into(), search_path];
        for spec in specs {
            let library = self.build_crate(problem, &spec);
            let library =
                library.with_context(|| format!("cannot build {spec}, which the judge has"))?;
            flags.extend(["--extern".into(), library]);
        }
        Ok(flags)
    }

    /// Gives `NAME=FILE`.
    fn build_crate(&self, problem: &Problem, spec: &str) -> Result<OsString> {
        let package = spec.split('@').next().unwrap_or(spec);
        let mut cargo = cargo::command(&problem.workspace);
        cargo.env("RUSTC", &self.compiler.path).env("CARGO_TARGET_DIR", &self.target_folder);
        let mut arguments = vec!["--release", "--lib", "--package", spec];
        // Named alone, a crate is sought in the whole workspace, and cargo downloads what only
        // tests need. Beside the problem, it is sought among the problem's own.
        if problem.manifest_value("dependencies", package).is_some() {
            arguments.extend(["--package", problem.package()]);
        }
        let messages = Messages::of_build(cargo, &arguments)?;
        let (name, path) = messages.library(package)?;
        let mut library = OsString::from(if name == "harness" { DRIVER } else { name });
        library.extend(["=".as_ref(), path.as_os_str()]);
        Ok(library)
    }
}

/// The problem's crates from the registry that the judge has, though its row does not list them.
fn other_crates(problem: &Problem) -> impl Iterator<Item = &str> {
    let site = problem.site();
    let dependencies = problem.manifest.get("dependencies").and_then(|table| table.as_table_like());
    let published =
        dependencies.into_iter().flat_map(|table| table.iter()).filter(|(name, source)| {
            let is_listed = site.crates.iter().any(|(listed, _)| listed == name);
            let is_local = *name == "harness" || source.get("path").or(source.get("git")).is_some();
            site.has_other_crates && !is_listed && !is_local
        });
    published.map(|(name, _)| name)
}

/// `text` between what LeetCode defines. The preamble shares line 1, so line numbers stay true.
fn wrapped(problem: &Problem, text: &str) -> String {
    let head = &problem.entry.head;
    format!(
        "use std as _; {text}\n\
         {DRIVER}::leetcode! {{ {head}, approaches: [self] }}\n\
         crate::__approach!();\n"
    )
}
