//! Takes out comments, and all the space that the tokens do not need.

use std::ops::Range;

use proc_macro2::{TokenStream, TokenTree};

pub fn minify(text: &str) -> String {
    let Some(stream) = super::lex(text) else { return text.into() };
    let mut tokens = Vec::new();
    let mut small = String::new();
    let mut end = 0;
    flatten(stream, &mut tokens);
    for token in tokens {
        // All tokens of a doc comment have the range of the whole comment.
        let is_comment = ["//", "/*"].iter().any(|mark| text[token.start..].starts_with(mark));
        if token.start < end || is_comment {
            continue;
        }
        let meeting = small.chars().next_back().zip(text[token.clone()].chars().next());
        if token.start > end && meeting.is_some_and(|(left, right)| would_fuse(left, right)) {
            small.push(' ');
        }
        end = token.end;
        small += &text[token];
    }
    small
}

fn flatten(stream: TokenStream, tokens: &mut Vec<Range<usize>>) {
    for token in stream {
        let whole = token.span().byte_range();
        match token {
            TokenTree::Group(group)
                if group.stream().into_iter().all(|it| it.span().byte_range() != whole) =>
            {
                tokens.push(group.span_open().byte_range());
                flatten(group.stream(), tokens);
                tokens.push(group.span_close().byte_range());
            }
            _ => tokens.push(whole),
        }
    }
}

fn would_fuse(left: char, right: char) -> bool {
    let is_operator = |c: char| "=+-*/%^!&|<>:?@".contains(c);
    let is_mark = |c: char| "()[]{},;".contains(c);
    let ends_token = is_mark(left) || (left == ':' && right != ':');
    !ends_token && !is_mark(right) && is_operator(left) == is_operator(right)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_comments_and_spare_space_go() {
        let text = "/// Docs.\nfn f<'a>(a: &'a u8) -> u8 { // why\n    let s = r#\"a  // b\"#; a < - 1 & &b / *c; 1 .max(0. ..2.) }";
        assert_eq!(
            minify(text),
            "fn f<'a>(a:&'a u8)->u8{let s=r#\"a  // b\"#;a< -1& &b/ *c;1 .max(0. ..2.)}"
        );
    }
}
