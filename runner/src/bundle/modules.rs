//! Puts the files of modules in the place of their declarations.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use messages::say;
use syn::ext::IdentExt;
use syn::{Item, ItemMod};

use super::local_only;
use crate::files::{located, read_text, real_path, short_path};
use crate::problem::module_file;
use crate::rust_source::{self, Edits, range, tokens};

/// Deeper than any real nesting, so that `#[path]` in a circle ends.
const MAX_DEPTH: usize = 32;

pub struct File {
    pub text: String,
    pub syntax: syn::File,
}

impl File {
    pub fn parse(text: String, path: &Path) -> Result<Self> {
        let syntax = rust_source::parse(&text).map_err(|cause| anyhow!(located(path, cause)))?;
        Ok(Self { text, syntax })
    }

    pub fn modules(&self) -> Vec<&ItemMod> {
        modules(&self.syntax.items).collect()
    }
}

pub fn modules(items: &[Item]) -> impl Iterator<Item = &ItemMod> {
    rust_source::modules(items).filter(|module| !local_only::is_local(&module.attrs))
}

#[derive(Default)]
pub struct Inliner<'a> {
    /// A library's features. The user's own code has none, and keeps its documentation.
    pub features: Option<&'a [String]>,
    /// Texts to use in place of files, by canonical path.
    pub migrated: HashMap<PathBuf, String>,
    /// Those that were read.
    pub files: Vec<PathBuf>,
}

impl Inliner<'_> {
    /// A file without its local-only parts, and with its modules, which are in `children`, inlined.
    pub fn flatten(&mut self, path: &Path, children: &Path, depth: usize) -> Result<String> {
        ensure!(depth < MAX_DEPTH, say!(paste.module_cycle, path = short_path(path)));
        let migrated = real_path(path).ok().and_then(|path| self.migrated.get(&path).cloned());
        let mut text = match migrated {
            Some(text) => text.trim_start_matches('\u{feff}').into(),
            None => read_text(path)?,
        };
        if let Some(features) = self.features {
            text = local_only::settle_attributes(&text, features);
        }
        let file = File::parse(text, path)?;
        self.files.push(path.into());
        if local_only::is_local(&file.syntax.attrs) {
            return Ok(String::new());
        }
        let mut edits = Edits::new(&file.text);
        local_only::remove(&file.syntax, depth > 0, &mut edits);
        let beside = path.parent().unwrap_or(children);
        for module in file.modules() {
            self.inline(module, [children, beside], depth + 1, &mut edits)?;
        }
        for start in file.syntax.attrs.iter().map(|attribute| range(attribute).start) {
            // `//!` is an error after the judge's own preamble.
            if depth == 0 && ["//!", "/*!"].iter().any(|mark| file.text[start..].starts_with(mark))
            {
                edits.replace(start + 2..start + 3, "");
            }
        }
        Ok(edits.apply())
    }

    /// The folders are the one with the module's file, and the one from which `#[path]` counts.
    pub fn inline(
        &mut self,
        module: &ItemMod,
        [folder, beside]: [&Path; 2],
        depth: usize,
        edits: &mut Edits<'_>,
    ) -> Result<()> {
        let name = module.ident.unraw().to_string();
        let mut children = folder.join(&name);
        if let Some((_, items)) = &module.content {
            return modules(items)
                .try_for_each(|inner| self.inline(inner, [&children; 2], depth + 1, edits));
        }
        let mut file = module_file(folder, &name);
        for attribute in module.attrs.iter().filter(|attribute| attribute.path().is_ident("path")) {
            let value = &attribute.meta.require_name_value()?.value;
            file = beside.join(syn::parse2::<syn::LitStr>(quote::quote!(#value))?.value());
            children = file.parent().unwrap_or(beside).to_owned();
            edits.remove(range(attribute));
        }
        let body = self.flatten(&file, &children, depth)?;
        let body = if self.features.is_some() {
            body.trim().into()
        } else {
            tokens::indent(body.trim_end())
        };
        edits.replace(range(&module.semi), format!(" {{\n{body}\n}}"));
        Ok(())
    }
}
