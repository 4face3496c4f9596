//! Tells a library's own types and traits from those of the same name in `std` or in another module.

use std::collections::{HashMap, HashSet};

use proc_macro2::TokenStream;
use quote::ToTokens;
use syn::Item;
use syn::visit::{self, Visit};

use super::mentions::{Mentions, mentions};
use crate::rust_source::imports::{self, GLOB, Import};

/// A module sees these without an import, even if another module defines the same name.
const PRELUDE: &str = "AsMut AsRef Box Clone Copy Default DoubleEndedIterator Drop Eq ExactSizeIterator \
    Extend From FromIterator Into IntoIterator Iterator Option Ord PartialEq PartialOrd Result Send \
    String Sync ToOwned ToString TryFrom TryInto Vec";

pub fn is_std(name: &str) -> bool {
    ["std", "core", "alloc"].contains(&name)
}

/// What the whole library defines.
#[derive(Default)]
pub struct Definitions {
    pub types: HashSet<String>,
    pub traits: HashSet<String>,
    pub aliases: HashMap<String, Vec<syn::Path>>,
    pub macros: HashMap<String, TokenStream>,
}

impl Definitions {
    /// With `is_deep`, also those of the modules among `items`.
    pub fn add(&mut self, items: &[Item], is_deep: bool) {
        for item in items {
            match item {
                Item::Struct(syn::ItemStruct { ident, .. })
                | Item::Enum(syn::ItemEnum { ident, .. })
                | Item::Union(syn::ItemUnion { ident, .. }) => {
                    self.types.insert(ident.to_string());
                }
                Item::Trait(it) => {
                    self.traits.insert(it.ident.to_string());
                }
                Item::Type(it) => {
                    // Two modules may mean different types by one name, and then neither is sure.
                    let meaning = self.aliases.entry(it.ident.to_string());
                    meaning
                        .and_modify(Vec::clear)
                        .or_insert_with(|| paths(|all| all.visit_type(&it.ty)));
                }
                Item::Macro(syn::ItemMacro { ident: Some(name), mac, .. }) => {
                    self.macros.entry(name.to_string()).or_default().extend(mac.tokens.clone());
                }
                Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) if is_deep => {
                    self.add(items, true)
                }
                _ => {}
            }
        }
    }

    /// The arguments of `call`, and the body of each macro that it leads to.
    pub fn expansion(&self, call: &syn::Macro) -> TokenStream {
        let mut code = call.to_token_stream();
        let mut seen = HashSet::new();
        loop {
            let called = mentions(code.clone());
            let names = called.iter().filter_map(|mention| mention.strip_suffix('!'));
            let bodies = names.filter_map(|name| self.macros.get_key_value(name));
            let unseen = bodies.filter(|(name, _)| seen.insert(*name));
            let new: TokenStream = unseen.flat_map(|(_, body)| body.clone()).collect();
            if new.is_empty() {
                return code;
            }
            code.extend(quote::quote!(expand! { #new }));
        }
    }
}

#[derive(Default)]
pub struct Paths(Vec<syn::Path>);

impl Visit<'_> for Paths {
    fn visit_path(&mut self, path: &syn::Path) {
        self.0.push(path.clone());
        visit::visit_path(self, path);
    }
}

pub fn paths(visit: impl FnOnce(&mut Paths)) -> Vec<syn::Path> {
    let mut paths = Paths::default();
    visit(&mut paths);
    paths.0
}

/// One module.
pub struct Scope<'a> {
    pub all: &'a Definitions,
    pub own: Definitions,
    /// The names of the library's dependencies.
    pub crates: &'a [String],
    imports: Vec<Import>,
    /// It makes the mentions of this module's own definitions unique.
    key: String,
}

/// Where a trait is from.
#[derive(PartialEq)]
pub enum Origin {
    Library,
    Dependency,
    Unknown,
}

impl<'a> Scope<'a> {
    pub fn new(items: &[Item], all: &'a Definitions, crates: &'a [String], key: String) -> Self {
        let mut own = Definitions::default();
        own.add(items, false);
        Self { all, own, crates, imports: items.iter().flat_map(imports::of).collect(), key }
    }

    pub fn defines(&self, name: &str) -> bool {
        self.own.types.contains(name) || self.own.traits.contains(name)
    }

    /// What is mentioned once the type or the trait that this module calls `name` is kept.
    pub fn mention_of(&self, name: &str) -> String {
        if self.defines(name) { format!("{name}@{}", self.key) } else { name.into() }
    }

    /// The first word of the full path, and the last. `None` if a glob leaves it open.
    fn resolve(&self, path: &syn::Path) -> Option<(String, String)> {
        let [first, last] =
            [path.segments.first()?, path.segments.last()?].map(|it| it.ident.to_string());
        let is_single = path.segments.len() == 1;
        if let Some(import) = self.imports.iter().find(|import| import.name == first) {
            let last = if is_single { import.path.last()?.clone() } else { last };
            return Some((import.path[0].clone(), last));
        }
        let globs =
            || self.imports.iter().filter(|import| import.name == GLOB).map(|it| &it.path[0]);
        let is_open = globs().any(|root| is_std(root) || self.crates.contains(root))
            || (is_single && (globs().count() == 0 || PRELUDE.split(' ').any(|name| name == last)));
        let is_rooted = !is_single
            && (["crate", "super", "self"].contains(&&*first) || self.crates.contains(&first));
        let is_own = is_single && (self.defines(&last) || self.own.aliases.contains_key(&last));
        (is_own || is_rooted || !is_open).then_some((first, last))
    }

    /// Where the trait at `path` is from, and what is mentioned once it is kept.
    pub fn origin(&self, path: &syn::Path) -> (Origin, String) {
        match self.resolve(path).filter(|(root, _)| !is_std(root)) {
            Some((root, name)) if self.crates.contains(&root) => (Origin::Dependency, name),
            Some((_, name)) if self.all.traits.contains(&name) => {
                (Origin::Library, self.mention_at(path, name))
            }
            _ => (Origin::Unknown, String::new()),
        }
    }

    fn mention_at(&self, path: &syn::Path, name: String) -> String {
        let is_bare = path.segments.len() == 1 && path.segments[0].ident == name;
        if is_bare { self.mention_of(&name) } else { name }
    }

    /// The mentions of the library's own types among `paths`, with aliases resolved.
    pub fn types(&self, paths: &[syn::Path], depth: usize) -> Mentions {
        let mut found = Mentions::new();
        for path in paths {
            let is_own =
                |(root, _): &(String, String)| !is_std(root) && !self.crates.contains(root);
            let Some((_, name)) = self.resolve(path).filter(is_own) else { continue };
            let alias = if self.defines(&name) { None } else { self.all.aliases.get(&name) };
            match alias {
                // Only the module that has the alias knows what the paths in it mean.
                Some(meaning) if depth < 8 && self.own.aliases.contains_key(&name) => {
                    found.extend(self.types(meaning, depth + 1))
                }
                None if self.all.types.contains(&name) => {
                    found.insert(self.mention_at(path, name));
                }
                _ => {}
            }
        }
        found
    }
}
