//! Changes to Rust source that leave the rest of the text exactly as it was.

mod edits;
pub mod imports;
mod minify;
pub mod tokens;

use anyhow::{Result, anyhow, ensure};
use judge_core::rust_source::{MAX_DEPTH, depth};
use messages::say;

pub use edits::Edits;
pub use judge_core::rust_source::lex;
pub use minify::minify;

pub fn parse(text: &str) -> Result<syn::File> {
    ensure!(text.parse().map_or(0, depth) <= MAX_DEPTH, say!(paste.too_deep, limit = MAX_DEPTH));
    syn::parse_str(text).map_err(|error| {
        let place = error.span().start();
        let line = place.line;
        let column = place.column + 1;
        anyhow!(notation::InputError { line, column, cause: error.to_string(), incomplete: false })
    })
}

pub fn range(node: &impl syn::spanned::Spanned) -> std::ops::Range<usize> {
    node.span().byte_range()
}

/// The offset after its opening brace.
pub fn start_of(block: &syn::Block) -> usize {
    block.brace_token.span.open().byte_range().end
}

pub fn modules(items: &[syn::Item]) -> impl Iterator<Item = &syn::ItemMod> {
    items
        .iter()
        .filter_map(|item| if let syn::Item::Mod(module) = item { Some(module) } else { None })
}

/// LeetCode puts its own code first, so `#![allow(…)]` does not compile there. Lines stay in place.
pub fn remove_inner_attributes(text: &str, file: &syn::File, edits: &mut Edits<'_>) {
    for attribute in &file.attrs {
        edits.replace(range(attribute), text[range(attribute)].replace(|c| c != '\n', ""));
    }
}
