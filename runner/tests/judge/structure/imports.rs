//! Which file of a crate uses which. A name counts for the file that defines it, so a module that
//! only passes a name on is no part of a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree};

/// Such as `["judge", "suite"]`.
type Names = Vec<String>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    /// The path that each name in a `use` stands for. A glob has the name `*`.
    imports: Vec<(String, Names)>,
    /// The paths in its code, and those that it imports for itself.
    mentions: Vec<Names>,
}

pub struct Crate {
    modules: BTreeMap<Names, Module>,
}

impl Crate {
    pub fn read(source_folder: &Path) -> Self {
        let mut all = Self { modules: BTreeMap::new() };
        all.add(Names::new(), source_folder.join("lib.rs"), source_folder);
        all
    }

    /// `folder` has the files of its children.
    fn add(&mut self, names: Names, file: PathBuf, folder: &Path) {
        let parsed = syn::parse_file(&std::fs::read_to_string(&file).unwrap()).unwrap();
        let mut module = Module { file, ..Module::default() };
        for item in parsed.items {
            let tokens = item.to_token_stream();
            if tokens.to_string().starts_with("# [cfg (test)]") {
                continue;
            }
            match item {
                Item::Mod(child) if child.content.is_none() => {
                    let name = child.ident.to_string();
                    let files =
                        [folder.join(format!("{name}.rs")), folder.join(&name).join("mod.rs")];
                    if let Some(file) = files.into_iter().find(|file| file.is_file()) {
                        let folder = folder.join(&name);
                        self.add([names.clone(), vec![name]].concat(), file, &folder);
                    }
                }
                Item::Use(item) => {
                    let imports = flatten(&item.tree, Names::new());
                    if let syn::Visibility::Inherited = item.vis {
                        let globs = imports.iter().filter(|(name, _)| name == "*");
                        module.mentions.extend(globs.map(|(_, path)| path.clone()));
                    }
                    module.imports.extend(imports);
                }
                // Its body names things for the crate that calls it.
                Item::Macro(item) if item.ident.is_some() => {}
                _ => paths_in(tokens, &mut module.mentions),
            }
        }
        self.modules.insert(names, module);
    }

    /// The module that defines what `path` means in the module `from`, if it is in this crate.
    fn definer(&self, from: &[String], path: &[String]) -> Option<Names> {
        let mut here = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [&here[..], std::slice::from_ref(name)].concat();
            let imports = &self.modules.get(&here)?.imports;
            let import = imports.iter().find(|(own, path)| own == name && path[0] != *name);
            match (name.as_str(), import) {
                ("crate", _) => here.clear(),
                ("super", _) => _ = here.pop(),
                ("self", _) => {}
                _ if self.modules.contains_key(&child) && index + 1 < path.len() => here = child,
                (_, Some((_, meaning))) => {
                    return self.definer(&here, &[meaning, &path[index + 1..]].concat());
                }
                _ if self.modules.contains_key(&child) && index > 0 => here = child,
                _ => return (index > 0).then_some(here),
            }
        }
        Some(here)
    }

    /// For each module, the others that it uses.
    pub fn uses(&self) -> BTreeMap<&Names, BTreeSet<Names>> {
        let used = |names: &Names, module: &Module| {
            let definers = module.mentions.iter().filter_map(|path| self.definer(names, path));
            definers.filter(|definer| definer != names).collect()
        };
        self.modules.iter().map(|(names, module)| (names, used(names, module))).collect()
    }

    /// Each group of files that use each other, directly or not.
    pub fn circles(&self) -> BTreeSet<Vec<&Path>> {
        let uses = self.uses();
        let reach = |start: &Names| {
            let mut reached = BTreeSet::new();
            let mut waiting = vec![start.clone()];
            while let Some(names) = waiting.pop() {
                waiting.extend(uses[&names].iter().filter(|used| reached.insert(*used)).cloned());
            }
            reached
        };
        let reached: BTreeMap<_, _> = uses.keys().map(|&names| (names, reach(names))).collect();
        let circle = |names: &Names| -> Vec<&Path> {
            let mutual = reached[names].iter().filter(|other| reached[**other].contains(names));
            mutual.map(|other| &*self.modules[*other].file).collect()
        };
        self.modules.keys().map(circle).filter(|files| !files.is_empty()).collect()
    }
}

fn flatten(tree: &UseTree, mut path: Names) -> Vec<(String, Names)> {
    let (name, last) = match tree {
        UseTree::Group(group) => {
            return group.items.iter().flat_map(|tree| flatten(tree, path.clone())).collect();
        }
        UseTree::Path(step) => {
            path.push(step.ident.to_string());
            return flatten(&step.tree, path);
        }
        UseTree::Glob(_) => return vec![("*".into(), path)],
        UseTree::Name(it) if it.ident == "self" => {
            return vec![(path[path.len() - 1].clone(), path)];
        }
        UseTree::Name(it) => (&it.ident, &it.ident),
        UseTree::Rename(it) => (&it.rename, &it.ident),
    };
    path.push(last.to_string());
    vec![(name.to_string(), path)]
}

/// Goes by tokens, so it also sees into macro calls. A field or a method is no path.
fn paths_in(tokens: TokenStream, paths: &mut Vec<Names>) {
    let mut signs = String::new();
    let mut is_in_path = false;
    for token in tokens {
        match token {
            TokenTree::Punct(sign) => {
                signs.push(sign.as_char());
                continue;
            }
            TokenTree::Ident(name) if signs == "::" && is_in_path => {
                paths.last_mut().unwrap().push(name.to_string());
            }
            TokenTree::Ident(name) => {
                is_in_path = signs != "." && !signs.ends_with("::");
                paths.extend(is_in_path.then(|| vec![name.to_string()]));
            }
            TokenTree::Group(group) => {
                // The `super` of `pub(super)` names nothing.
                if !["super", "crate"].contains(&&*group.stream().to_string()) {
                    paths_in(group.stream(), paths);
                }
                is_in_path = false;
            }
            TokenTree::Literal(_) => is_in_path = false,
        }
        signs.clear();
    }
}
