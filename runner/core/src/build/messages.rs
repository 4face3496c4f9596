//! What cargo says during a build.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Output;

use anyhow::{Context, Result};
use messages::say;
use serde_json::Value;

use super::machine::MachineFault;
use crate::problem::Problem;

pub struct Message {
    pub package_id: String,
    pub manifest_path: Option<PathBuf>,
    pub target: Option<CargoTarget>,
    pub features: Vec<String>,
    executable: Option<PathBuf>,
    pub filenames: Vec<PathBuf>,
    fresh: bool,
    /// The compiler's words, if this is one of its errors.
    error: Option<String>,
}

pub struct CargoTarget {
    pub name: String,
    pub src_path: PathBuf,
    pub kind: Vec<String>,
    pub edition: String,
}

pub struct Messages {
    pub messages: Vec<Message>,
    pub stderr: String,
}

impl Messages {
    pub fn read(output: &Output) -> Self {
        let lines = output.stdout.split(|&byte| byte == b'\n');
        let messages = lines.filter_map(Message::read).collect();
        Self { messages, stderr: String::from_utf8_lossy(&output.stderr).trim().to_owned() }
    }

    /// The id of each package that is not from a registry, its file, and whether that was reused.
    pub fn local_artifacts(&self) -> impl Iterator<Item = (&str, &Path, bool)> {
        let local = self.messages.iter().filter(|message| message.package_id.starts_with("path+"));
        local.filter_map(|message| {
            let file = message.executable.as_deref().or_else(|| message.library())?;
            Some((&*message.package_id, file, message.fresh))
        })
    }

    /// The folders in which rustc finds what the libraries depend on.
    pub fn library_folders(&self) -> impl Iterator<Item = &OsStr> {
        let files = self.messages.iter().flat_map(|message| &message.filenames);
        files.filter_map(|file| Some(file.parent()?.as_os_str()))
    }

    /// The program of `problem` whose main file is `source`.
    pub fn program(&self, problem: &Problem, source: &str) -> Result<&Path, String> {
        let manifest = Path::new("problems").join(&problem.name).join("Cargo.toml");
        let own = || {
            let is_own = |path: &PathBuf| path.ends_with(&manifest);
            self.messages.iter().filter(move |m| m.manifest_path.as_ref().is_some_and(is_own))
        };
        own()
            .filter(|message| message.target.as_ref().is_some_and(|t| t.src_path.ends_with(source)))
            .find_map(|message| message.executable.as_deref())
            // Without an error of its own, it was a dependency that failed.
            .ok_or_else(|| errors(own()).unwrap_or_else(|| self.failure()))
    }

    /// The name under which a library is used, and its file. `spec` is `package` or `package@series`.
    pub fn library(&self, spec: &str) -> Result<(&str, &Path)> {
        let is_wanted = |message: &&Message| {
            let (package, version) = name_and_version(&message.package_id);
            package == spec || format!("{package}@{version}").starts_with(&format!("{spec}."))
        };
        let mut own = self.messages.iter().filter(is_wanted);
        let library =
            own.find_map(|message| Some((&*message.target.as_ref()?.name, message.library()?)));
        library.with_context(|| self.complaint())
    }

    /// The compiler's errors, or else cargo's own.
    pub fn complaint(&self) -> String {
        errors(self.messages.iter()).unwrap_or_else(|| self.stderr.clone())
    }

    /// Each error is read alone: one problem's code may fail to link while another's linker is killed.
    pub fn machine_fault(&self) -> Option<MachineFault> {
        let reports = self.messages.iter().filter_map(|it| it.error.as_deref());
        reports.chain([&*self.stderr]).find_map(MachineFault::in_report)
    }

    pub fn failure(&self) -> String {
        let fallback = || say!(build.no_program, complaint = self.stderr);
        errors(self.messages.iter()).unwrap_or_else(fallback)
    }
}

fn errors<'a>(messages: impl Iterator<Item = &'a Message>) -> Option<String> {
    let text: String = messages.filter_map(|it| it.error.as_deref()).collect();
    (!text.is_empty()).then_some(text)
}

impl Message {
    fn read(line: &[u8]) -> Option<Self> {
        let json: Value = serde_json::from_slice(line).ok()?;
        let text = |value: &Value| value.as_str().map(String::from);
        let texts = |list: &Value| {
            list.as_array().into_iter().flatten().filter_map(text).collect::<Vec<_>>()
        };
        let read_target = |target: &Value| {
            Some(CargoTarget {
                name: text(&target["name"])?,
                src_path: text(&target["src_path"])?.into(),
                kind: texts(&target["kind"]),
                edition: text(&target["edition"])?,
            })
        };
        let is_error = json["message"]["level"].as_str().is_some_and(|it| it.starts_with("error"));
        Some(Self {
            package_id: text(&json["package_id"]).unwrap_or_default(),
            manifest_path: text(&json["manifest_path"]).map(PathBuf::from),
            target: read_target(&json["target"]),
            features: texts(&json["features"]),
            executable: text(&json["executable"]).map(PathBuf::from),
            filenames: texts(&json["filenames"]).into_iter().map(PathBuf::from).collect(),
            fresh: json["fresh"] == true,
            error: is_error.then(|| text(&json["message"]["rendered"]).unwrap_or_default()),
        })
    }

    /// The compiled library, or procedural macro.
    pub fn library(&self) -> Option<&Path> {
        let is_library = |end: &OsStr| ["rlib", "so", "dylib", "dll"].iter().any(|it| end == *it);
        self.filenames
            .iter()
            .map(PathBuf::as_path)
            .find(|file| file.extension().is_some_and(is_library))
    }

    pub fn is_error(&self) -> bool {
        self.error.is_some()
    }

    pub fn is_kind(&self, kind: &str) -> bool {
        self.target.iter().flat_map(|target| &target.kind).any(|own| own == kind)
    }
}

/// An id ends in `folder#version`, or in `#name@version` if the two names differ.
pub fn name_and_version(id: &str) -> (&str, &str) {
    let (address, rest) = id.rsplit_once('#').unwrap_or_default();
    let folder = address.split('?').next().and_then(|path| path.rsplit('/').next());
    rest.split_once('@').unwrap_or((folder.unwrap_or_default(), rest))
}
