//! A problem's kind and its approaches, as the harness call in its `main.rs` gives them.

use std::ops::Range;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The approach of a program that has no others.
pub const MAIN: &str = "main";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `harness::leetcode!`.
    LeetCode,
    /// `harness::stdin!` with one `main` for all approaches, which are this function.
    SharedMain(String),
    /// `harness::stdin!` with a whole program for each approach, or no harness call at all.
    Programs,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub kind: Kind,
    pub approaches: Vec<String>,
    /// What the call says before `approaches`, such as `solve(board)`.
    pub head: String,
    /// Where the brackets round the approaches are in the file, if there is a call.
    pub list: Option<Range<usize>>,
}

impl Entry {
    /// `None` if the text is too broken to tell.
    pub fn find(source: &str) -> Option<Self> {
        Some(search(crate::rust_source::lex(source)?).unwrap_or_default())
    }
}

impl Default for Entry {
    fn default() -> Self {
        let approaches = vec![MAIN.into()];
        Self { kind: Kind::Programs, approaches, head: String::new(), list: None }
    }
}

fn search(tokens: TokenStream) -> Option<Entry> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    (0..tokens.len()).find_map(|start| match &tokens[start..] {
        [TokenTree::Ident(name), TokenTree::Punct(bang), TokenTree::Group(body), ..]
            if bang.as_char() == '!' && (name == "leetcode" || name == "stdin") =>
        {
            read_call(name == "leetcode", body.stream())
        }
        [TokenTree::Group(group), ..] => search(group.stream()),
        _ => None,
    })
}

fn read_call(is_leetcode: bool, body: TokenStream) -> Option<Entry> {
    let tokens: Vec<TokenTree> = body.into_iter().collect();
    let (position, list) =
        tokens.windows(3).enumerate().find_map(|(index, window)| match window {
            [TokenTree::Ident(key), _, TokenTree::Group(list)]
                if key == "approaches" && list.delimiter() == Delimiter::Bracket =>
            {
                Some((index, list))
            }
            _ => None,
        })?;
    let head = &tokens[..position.saturating_sub(1)];
    let names = list.stream().into_iter().filter(|token| matches!(token, TokenTree::Ident(_)));
    let approaches: Vec<String> = names.map(|name| name.to_string()).collect();
    (!approaches.is_empty()).then(|| Entry {
        kind: match head.first() {
            _ if is_leetcode => Kind::LeetCode,
            Some(function) => Kind::SharedMain(function.to_string()),
            None => Kind::Programs,
        },
        approaches,
        head: TokenStream::from_iter(head.iter().cloned()).to_string(),
        list: Some(list.span().byte_range()),
    })
}
