//! Searches in tokens, which reach inside macro calls and never inside comments or literals.

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;
pub use judge_core::rust_source::tokens::{is_group, is_sign, is_word, walk};
use proc_macro2::{Spacing, TokenTree};

/// Whether `before`, the tokens up to some place, end in `::`.
pub fn ends_in_colons(before: &[TokenTree]) -> bool {
    matches!(before, [.., TokenTree::Punct(one), two] if one.as_char() == ':' && one.spacing() == Spacing::Joint && is_sign(two, ':'))
}

/// Whether the tokens start with `NAME!(…)`.
pub fn is_macro_call(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Ident(name), bang, TokenTree::Group(_), ..] if is_sign(bang, '!') && name != "if" && name != "while")
}

/// What follows `NAME::`, if the tokens start so.
pub fn after_segment(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    match tokens {
        [TokenTree::Ident(_), TokenTree::Punct(one), TokenTree::Punct(two), rest @ ..]
            if one.as_char() == ':' && one.spacing() == Spacing::Joint && two.as_char() == ':' =>
        {
            Some(rest).filter(|rest| !rest.is_empty())
        }
        _ => None,
    }
}

pub fn words(text: &str) -> HashSet<String> {
    let mut words = HashSet::new();
    walk(text, &mut |tokens, _| {
        if let TokenTree::Ident(word) = &tokens[0] {
            words.insert(word.to_string());
        }
    });
    words
}

/// The names that `text` uses as modules or crates: `NAME::…`, and `crate::NAME` or `super::{NAME}`.
pub fn used_modules(text: &str) -> HashSet<String> {
    let mut names = HashSet::new();
    walk(text, &mut |tokens, _| {
        let is_root = is_word(&tokens[0], "crate") || is_word(&tokens[0], "super");
        match after_segment(tokens) {
            Some([TokenTree::Group(group), ..]) if is_root => {
                names.extend(words(&group.to_string()))
            }
            Some([next, ..]) if is_root => {
                names.insert(next.to_string());
            }
            Some([TokenTree::Punct(turbofish), ..]) if turbofish.as_char() == '<' => {}
            Some(_) => {
                names.insert(tokens[0].to_string());
            }
            None => {}
        }
    });
    names
}

pub fn literals(text: &str) -> Vec<Range<usize>> {
    let mut literals = Vec::new();
    walk(text, &mut |tokens, _| {
        if let TokenTree::Literal(literal) = &tokens[0] {
            literals.push(literal.span().byte_range());
        }
    });
    literals
}

/// The numbers from 3 up and the characters that `text` has as literals.
pub fn constants(text: &str) -> Vec<i64> {
    let constant = |range: Range<usize>| match syn::parse_str(&text[range]).ok()? {
        syn::Lit::Int(number) => number.base10_parse().ok().filter(|number| *number > 2),
        syn::Lit::Char(character) => Some(character.value() as i64),
        syn::Lit::Byte(byte) => Some(byte.value().into()),
        _ => None,
    };
    literals(text).into_iter().filter_map(constant).unique().take(64).collect()
}

/// `text` one level further in. Lines that continue a literal must stay where they are.
pub fn indent(text: &str) -> String {
    let literals = literals(text);
    let mut offset = 0;
    let indented = |line: &str| {
        let in_literal = literals.iter().any(|range| range.start < offset && offset < range.end);
        offset += line.len();
        if in_literal || line.trim().is_empty() { line.to_owned() } else { format!("    {line}") }
    };
    text.split_inclusive('\n').map(indented).collect()
}
