//! Joins an approach and the modules that it needs into one text.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use syn::visit::Visit;
use syn::{Item, ItemMod};

use super::{hoist, local_only, stand_ins};
use crate::files::{read_text, short_path};
use crate::problem::{Kind, MAIN, Problem, module_file};
use crate::rust_source::{self, Edits, range, tokens};

/// Deeper than any real nesting, so that `#[path]` in a circle ends.
const MAX_DEPTH: usize = 32;

pub fn bundle(problem: &Problem, approach: &str) -> Result<String> {
    let main = File::read(&problem.source_file(MAIN))?;
    let text = match &problem.entry.kind {
        Kind::SharedMain(function) => {
            around_main(problem, &main, &format!("{approach}::{function}"))?
        }
        Kind::Programs if approach == MAIN => around_main(problem, &main, MAIN)?,
        Kind::Programs | Kind::LeetCode => around_approach(problem, &main, approach)?,
    };
    let text = text.trim_start_matches(['\r', '\n']).trim_end().to_owned() + "\n";
    if problem.site().crates.is_empty() { stand_ins::append(&text) } else { Ok(text) }
}

struct File {
    text: String,
    syntax: syn::File,
}

impl File {
    fn read(path: &Path) -> Result<Self> {
        let text = read_text(path)?;
        let syntax = rust_source::parse(&text).with_context(|| short_path(path))?;
        Ok(Self { text, syntax })
    }

    fn modules(&self) -> Vec<&ItemMod> {
        modules(&self.syntax.items).collect()
    }
}

fn modules(items: &[Item]) -> impl Iterator<Item = &ItemMod> {
    rust_source::modules(items).filter(|module| !local_only::is_local(&module.attrs))
}

/// `main.rs` itself, with `chosen` in place of the harness call, and without the other approaches.
fn around_main(problem: &Problem, main: &File, chosen: &str) -> Result<String> {
    struct Calls<'a, 'text>(&'a mut Edits<'text>, &'a str);
    impl Visit<'_> for Calls<'_, '_> {
        fn visit_expr_macro(&mut self, call: &syn::ExprMacro) {
            if local_only::is_harness(&call.mac) {
                self.0.replace(range(call), self.1);
            }
        }
    }
    let mut edits = Edits::new(&main.text);
    local_only::remove(&main.syntax, false, &mut edits);
    Calls(&mut edits, chosen).visit_file(&main.syntax);
    let text = edits.apply();
    let stripped = File { syntax: rust_source::parse(&text)?, text };

    let folder = problem.folder.join("src");
    // Only the harness call names these.
    let named = tokens::used_modules(&main.text);
    let is_optional =
        |name: &String| named.contains(name) || problem.entry.approaches.contains(name);
    let needed = needed_modules(&stripped, &folder, &stripped.text, |name| !is_optional(name))?;
    let mut edits = Edits::new(&stripped.text);
    for module in stripped.modules() {
        match needed.iter().find(|(needed, _)| needed.ident == module.ident) {
            Some((_, inlined)) => edits.replace(range(module), inlined),
            None => edits.remove(range(module)),
        }
    }
    Ok(edits.apply())
}

/// The approach's file at the top level, followed by the modules of `main.rs` that it uses.
fn around_approach(problem: &Problem, main: &File, approach: &str) -> Result<String> {
    let folder = problem.folder.join("src");
    let mut text = flatten(&problem.source_file(approach), &folder.join(approach), 0)?;
    // The approach's own modules hide those of the same name.
    let own: Vec<String> =
        modules(&rust_source::parse(&text)?.items).map(|m| m.ident.to_string()).collect();
    for (module, inlined) in needed_modules(main, &folder, &text, |_| false)? {
        let name = module.ident.to_string();
        if has_macros(module) {
            text = format!("{inlined}\n\n{text}");
        } else if name != approach && !own.contains(&name) {
            text = format!("{}\n\n{inlined}\n", text.trim_end());
        }
    }
    hoist::to_crate_root(&text, approach)
}

fn has_macros(module: &ItemMod) -> bool {
    module.attrs.iter().any(|attribute| attribute.path().is_ident("macro_use"))
}

/// The modules of `main` that `user` reaches, directly or not, each with its inline text.
fn needed_modules<'a>(
    main: &'a File,
    folder: &Path,
    user: &str,
    is_always_needed: impl Fn(&String) -> bool,
) -> Result<Vec<(&'a ItemMod, String)>> {
    let mut used = tokens::used_modules(user);
    let mut waiting = main.modules();
    let mut needed = Vec::new();
    while let Some(index) = waiting.iter().position(|module| {
        let name = module.ident.to_string();
        used.contains(&name) || has_macros(module) || is_always_needed(&name)
    }) {
        let module = waiting.remove(index);
        let mut edits = Edits::new(&main.text);
        edits.replace(0..range(module).start, "");
        edits.replace(range(module).end..main.text.len(), "");
        inline(module, [folder; 2], 1, &mut edits)?;
        let inlined = edits.apply();
        used.extend(tokens::used_modules(&inlined));
        needed.push((module, inlined));
    }
    Ok(needed)
}

/// A file without its local-only parts, and with its modules, which are in `children`, inlined.
fn flatten(path: &Path, children: &Path, depth: usize) -> Result<String> {
    ensure!(depth < MAX_DEPTH, "the modules of {} include each other", short_path(path));
    let file = File::read(path)?;
    if local_only::is_local(&file.syntax.attrs) {
        return Ok(String::new());
    }
    let mut edits = Edits::new(&file.text);
    local_only::remove(&file.syntax, depth > 0, &mut edits);
    for module in file.modules() {
        inline(module, [children, path.parent().unwrap_or(children)], depth + 1, &mut edits)?;
    }
    for start in file.syntax.attrs.iter().map(|attribute| range(attribute).start) {
        // `//!` is an error after the judge's own preamble.
        if depth == 0 && ["//!", "/*!"].iter().any(|mark| file.text[start..].starts_with(mark)) {
            edits.replace(start + 2..start + 3, "");
        }
    }
    Ok(edits.apply())
}

/// The folders are the one with the module's file, and the one from which `#[path]` counts.
fn inline(
    module: &ItemMod,
    folders: [&Path; 2],
    depth: usize,
    edits: &mut Edits<'_>,
) -> Result<()> {
    let ([folder, beside], name) = (folders, module.ident.to_string());
    let name = name.trim_start_matches("r#");
    let children = folder.join(name);
    if let Some((_, items)) = &module.content {
        return modules(items)
            .try_for_each(|inner| inline(inner, [&children; 2], depth + 1, edits));
    }
    let mut place = (module_file(folder, name), children);
    for attribute in module.attrs.iter().filter(|attribute| attribute.path().is_ident("path")) {
        let value = &attribute.meta.require_name_value()?.value;
        let path = beside.join(syn::parse2::<syn::LitStr>(quote::quote!(#value))?.value());
        place = (path.clone(), path.parent().unwrap_or(beside).to_owned());
        edits.remove(range(attribute));
    }
    let body = tokens::indent(flatten(&place.0, &place.1, depth)?.trim_end());
    edits.replace(range(&module.semi), format!(" {{\n{body}\n}}"));
    Ok(())
}
