//! Finds a solution's classes and methods in its syntax tree.

use anyhow::{Context, Result};
use judge_core::rust_source::outline::{self, Item};
use messages::say;
use notation::{Function, Signature};
use quote::ToTokens;
use syn::{ImplItem, ImplItemFn, ItemImpl};

use crate::problem::signature;

/// The inherent `impl` blocks among `items`, with their types' names.
pub fn impls(items: &[syn::Item]) -> impl Iterator<Item = (String, &ItemImpl)> {
    items.iter().filter_map(|item| match item {
        syn::Item::Impl(block) if block.trait_.is_none() => match &*block.self_ty {
            syn::Type::Path(path) => Some((path.path.segments.last()?.ident.to_string(), block)),
            _ => None,
        },
        _ => None,
    })
}

pub fn methods<'a>(file: &'a syn::File, class: &str) -> Vec<&'a ImplItemFn> {
    functions(impls(&file.items).filter(|(name, _)| name == class)).collect()
}

/// The functions that the judge calls. Without a LeetCode problem's `signature`, that is `main`.
pub fn entries<'a>(
    file: &'a syn::File,
    signature: Option<&Signature>,
) -> Vec<(&'a syn::Signature, &'a syn::Block)> {
    let Some(signature) = signature else {
        let main = |item: &'a syn::Item| match item {
            syn::Item::Fn(it) if it.sig.ident == "main" => Some((&it.sig, &*it.block)),
            _ => None,
        };
        return file.items.iter().filter_map(main).collect();
    };
    let mut methods = methods(file, signature.class());
    if let Signature::Function(function) = signature {
        methods.retain(|method| method.sig.ident == function.name);
    }
    let runnable = methods.into_iter().filter(|method| method.sig.constness.is_none());
    runnable.map(|method| (&method.sig, &method.block)).collect()
}

pub fn functions<'a>(
    blocks: impl Iterator<Item = (String, &'a ItemImpl)>,
) -> impl Iterator<Item = &'a ImplItemFn> {
    let items = blocks.flat_map(|(_, block)| &block.items);
    items.filter_map(|item| if let ImplItem::Fn(method) = item { Some(method) } else { None })
}

/// With the aliases in `file` resolved.
pub fn function(rust: &syn::Signature, file: &syn::File) -> Result<Function> {
    let head = outline::items(rust.to_token_stream()).first().and_then(Item::head);
    let head = head.with_context(|| say!(import.unread_parameters, function = rust.ident))?;
    Ok(signature::function(&head, &outline::items(file.to_token_stream())))
}
