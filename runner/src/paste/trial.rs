//! Compiles a paste as its judge would: with bare rustc, and that judge's flags and crates.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::compiler::Compiler;
use super::stand_ins;
use crate::cargo::{self, Build};
use crate::cleanup::scratch_folder;
use crate::process::{End, Invocation, Launcher, Limits};
use crate::source::tokens::used_modules;
use crate::suite::Subject;
use crate::terminal::{NOTABLE, tell};
use crate::workspace::config::Site;
use crate::workspace::{Problem, Workspace};

const LEETCODE_CRATES: [&str; 3] = ["itertools@0.14", "rand@0.8", "regex@1"];
const ATCODER_CRATES: [&str; 2] = ["itertools@0.14", "proconio@0.5"];
/// The wrapper reads and prints with the harness, under a name that no solution would use.
const DRIVER: &str = "__judge_driver";

pub struct Trial<'a> {
    workspace: &'a Workspace,
    compiler: Compiler,
    /// Crates must be built by the compiler that links them, so each has its own target folder.
    target_folder: PathBuf,
}

impl<'a> Trial<'a> {
    pub fn prepare(workspace: &'a Workspace) -> Result<Self> {
        let compiler = Compiler::find(&workspace.root)?;
        compiler.caveat().inspect(|caveat| tell(NOTABLE, "note:", caveat));
        let target_folder = cargo::target_folder(workspace)?.join("paste").join(&compiler.version);
        Ok(Self { workspace, compiler, target_folder })
    }

    /// The paste of `approach`, ready to be judged. One that could not be put together is CE.
    pub fn subject(
        &self,
        launcher: &mut Launcher,
        problem: &Problem,
        approach: &str,
        paste: &Result<String>,
    ) -> Result<Subject> {
        let program = match paste {
            Ok(text) => self.compile(launcher, problem, text)?,
            Err(error) => Err(format!("{error:#}")),
        };
        let program = program.map(|binary| vec![binary.into()]);
        Ok(Subject { program, ..Subject::approach(problem, approach, &Err(String::new())) })
    }

    fn compile(
        &self,
        launcher: &mut Launcher,
        problem: &Problem,
        text: &str,
    ) -> Result<cargo::Built> {
        let source = if problem.is_leetcode() { wrapped(problem, text) } else { text.to_owned() };
        let folder = scratch_folder(&[("paste.rs", &source)])?;
        let mut command: Vec<OsString> = vec![
            "env".into(),
            format!("CARGO_PKG_NAME={}", problem.package()).into(),
            self.compiler.path.clone().into(),
        ];
        command.extend(["paste.rs", "-o", "paste", "-Awarnings"].map(Into::into));
        command.extend(flags(problem).map(Into::into));
        command.extend(self.crate_flags(problem, text)?);
        let invocation = Invocation {
            command: &command,
            stdin: None,
            folder: Some(&folder),
            limits: Limits::TOOL,
        };
        let (outcome, _) = launcher.run(&invocation)?;
        Ok(match outcome.end {
            End::Exited(0) => Ok(folder.join("paste")),
            End::Exited(_) => Err(outcome.stderr + stand_ins::hint(text).unwrap_or_default()),
            end => Err(format!("the compiler was stopped: {end:?}")),
        })
    }

    fn crate_flags(&self, problem: &Problem, text: &str) -> Result<Vec<OsString>> {
        let used = used_modules(text);
        let is_used = |spec: &&str| used.contains(package_of(spec));
        let mut specs: Vec<&str> = match problem.site() {
            Site::LeetCode => LEETCODE_CRATES.into_iter().filter(is_used).collect(),
            Site::AtCoder => {
                ATCODER_CRATES.into_iter().filter(is_used).chain(other_crates(problem)).collect()
            }
            Site::Luogu | Site::Codeforces => Vec::new(),
        };
        specs.extend(problem.is_leetcode().then_some("harness"));
        let mut search_path = OsString::from("dependency=");
        search_path.push(self.target_folder.join("release/deps"));
        let mut flags = vec!["-L".into(), search_path];
        for spec in specs {
            let library = self.build_crate(problem, spec);
            let library =
                library.with_context(|| format!("cannot build {spec}, which the judge has"))?;
            flags.extend(["--extern".into(), library]);
        }
        Ok(flags)
    }

    /// Gives `NAME=FILE`.
    fn build_crate(&self, problem: &Problem, spec: &str) -> Result<OsString> {
        let mut cargo = cargo::command(self.workspace);
        cargo.env("RUSTC", &self.compiler.path).env("CARGO_TARGET_DIR", &self.target_folder);
        let mut arguments = vec!["--release", "--lib", "--package", spec];
        // Named alone, a crate is sought in the whole workspace, and cargo downloads what only
        // tests need. Beside the problem, it is sought among the problem's own.
        if problem.manifest_value("dependencies", package_of(spec)).is_some() {
            arguments.extend(["--package", problem.package()]);
        }
        let build = Build::run(cargo, arguments)?;
        let (name, path) = build.library(package_of(spec))?;
        let mut library = OsString::from(if name == "harness" { DRIVER } else { name });
        library.extend(["=".as_ref(), path.as_os_str()]);
        Ok(library)
    }
}

fn package_of(spec: &str) -> &str {
    spec.split('@').next().unwrap_or(spec)
}

/// AtCoder has many more crates, so it is trusted to have what the problem takes from the registry.
fn other_crates(problem: &Problem) -> impl Iterator<Item = &str> {
    let dependencies = problem.manifest.get("dependencies").and_then(toml::Value::as_table);
    let published = dependencies.into_iter().flatten().filter(|(name, source)| {
        let is_known = ATCODER_CRATES.iter().any(|spec| package_of(spec) == *name);
        !is_known && *name != "harness" && source.get("path").or(source.get("git")).is_none()
    });
    published.map(|(name, _)| name.as_str())
}

fn flags(problem: &Problem) -> [&'static str; 2] {
    let edition = problem.manifest_value("package", "edition").and_then(toml::Value::as_str);
    match problem.site() {
        Site::LeetCode | Site::Luogu => ["--edition=2024", "-Copt-level=2"],
        Site::Codeforces if edition == Some("2021") => ["--edition=2021", "-O"],
        Site::Codeforces | Site::AtCoder => ["--edition=2024", "-O"],
    }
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
