//! A folder to work in, empty or with a copy of the workspace.

use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Once;

use serde_json::Value;
use tempfile::TempDir;

pub struct Scratch {
    pub root: PathBuf,
    pub temp: PathBuf,
    _folder: TempDir,
}

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn copy(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            copy(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}

/// Builds what most problems need: the harness, and proconio with and without its macros.
const PREPARE: &str = r#"
    rm -rf runner problems judge-data && mkdir problems judge-data
    cp -pR "$0/Cargo.toml" "$0/Cargo.lock" "$0/runner" .
    for p in p199 p1162; do cp -R "$0/problems/$p" problems; cp -R "$0/judge-data/$p" judge-data; done
    printf 'Input\n1\nOutput\n1\n' | "$1" new fast --judge atcoder
    echo '#[proconio::fastout] fn main() { println!("1") }' > problems/fast/src/main.rs
    for p in p199 p1162 fast; do "$1" paste $p; cargo build -p $p; done
    for profile in dev release; do cargo clean --profile $profile -p p199 -p p1162 -p fast; done
    rm -r problems/* judge-data && cp -p "$0/Cargo.toml" "$0/Cargo.lock" ."#;

/// Debug information would make each copy of the template many times as large.
const NO_DEBUG_INFORMATION: [(&str, &str); 1] = [("CARGO_PROFILE_DEV_DEBUG", "0")];

/// A workspace without problems, in which their dependencies are built already. That would otherwise
/// be most of each test's time. The lock is for test runners that start a process for each test.
fn template() -> (fs::File, PathBuf) {
    static PREPARED: Once = Once::new();
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("template");
    fs::create_dir_all(&root).unwrap();
    let lock = fs::File::create(root.with_extension("lock")).unwrap();
    rustix::fs::flock(&lock, rustix::fs::FlockOperation::LockExclusive).unwrap();
    PREPARED.call_once(|| {
        let mut shell = Command::new("sh");
        shell.args(["-ec", PREPARE]).arg(repository()).arg(env!("CARGO_BIN_EXE_judge"));
        shell.current_dir(&root).env_remove("CARGO_TARGET_DIR").envs(NO_DEBUG_INFORMATION);
        Run::of(&mut shell).exits(0);
    });
    (lock, root)
}

impl Scratch {
    pub fn empty() -> Self {
        let folder = TempDir::new().unwrap();
        let root = folder.path().join("my 题目");
        let temp = folder.path().join("temp");
        fs::create_dir(&root).unwrap();
        fs::create_dir(&temp).unwrap();
        Self { root, temp, _folder: folder }
    }

    pub fn workspace(problems: &[&str]) -> Self {
        let scratch = Self::empty();
        let (_lock, template) = template();
        Run::of(Command::new("cp").arg("-pR").arg(template.join(".")).arg(&scratch.root)).exits(0);
        for path in
            problems.iter().flat_map(|p| [format!("problems/{p}"), format!("judge-data/{p}")])
        {
            copy(&repository().join(&path), &scratch.root.join(&path));
        }
        scratch
    }

    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.root.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} has no {old:?}:\n{text}");
        self.write(path, text.replacen(old, new, 1));
    }

    pub fn case(&self, path: &str, input: impl AsRef<[u8]>, answer: impl AsRef<[u8]>) {
        self.write(&format!("{path}.in"), input);
        self.write(&format!("{path}.out"), answer);
    }

    /// A crate with only a `main.rs`, and no harness.
    pub fn plain_problem(&self, name: &str, main: &str) {
        let dependencies = "itertools.workspace = true\nproconio.workspace = true";
        let package = format!("name = \"{name}\"\nedition = \"2024\"");
        let manifest = format!("[package]\n{package}\n[dependencies]\n{dependencies}\n");
        self.write(&format!("problems/{name}/Cargo.toml"), manifest);
        self.write(&format!("problems/{name}/src/main.rs"), main);
    }

    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).env("TMPDIR", &self.temp).stdin(Stdio::null());
        command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command.envs(NO_DEBUG_INFORMATION).env("JUDGE_LANG", "en");
        // No test may reach a real site.
        for variable in ["JUDGE_LEETCODE_URL", "JUDGE_LUOGU_URL", "JUDGE_ATCODER_URL"] {
            command.env(variable, "unreachable://mock");
        }
        for variable in ["CARGO_TARGET_DIR", "NO_COLOR", "CLICOLOR_FORCE", "COLUMNS"] {
            command.env_remove(variable);
        }
        command
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_judge"));
        command.args(shlex::split(arguments).unwrap());
        command
    }

    pub fn judge(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    pub fn judge_with(&self, arguments: &str, stdin: impl AsRef<[u8]>) -> Run {
        Run::fed(&mut self.command(arguments), stdin.as_ref())
    }

    pub fn shell(&self, script: &str) -> Run {
        Run::of(self.program("sh").args(["-c", script]).env("JUDGE", env!("CARGO_BIN_EXE_judge")))
    }
}

impl Run {
    pub fn fed(command: &mut Command, stdin: &[u8]) -> Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(stdin).and_then(|()| file.rewind()).unwrap();
        Self::of(command.stdin(file))
    }

    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let code = output.status.code().unwrap_or(-1);
        Self { code, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn says(self, text: &str) -> Self {
        let found = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(found, "no {text:?} in\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn lacks(self, text: &str) -> Self {
        let found = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(!found, "{text:?} in\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }

    /// One field of every result in a JSON report.
    #[track_caller]
    pub fn column(&self, field: &str) -> Vec<Value> {
        self.json()["results"]
            .as_array()
            .unwrap()
            .iter()
            .map(|result| result[field].clone())
            .collect()
    }
}

/// Ends the process even if the test fails.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
