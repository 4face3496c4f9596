//! Finds the names in a program whose use may read stdin.

use std::collections::HashSet;

use quote::ToTokens;

use crate::rust_source::tokens::words;

/// The macros whose reading can be followed.
pub const MACROS: [&str; 3] = ["input", "input_interactive", "read_value"];
const OTHER_WAYS: [&str; 4] = ["is_stdin_empty", "read_line", "read_to_string", "read_to_end"];
/// A program with one of these names stdin only to hand it to `input!`.
const SOURCES: [&str; 3] = ["AutoSource", "LineSource", "OnceSource"];

/// The functions, macros, statics and types that read, themselves or through others.
pub fn readers(file: &syn::File, source: &str) -> HashSet<String> {
    let mut readers = HashSet::from(OTHER_WAYS.map(String::from));
    let all_words = words(source);
    if !SOURCES.iter().any(|name| all_words.contains(*name)) {
        readers.insert("stdin".into());
    }
    let mut others = Vec::new();
    for item in items(&file.items) {
        let Some(name) = name_of(item) else { continue };
        let text = item.to_token_stream().to_string();
        if calls_macro(&text) {
            readers.insert(name);
        } else {
            others.push((name, words(&text)));
        }
    }
    while let Some(at) = others.iter().position(|(_, used)| !used.is_disjoint(&readers)) {
        readers.insert(others.swap_remove(at).0);
    }
    readers
}

/// Whether the `tokens`, as they are printed, call one of [`MACROS`].
pub fn calls_macro(tokens: &str) -> bool {
    MACROS.iter().any(|name| tokens.contains(&format!("{name} !")))
}

/// These items, and those of the modules and functions among them.
pub fn items<'a>(outer: impl IntoIterator<Item = &'a syn::Item>) -> Vec<&'a syn::Item> {
    let mut all = Vec::from_iter(outer);
    let mut next = 0;
    while let Some(&item) = all.get(next) {
        match item {
            syn::Item::Mod(syn::ItemMod { content: Some((_, inner)), .. }) => all.extend(inner),
            syn::Item::Fn(function) => {
                for statement in &function.block.stmts {
                    if let syn::Stmt::Item(inner) = statement {
                        all.push(inner);
                    }
                }
            }
            _ => {}
        }
        next += 1;
    }
    all
}

/// A method goes by the name of its type, since many types have a `new`.
fn name_of(item: &syn::Item) -> Option<String> {
    let name = match item {
        syn::Item::Fn(function) => &function.sig.ident,
        syn::Item::Static(variable) => &variable.ident,
        syn::Item::Macro(definition) => definition.ident.as_ref()?,
        syn::Item::Impl(methods) => match &*methods.self_ty {
            syn::Type::Path(kind) => &kind.path.segments.last()?.ident,
            _ => return None,
        },
        _ => return None,
    };
    Some(name.to_string())
}
