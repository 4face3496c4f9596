//! What a piece of code may refer to. Without types, this goes by names, and errs towards too many.
//!
//! A mention is `name` for an item, `.name` for a method or an associated item, `name!` for a
//! macro, and `name::` for a module or a crate.

use std::collections::BTreeSet;

use proc_macro2::{TokenStream, TokenTree};
use syn::ext::IdentExt;

use crate::rust_source::tokens::{after_segment, ends_in_colons, is_macro_call, is_sign, is_word};

pub type Mentions = BTreeSet<String>;

pub fn mentions(code: TokenStream) -> Mentions {
    let mut found = Mentions::new();
    collect(code, Context::default(), &mut found);
    found
}

/// An imported name may be of any kind.
pub fn of_import(path: &[String]) -> Mentions {
    let steps = path.iter().flat_map(|name| [name.clone(), format!("{name}::")]);
    steps.chain(path.last().map(|name| format!("{name}!"))).collect()
}

#[derive(Clone, Copy, Default)]
struct Context {
    /// A macro may use a word in any way.
    in_macro: bool,
    in_import: bool,
}

fn collect(code: TokenStream, outer: Context, found: &mut Mentions) {
    let tokens = Vec::from_iter(code);
    let mut context = outer;
    for (index, token) in tokens.iter().enumerate() {
        let (before, rest) = tokens.split_at(index);
        match token {
            TokenTree::Group(group) => {
                let in_macro = context.in_macro
                    || (index >= 2 && is_macro_call(&tokens[index - 2..]))
                    || (index >= 3 && is_word(&tokens[index - 3], "macro_rules"));
                collect(group.stream(), Context { in_macro, ..context }, found);
            }
            TokenTree::Punct(sign) if sign.as_char() == ';' => context = outer,
            TokenTree::Ident(word) if word == "use" || word == "extern" => context.in_import = true,
            TokenTree::Ident(word) => {
                let forms: &[(&str, &str)] = match before {
                    [.., sign] if is_sign(sign, '$') => &[],
                    _ if is_macro_call(rest) => &[("", "!")],
                    [.., other, dot] if is_sign(dot, '.') && !is_sign(other, '.') => &[(".", "")],
                    _ if context.in_import => &[("", ""), ("", "!"), ("", "::")],
                    _ if after_segment(rest).is_some() && ends_in_colons(before) => {
                        &[("", ""), (".", ""), ("", "::")]
                    }
                    _ if after_segment(rest).is_some() => &[("", ""), ("", "::")],
                    _ if context.in_macro => &[("", ""), (".", ""), ("", "!")],
                    _ if ends_in_colons(before) => &[("", ""), (".", "")],
                    // It may implement a library's trait, which must then keep this member.
                    [.., keyword] if is_word(keyword, "fn") || is_word(keyword, "const") => {
                        &[(".", "")]
                    }
                    _ => &[("", "")],
                };
                let word = word.unraw();
                found.extend(forms.iter().map(|(start, end)| format!("{start}{word}{end}")));
            }
            // A format string can capture a constant.
            TokenTree::Literal(literal) if context.in_macro => {
                let text = literal.to_string();
                let fields = text.split('{').skip(1).filter_map(|it| Some(it.split_once('}')?.0));
                let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
                let words = fields.flat_map(|field| field.split(is_gap)).map(String::from);
                found.extend(words.filter(|word| word.starts_with(char::is_alphabetic)));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_counts_only_in_the_way_that_it_is_used() {
        let found = mentions("a.b(0..c); m::D::e(); f!(\"{G:H$}\")".parse().unwrap());
        let wanted = ". .D .b .e D D:: G H a c e f! m m::".split(' ').skip(1);
        assert_eq!(Vec::from_iter(found), Vec::from_iter(wanted));
    }
}
