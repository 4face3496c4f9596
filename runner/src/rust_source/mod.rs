//! Changes to Rust source that leave the rest of the text exactly as it was.

mod edits;
pub mod tokens;

use anyhow::{Result, anyhow};

pub use edits::Edits;

pub fn parse(text: &str) -> Result<syn::File> {
    syn::parse_str(text).map_err(|error| {
        let place = error.span().start();
        anyhow!("line {}, column {}: {error}", place.line, place.column + 1)
    })
}

pub fn range(node: &impl syn::spanned::Spanned) -> std::ops::Range<usize> {
    node.span().byte_range()
}

pub fn modules(items: &[syn::Item]) -> impl Iterator<Item = &syn::ItemMod> {
    items
        .iter()
        .filter_map(|item| if let syn::Item::Mod(module) = item { Some(module) } else { None })
}
