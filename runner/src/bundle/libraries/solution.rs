//! The solution's own imports: which of them the paste cannot keep.

use std::collections::HashSet;

use anyhow::Result;
use syn::visit::{self, Visit};

use super::mentions::{Mentions, mentions};
use super::scope::is_std;
use crate::bundle::fastout;
use crate::rust_source::imports::{self, GLOB, Import};
use crate::rust_source::{self, Edits};

pub struct Solution<'a> {
    text: &'a str,
    /// Each import, and whether it is a `use` at the root.
    imports: Vec<(Import, bool)>,
    modules: HashSet<String>,
    /// What the code mentions outside its imports.
    pub mentions: Mentions,
}

impl<'a> Solution<'a> {
    pub fn read(text: &'a str) -> Result<Self> {
        let (imports, modules, mentions) = Default::default();
        let mut solution = Self { text, imports, modules, mentions };
        let file = rust_source::parse(text)?;
        for item in &file.items {
            let known = solution.imports.len();
            solution.visit_item(item);
            for (_, at_root) in &mut solution.imports[known..] {
                *at_root = matches!(item, syn::Item::Use(_));
            }
        }
        let code = solution.without(|_, _| true);
        solution.mentions = self::mentions(rust_source::lex(&code).unwrap_or_default());
        Ok(solution)
    }

    fn without(&self, is_dropped: impl Fn(&Import, bool) -> bool) -> String {
        let mut edits = Edits::new(self.text);
        let chains =
            self.imports.iter().map(|(it, at_root)| (&it.ranges[..], !is_dropped(it, *at_root)));
        imports::remove(Vec::from_iter(chains).into_iter(), &mut edits);
        edits.apply()
    }

    pub fn imports(&self) -> impl Iterator<Item = &Import> {
        self.imports.iter().map(|(import, _)| import)
    }

    /// Whether `name` at the start of a path may be a crate, as far as the solution's own items tell.
    pub fn may_be_crate(&self, name: &str) -> bool {
        let is_imported =
            self.imports().any(|import| import.name == name && import.path[0] != name);
        let is_builtin = is_std(name) || ["crate", "self", "super"].contains(&name);
        !is_builtin
            && !is_imported
            && !self.modules.contains(name)
            && !name.starts_with(char::is_uppercase)
    }

    /// Whether a path starts with the crate `name`.
    pub fn names(&self, name: &str) -> bool {
        self.may_be_crate(name)
            && (self.has_path(name) || self.imports().any(|it| it.path[0] == name))
    }

    /// Whether any path, or import, goes through the module `name`.
    pub fn goes_through(&self, name: &str) -> bool {
        self.has_path(name)
            || self.imports().any(|import| import.path.iter().any(|word| word == name))
    }

    fn has_path(&self, name: &str) -> bool {
        self.mentions.contains(&format!("{name}::"))
    }

    fn uses(&self, import: &Import) -> bool {
        let name = &import.name;
        let is_root = self
            .imports()
            .any(|other| other.path.len() > 1 && other.path[0] == *name && import.path[0] != *name);
        is_root || self.mentions.contains(name) || self.mentions.contains(&format!("{name}!"))
    }

    /// Whether it is sure that the solution cannot do without the crate `name`. What a glob or a
    /// trait gives, only the compiler can tell.
    pub fn needs(&self, name: &str) -> bool {
        self.imports()
            .any(|import| import.path[0] == name && import.name != name && self.uses(import))
    }

    /// The text without the unused imports of `absent` crates, and those that the `inlined` no longer need.
    pub fn tidied(&self, absent: &[&str], inlined: &[&str]) -> String {
        self.without(|import, at_root| {
            let root = &*import.path[0];
            let is_expanded = root == "proconio" && import.name == fastout::NAME;
            let is_there = at_root && import.path.len() == 1 && import.name == root;
            let is_unused = import.name == GLOB || !self.uses(import);
            (absent.contains(&root) && is_unused)
                || (inlined.contains(&root) && (is_there || is_expanded))
        })
    }
}

impl Visit<'_> for Solution<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        self.imports.extend(imports::of(item).into_iter().map(|import| (import, false)));
        if let syn::Item::Mod(module) = item {
            self.modules.insert(module.ident.to_string());
        }
        visit::visit_item(self, item);
    }
}
