//! A walk through tokens, which reaches inside macro calls and never inside comments or literals.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use super::lexing::lex;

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
