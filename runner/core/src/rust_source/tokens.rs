//! Tokens, and a walk through them that reaches inside macro calls and never inside comments or literals.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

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

/// Calls `visit` at every token, with the tokens from there to the end of its group and the number
/// of inline modules round it.
pub fn walk(text: &str, visit: &mut dyn FnMut(&[TokenTree], usize)) {
    fn descend(stream: TokenStream, depth: usize, visit: &mut dyn FnMut(&[TokenTree], usize)) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        for (index, token) in tokens.iter().enumerate() {
            visit(&tokens[index..], depth);
            if let TokenTree::Group(group) = token {
                let is_module = index >= 2 && is_word(&tokens[index - 2], "mod");
                descend(group.stream(), depth + usize::from(is_module), visit);
            }
        }
    }
    descend(lex(text).unwrap_or_default(), 0, visit);
}

pub fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

pub fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

pub fn is_group(token: &TokenTree, delimiter: Delimiter) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == delimiter)
}
