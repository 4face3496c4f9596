//! From text to tokens.

use proc_macro2::{TokenStream, TokenTree};

/// Deeper than any real code, and well within the stack of everything that walks it.
pub const MAX_DEPTH: usize = 256;

pub fn depth(tokens: TokenStream) -> usize {
    let mut open = vec![(tokens, 0)];
    let mut deepest = 0;
    while let Some((tokens, depth)) = open.pop() {
        deepest = deepest.max(depth);
        open.extend(tokens.into_iter().filter_map(|token| match token {
            TokenTree::Group(group) => Some((group.stream(), depth + 1)),
            _ => None,
        }));
    }
    deepest
}

/// `None` if the text is not made of Rust's tokens, or is nested too deep.
pub fn lex(text: &str) -> Option<TokenStream> {
    text.parse().ok().filter(|tokens: &TokenStream| depth(tokens.clone()) <= MAX_DEPTH)
}
