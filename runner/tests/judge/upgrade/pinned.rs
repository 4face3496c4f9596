//! The files in runner/tests/releases, and the commits that wrote them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

use crate::scratch::{Run, Scratch, repository};

pub struct Release {
    number: u32,
    commit: &'static str,
}

pub const FIRST: Release = Release { number: 1, commit: "3df1b0b" };
pub const SECOND: Release = Release { number: 2, commit: "eaeb887" };

impl Release {
    pub fn path(&self, path: &str) -> PathBuf {
        repository().join(format!("runner/tests/releases/{}", self.number)).join(path)
    }

    /// Copies a pinned file or folder to the same place in `scratch`.
    pub fn copy(&self, scratch: &Scratch, path: impl AsRef<Path>) {
        let path = path.as_ref();
        let source = self.path("").join(path);
        if source.is_dir() {
            for entry in source.read_dir().unwrap() {
                self.copy(scratch, path.join(entry.unwrap().file_name()));
            }
        } else {
            let target = path.to_str().unwrap().replace("Cargo.toml.txt", "Cargo.toml");
            scratch.write(&target, fs::read(source).unwrap());
        }
    }

    pub fn with_problems(&self, scratch: Scratch) -> Scratch {
        self.copy(&scratch, "problems");
        self.copy(&scratch, "judge-data");
        scratch
    }

    /// These paths of the release's commit, or all of it. It needs the git history.
    pub fn checkout(&self, paths: &[&str]) -> Scratch {
        let scratch = Scratch::empty();
        let mut git = Command::new("git");
        git.current_dir(repository()).args(["archive", self.commit, "--output"]);
        Run::of(git.arg(scratch.root.join("release.tar")).args(paths)).exits(0);
        scratch.shell("tar -xf release.tar && rm release.tar").exits(0);
        scratch
    }

    pub fn recorded_verdicts(&self) -> Vec<String> {
        fs::read_to_string(self.path("verdicts.txt")).unwrap().lines().map(String::from).collect()
    }
}

/// The results of a JSON report, as the lines of verdicts.txt.
pub fn verdicts(report: &Value) -> Vec<String> {
    let line = |result: &Value| {
        ["problem", "approach", "case", "verdict"]
            .map(|key| result[key].as_str().unwrap())
            .join(" ")
    };
    let mut lines: Vec<String> = report["results"].as_array().unwrap().iter().map(line).collect();
    lines.sort();
    lines
}
