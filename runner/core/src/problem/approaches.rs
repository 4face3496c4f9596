//! Checks the source of approaches, for mistakes that the compiler would miss or explain badly.

use anyhow::{Context, Result};
use itertools::Itertools;
use messages::say;
use notation::{Function, Parameter, Signature, Type};

use super::{Kind, MAIN, Problem, Role, signature};
use crate::files::{entries, read_text, short_path};
use crate::rust_source::lex;
use crate::rust_source::outline::{self, Item};
use crate::rust_source::tokens::{is_sign, is_word};

impl Problem {
    /// The functions of LeetCode's starter code, as problem.toml's `signature` declares them.
    pub fn starter(&self) -> Result<Vec<Function>> {
        let lines = self.config.signature.iter().flat_map(|text| text.lines());
        let read = |line: &str| {
            let [item] = &outline::items(lex(&format!("{line} {{}}"))?)[..] else { return None };
            Some(signature::function(&item.head()?, &[]))
        };
        let wrong = |line: &str| say!(problem.bad_signature, line = format!("{line:?}"));
        let lines = lines.filter(|line| !line.trim().is_empty());
        lines.map(|line| read(line).with_context(|| wrong(line))).collect()
    }

    /// Says where the types of `approach` differ from the starter's. Only the compiler can tell
    /// for a type that another file names, so this passes over those.
    pub fn changed_signature(&self, approach: &str) -> Option<String> {
        let starter = self.starter().ok().filter(|starter| !starter.is_empty())?;
        let source = read_text(&self.source_file(approach)).ok()?;
        let own: Signature = signature::of_call(&self.entry.head, &source)?;
        own.functions().into_iter().find_map(|own| {
            let wanted = starter.iter().find(|wanted| wanted.name == own.name)?;
            let own_type = pointer_type(own);
            let wanted_type = pointer_type(wanted);
            let kinds = own.parameters.iter().map(|parameter| &parameter.kind);
            let is_named = |kind: &Type| matches!(kind, Type::Unknown(name) if name != "Self" && !name.contains(['[', '(', '<']));
            let is_readable = !kinds.chain([&own.returns]).any(is_named);
            (own_type != wanted_type && is_readable).then(|| {
                say!(problem.changed_signature, function = own.name, wanted_type, approach, own_type)
            })
        })
    }

    /// Rust that compiles only if `Solution` has the starter's signature.
    pub fn signature_assertion(&self) -> String {
        let is_called =
            |function: &Function| self.entry.head.split([' ', '(']).next() == Some(&function.name);
        let Some(function) = self.starter().unwrap_or_default().into_iter().find(is_called) else {
            return String::new();
        };
        let imports = "use std::{cell::RefCell, rc::Rc};";
        let kind = pointer_type(&function);
        let name = function.name;
        format!(
            "const _: () = {{ {imports}\nlet _as_in_the_starter_code: {kind} = Solution::{name};\n}};"
        )
    }

    /// Says what to add, if `approach` cannot compile in its crate for lack of the prelude.
    /// Its paste does compile, since the judge defines the same things.
    pub fn missing_prelude(&self, approach: &str) -> Option<String> {
        if !self.is_leetcode() {
            return None;
        }
        let path = self.source_file(approach);
        let items = outline::items(lex(&read_text(&path).ok()?)?);
        (!items.iter().any(may_define_solution))
            .then(|| say!(problem.no_prelude, path = short_path(&path)))
    }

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
        let Some(tokens) = lex(&format!("{main}\n{library}")) else { return Vec::new() };
        let words: Vec<String> = tokens.into_iter().map(|token| token.to_string()).collect();
        let is_unregistered = |name: &String| {
            let is_declared = words.windows(2).any(|pair| pair[0] == "mod" && pair[1] == *name);
            let source = || read_text(&self.source_file(name));
            !is_declared || source().is_ok_and(|text| self.looks_like_approach(&text))
        };
        let is_tool = |name: &String| {
            let is_its_file =
                |role| self.example(role).is_some() && self.file(role) == self.source_file(name);
            is_its_file(Role::Checker) || is_its_file(Role::Interactor)
        };
        let names = entries(&self.folder.join("src"))
            .filter_map(|entry| Some(entry.file_name().to_str()?.strip_suffix(".rs")?.to_owned()))
            .filter(|name| ![MAIN, "lib"].contains(&name.as_str()) && !case_files::is_backup(name))
            .filter(|name| !is_tool(name) && !self.entry.approaches.contains(name))
            .filter(is_unregistered);
        let sentence = |name: String| {
            let file = short_path(&self.source_file(&name));
            say!(problem.unregistered, file, problem = self.name, name)
        };
        names.sorted().map(sentence).collect()
    }
}

fn may_define_solution(item: &Item) -> bool {
    let declares = |keyword: &str| matches!(item.after(keyword), Some([name, ..]) if is_word(name, "Solution"));
    let calls = |name: &str| {
        item.tokens.windows(2).any(|pair| is_word(&pair[0], name) && is_sign(&pair[1], '!'))
    };
    let exports = item.is_public && item.after("use").is_some();
    calls("prelude") || calls("include") || declares("struct") || declares("type") || exports
}

/// Such as `fn(&mut Vec<i32>) -> i32`. What a constructor returns is its class, by either name.
fn pointer_type(function: &Function) -> String {
    let kind = |it: &Parameter| format!("{}{}", if it.in_place { "&mut " } else { "" }, it.kind);
    let is_shown = function.returns != Type::Nothing && function.name != "new";
    let returns = if is_shown { format!(" -> {}", function.returns) } else { String::new() };
    format!("fn({}){returns}", function.parameters.iter().map(kind).join(", "))
}
