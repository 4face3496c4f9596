//! One problem: its crate, its settings and its approaches.

pub mod addons;
mod approaches;
mod archive;
pub mod cases;
mod config;
mod keys;
mod kind;
pub mod legacy;
pub mod local;
pub mod members;
mod mode;
mod oracle;
mod own_cases;
mod programs;
mod role;
pub mod scored;
pub mod signature;
pub mod sites;
mod terms;
pub mod test_data;
pub mod testlib;
mod verdict;
mod wording;
mod workspace;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, bail};
use exec::Program;
use messages::{message, say};
use notation::apis::{APIS, Api};
use notation::{Signature, Type};
use toml_edit::DocumentMut;

use crate::files::{files_below, is_rust, read_text, read_toml};
use crate::text::listing;
pub use crate::text::unknown;
pub use archive::Archive;
pub use case_files::{Case, CaseFile};
pub use config::{CONFIG_FILE, Config, EXACT_FORMAT};
pub use kind::{Entry, Kind, MAIN};
pub use mode::Mode;
pub use oracle::Identity;
pub use programs::asked_checker;
pub use role::Role;
pub use sites::Site;
pub use terms::{Terms, TermsByCase};
pub use verdict::{ToolFault, Verdict};
pub use wording::{Direction, FirstIndex, Wording};
pub use workspace::Workspace;

/// An approach of this name is the default oracle, and is not worth timing.
pub const BRUTE: &str = "brute";

pub struct Problem {
    pub workspace: Workspace,
    pub name: String,
    pub folder: PathBuf,
    pub data_folder: PathBuf,
    pub manifest: DocumentMut,
    pub config: Config,
    pub entry: Entry,
    signature: OnceLock<Option<Signature>>,
}

impl Workspace {
    /// The problem that is named, or whose folder is the current one, or the only one there is.
    pub fn chosen_problem(&self, typed: Option<&str>) -> Result<Arc<Problem>> {
        let names = match typed.map(String::from).or_else(|| self.current_problem()) {
            Some(typed) => self.find_problems(&typed)?,
            None => self.problem_names()?,
        };
        match (&names[..], typed) {
            ([name], _) => Problem::load(self, name).map(Arc::new),
            (_, Some(contest)) => {
                bail!(say!(problem.is_a_contest, contest, names = listing(&names)))
            }
            (_, None) => bail!(say!(problem.name_a_problem)),
        }
    }

    pub fn problem(&self, name: &str) -> Result<Arc<Problem>> {
        self.chosen_problem(Some(name))
    }
}

impl Problem {
    fn load(workspace: &Workspace, name: &str) -> Result<Self> {
        let folder = workspace.crate_folder(name);
        let data_folder = workspace.data_folder(name);
        let config = Config::load(&data_folder)?;
        let manifest = read_toml(&folder.join("Cargo.toml"), str::parse)?;
        // If `main.rs` cannot be read, the compiler reports that later.
        let entry = read_text(&folder.join("src/main.rs")).ok().and_then(|main| Entry::find(&main));
        if let Some(Entry { approaches, .. }) = &entry
            && let Some(name) =
                config.expect.keys().chain(&config.oracle).find(|name| !approaches.contains(name))
        {
            let key = if config.expect.contains_key(name) { name } else { "oracle" };
            let cause = unknown(message!(problem.approach), name, approaches).to_string();
            return Err(Config::blame(&data_folder, key, &cause));
        }
        let name = name.to_owned();
        let entry = entry.unwrap_or_default();
        let workspace = workspace.clone();
        let signature = OnceLock::new();
        let problem =
            Self { workspace, name, folder, data_folder, manifest, config, entry, signature };
        let blame = |key, cause: String| Config::blame(&problem.data_folder, key, &cause);
        problem.starter().map_err(|cause| blame("signature", cause.to_string()))?;
        if let Some((key, _)) = problem.config.files().next().filter(|_| problem.is_leetcode()) {
            return Err(blame(key, say!(problem.leetcode_has_no_files)));
        }
        Ok(problem)
    }

    pub fn manifest_value(&self, table: &str, key: &str) -> Option<&toml_edit::Item> {
        self.manifest.get(table)?.get(key)
    }

    pub fn package(&self) -> &str {
        self.manifest_value("package", "name").and_then(|it| it.as_str()).unwrap_or(&self.name)
    }

    pub fn is_leetcode(&self) -> bool {
        self.entry.kind == Kind::LeetCode
    }

    pub fn site(&self) -> &'static Site {
        let usual = if self.is_leetcode() { sites::LEETCODE } else { sites::STRICTEST };
        self.config.judge.unwrap_or(usual)
    }

    /// Whether a stdin problem's cases are known to need no `judge upgrade`.
    pub fn has_exact_cases(&self) -> bool {
        self.config.format >= Some(EXACT_FORMAT)
    }

    /// Every Rust file in `src`, with its text.
    pub fn source_files(&self) -> Vec<(PathBuf, String)> {
        let files = files_below(&self.folder.join("src"), |_| false).into_iter();
        let with_text = |file: PathBuf| read_text(&file).ok().map(|text| (file, text));
        files.filter(|file| is_rust(file)).filter_map(with_text).collect()
    }

    pub fn sources(&self) -> String {
        self.source_files().into_iter().map(|(_, text)| text).collect()
    }

    /// The approach called `name`, or the default.
    pub fn approach(&self, name: Option<&str>) -> Result<&str> {
        let approaches = &self.entry.approaches;
        let name = name.unwrap_or(&approaches[0]);
        let found = approaches.iter().find(|approach| *approach == name).map(String::as_str);
        found.ok_or_else(|| {
            unknown(message!(problem.approach), name, approaches).context(self.name.clone())
        })
    }

    /// The approaches that are not wrong on purpose.
    pub fn correct_approaches(&self) -> impl Iterator<Item = &str> {
        let approaches = self.entry.approaches.iter();
        approaches.filter(|name| !self.config.expect.contains_key(*name)).map(String::as_str)
    }

    /// The approach whose answers `judge stress` trusts.
    pub fn oracle(&self) -> Option<&str> {
        let brute = || self.correct_approaches().find(|name| *name == BRUTE);
        self.config.oracle.as_deref().or_else(brute)
    }

    /// The argument that makes the binary run `approach`. A plain program takes none.
    pub fn selector<'a>(&self, approach: &'a str) -> Option<&'a str> {
        self.entry.list.is_some().then_some(approach)
    }

    pub fn program(&self, solver: &Program, approach: &str) -> Program {
        solver.with(self.selector(approach))
    }

    /// The hidden API that the harness call names.
    pub fn api(&self) -> Option<&'static Api> {
        if !self.is_leetcode() {
            return None;
        }
        let (_, name) = self.entry.head.rsplit_once(") , api : ")?;
        APIS.iter().find(|api| api.name == name)
    }

    /// The page's text, which `judge new` keeps if it has one.
    pub fn statement_file(&self) -> PathBuf {
        self.folder.join("statement.md")
    }

    pub fn source_file(&self, module: &str) -> PathBuf {
        module_file(&self.folder.join("src"), module)
    }

    /// Known for a LeetCode problem whose default approach can be parsed.
    pub fn signature(&self) -> Option<&Signature> {
        let read = || {
            if let Some(api) = self.api() {
                return Some(api.signature());
            }
            let source = read_text(&self.source_file(&self.entry.approaches[0])).ok()?;
            signature::of_call(&self.entry.head, &source)
        };
        if self.is_leetcode() { self.signature.get_or_init(read).as_ref() } else { None }
    }

    pub fn takes_a_tree(&self) -> bool {
        let inputs = self.signature().map(Signature::inputs).unwrap_or_default();
        inputs.iter().any(|input| input.kind == Type::Tree)
    }
}

/// The file of `mod name;`, declared by a module whose children are in `folder`.
pub fn module_file(folder: &Path, name: &str) -> PathBuf {
    let nested = folder.join(name).join("mod.rs");
    if nested.is_file() { nested } else { folder.join(format!("{name}.rs")) }
}
