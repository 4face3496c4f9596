//! For judges without crates: appends the used parts of our own small proconio and itertools.
//!
//! The two files beside this one are text here. `tests/programs/contest.rs` compiles them.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::Result;
use proc_macro2::TokenTree;
use quote::ToTokens;
use syn::{Item, TraitItem};

use crate::rust_source::tokens::{after_segment, indent, is_word, used_modules, walk, words};
use crate::rust_source::{self, Edits, range};

const STAND_INS: [(&str, &str); 2] =
    [("proconio", include_str!("proconio.rs")), ("itertools", include_str!("itertools.rs"))];
const LABEL: &str = "// This judge has no crates. Here is the part of";

pub fn append(solution: &str) -> Result<String> {
    let used = used_modules(solution);
    let mut edits = Edits::new(solution);
    for (name, stand_in) in STAND_INS.into_iter().filter(|(name, _)| used.contains(*name)) {
        import_in_modules(solution, name, &mut edits);
        let body = indent(used_parts(stand_in, words(solution))?.trim());
        let module =
            format!("\n{LABEL} {name} that the code above uses.\nmod {name} {{\n{body}\n}}\n");
        edits.insert(solution.len(), module);
    }
    Ok(edits.apply())
}

/// What to tell someone whose paste does not compile, if a stand-in may be the cause.
pub fn hint(paste: &str) -> Option<&'static str> {
    paste.contains(LABEL).then_some(
        "note: this judge has no crates. If the name above is from proconio or itertools, \
         the paste does not cover it; docs/reference.md lists what it covers.",
    )
}

/// A crate's name is known in every module, but a module's name is not.
fn import_in_modules(solution: &str, name: &str, edits: &mut Edits<'_>) {
    walk(solution, &mut |tokens, depth| {
        let [keyword, _, TokenTree::Group(body), ..] = tokens else { return };
        if !is_word(keyword, "mod") {
            return;
        }
        let mut is_used = false;
        walk(&body.stream().to_string(), &mut |tokens, inner_depth| {
            is_used |=
                inner_depth == 0 && is_word(&tokens[0], name) && after_segment(tokens).is_some();
        });
        if is_used {
            // At the end, since inner attributes must stay first.
            let end = solution[..body.span_close().byte_range().start].trim_end().len();
            edits.insert(end, format!("\n\n{}use crate::{name};\n", "    ".repeat(depth + 1)));
        }
    });
}

/// `stand_in` without the items and methods that neither `used` nor a kept part names.
fn used_parts(stand_in: &str, mut used: HashSet<String>) -> Result<String> {
    let mut parts = Vec::new();
    find_parts(&rust_source::parse(stand_in)?.items, &mut parts);
    let without = |parts: &[(String, Range<usize>)]| {
        let mut edits = Edits::new(stand_in);
        parts.iter().for_each(|(_, range)| edits.remove(range.clone()));
        edits.apply()
    };
    loop {
        parts.retain(|(name, _)| !used.contains(name));
        let (kept, known) = (without(&parts), used.len());
        used.extend(words(&kept));
        if used.len() == known {
            return Ok(kept.replace("\n\n}", "\n}"));
        }
    }
}

/// Everything that can be left out, with the name that keeps it in.
fn find_parts(items: &[Item], parts: &mut Vec<(String, Range<usize>)>) {
    for item in items {
        let name = match item {
            Item::Fn(function) => function.sig.ident.to_token_stream(),
            Item::Enum(marker) => marker.ident.to_token_stream(),
            Item::Macro(definition) => definition.ident.to_token_stream(),
            Item::Use(export) if !matches!(export.vis, syn::Visibility::Inherited) => {
                export.tree.to_token_stream()
            }
            Item::Impl(block) => match &block.trait_ {
                Some((_, path, _)) if !block.generics.params.is_empty() => path.to_token_stream(),
                _ => block.self_ty.to_token_stream(),
            },
            Item::Mod(module) => {
                module.content.iter().for_each(|(_, items)| find_parts(items, parts));
                module.ident.to_token_stream()
            }
            Item::Trait(definition) => {
                parts.extend(definition.items.iter().filter_map(|item| match item {
                    TraitItem::Fn(method) if method.default.is_some() => {
                        Some((method.sig.ident.to_string(), range(item)))
                    }
                    _ => None,
                }));
                definition.ident.to_token_stream()
            }
            _ => continue,
        };
        parts.push((name.to_string(), range(item)));
    }
}
