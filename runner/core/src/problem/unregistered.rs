//! Notices an approach that `main.rs` does not list.

use std::fs;
use std::path::PathBuf;

use messages::say;

use super::{Kind, MAIN, Problem, Role};
use crate::files::{read_text, short_path};
use crate::rust_source;

impl Problem {
    /// Whether `source` defines the function or the class that the harness calls.
    pub fn looks_like_approach(&self, source: &str) -> bool {
        if let Some(api) = self.api() {
            return api.is_used_by(source);
        }
        let name = match &self.entry.kind {
            Kind::Programs => MAIN,
            _ => self.entry.head.split(['(', ' ', ':']).next().unwrap_or_default(),
        };
        let is_method = !self.is_leetcode() || source.contains("impl Solution");
        (is_method && source.contains(&format!("pub fn {name}(")))
            || source.contains(&format!("impl {name} "))
    }

    /// A sentence for each source file that nothing would run.
    pub fn unregistered_approaches(&self) -> Vec<String> {
        let main = read_text(&self.source_file(MAIN)).unwrap_or_default();
        let library = read_text(&self.source_file("lib")).unwrap_or_default();
        let Some(tokens) = rust_source::lex(&format!("{main}\n{library}")) else {
            return Vec::new();
        };
        let words: Vec<String> = tokens.into_iter().map(|token| token.to_string()).collect();
        let is_unregistered = |name: &String| {
            let is_declared = words.windows(2).any(|pair| pair[0] == "mod" && pair[1] == *name);
            !is_declared
                || read_text(&self.source_file(name))
                    .is_ok_and(|text| self.looks_like_approach(&text))
        };
        let tools = [Role::Checker, Role::Interactor]
            .into_iter()
            .filter(|role| self.example(*role).is_some());
        let tools: Vec<PathBuf> = tools.map(|role| self.file(role)).collect();
        let entries = fs::read_dir(self.folder.join("src")).into_iter().flatten().flatten();
        let mut names: Vec<String> = entries
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".rs")?.to_owned()))
            .filter(|name| ![MAIN, "lib"].contains(&name.as_str()) && !case_files::is_backup(name))
            .filter(|name| !tools.contains(&self.source_file(name)))
            .filter(|name| !self.entry.approaches.contains(name) && is_unregistered(name))
            .collect();
        names.sort();
        let sentence = |name: &String| {
            let file = short_path(&self.source_file(name));
            say!(problem.unregistered, file, problem = self.name, name)
        };
        names.iter().map(sentence).collect()
    }
}
