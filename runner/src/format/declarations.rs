//! Turns what stands within `input!` and `read_value!` into fields.

use anyhow::{Context, Result, bail};
use messages::say;
use notation::Type;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use spec::{Expr as Formula, Field, Length, Op};

use super::bindings::Bindings;
use crate::rust_source::tokens::{is_sign, is_word};

/// A name, and the tokens of its type.
pub type Declaration = (String, Vec<TokenTree>);

fn split(tokens: TokenStream, separator: char) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let parts = tokens.split(|token| is_sign(token, separator));
    parts.filter(|part| !part.is_empty()).map(<[_]>::to_vec).collect()
}

/// The variables of an `input!`, in order.
pub fn declarations(tokens: TokenStream) -> Result<Vec<Declaration>> {
    let mut found = Vec::new();
    for part in split(tokens, ',') {
        match &part[usize::from(is_word(&part[0], "mut"))..] {
            [TokenTree::Ident(name), colon, kind @ ..] if is_sign(colon, ':') => {
                found.push((name.to_string(), kind.to_vec()));
            }
            [TokenTree::Group(names), _, TokenTree::Group(kinds)]
                if kinds.delimiter() == Delimiter::Parenthesis =>
            {
                let names = split(names.stream(), ',');
                let names = names.iter().filter_map(|name| Some(name.last()?.to_string()));
                found.extend(names.zip(split(kinds.stream(), ',')));
            }
            [from, ..] if is_word(from, "from") => {}
            _ => bail!(say!(tools.odd_declaration, code = TokenStream::from_iter(part))),
        }
    }
    Ok(found)
}

/// What the program holds once it has read the variable `id` with this type.
pub fn value(id: &str, kind: &[TokenTree]) -> Formula {
    let is_one_less = |name: &TokenTree| is_word(name, "Usize1") || is_word(name, "Isize1");
    if kind.last().is_some_and(is_one_less) {
        return Formula::binary(Op::Subtract, Formula::named(id), Formula::Number(1));
    }
    Formula::named(id)
}

pub fn field(kind: &[TokenTree], bindings: &Bindings) -> Result<Field> {
    Ok(match kind.last().with_context(|| say!(tools.no_type))? {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket => {
            let mut parts = split(group.stream(), ';').into_iter();
            let item = field(&parts.next().unwrap_or_default(), bindings)?;
            let Some(tokens) = parts.next().map(TokenStream::from_iter) else {
                return Ok(Field::list(item, Length::Prefixed));
            };
            let length = syn::parse2(tokens.clone()).ok().and_then(|it| bindings.value_of(&it));
            let length = length.with_context(|| say!(tools.odd_length, tokens))?;
            Field::list(item, Length::Formula(length))
        }
        TokenTree::Group(group) => {
            let kinds = split(group.stream(), ',');
            Field::Tuple(kinds.iter().map(|kind| field(kind, bindings)).collect::<Result<_>>()?)
        }
        name => Field::Word(match &*name.to_string() {
            "Chars" | "Bytes" => Type::Text,
            "Usize1" | "u128" => Type::Integer("usize"),
            "Isize1" | "i128" => Type::Integer("isize"),
            "f32" => Type::Float,
            name => match Type::from_rust(name) {
                Type::Unknown(_) | Type::Bool => bail!(say!(tools.odd_type, name)),
                kind => kind,
            },
        }),
    })
}
