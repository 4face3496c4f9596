//! The layout of a problem's input: LeetCode's signature, or what a program's `input!` calls read.

use anyhow::{Context, Result, anyhow, bail, ensure};
use inputs::{Field, Format};
use notation::Type;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::ToTokens;
use syn::visit::{self, Visit};

use super::{MAIN, Problem};
use crate::files::read_text;
use crate::rust_source::{self, tokens::is_word};

impl Problem {
    pub fn format(&self) -> Result<Format> {
        let format = if self.is_leetcode() {
            Format::leetcode(
                self.signature()
                    .context("the first approach does not parse, so its types are unknown")?,
            )
        } else {
            Format::stdin(fields_of(&read_text(&self.source_file(MAIN))?)?)
        };
        format.map_err(|cause| anyhow!(cause))
    }
}

fn fields_of(source: &str) -> Result<Vec<Field>> {
    let file = rust_source::parse(source)?;
    let mut reader = Reader { file: &file, fields: Vec::new(), calls: Vec::new(), error: None };
    reader.call(MAIN);
    reader.error.map_or(Ok(()), Err)?;
    ensure!(!reader.fields.is_empty(), "main.rs does not read with `input!`");
    Ok(reader.fields)
}

/// Follows `main` into the functions that it calls, and collects what they read.
struct Reader<'a> {
    file: &'a syn::File,
    fields: Vec<Field>,
    calls: Vec<String>,
    error: Option<anyhow::Error>,
}

impl<'a> Reader<'a> {
    fn call(&mut self, name: &str) {
        let body = self.file.items.iter().find_map(|item| match item {
            syn::Item::Fn(function) if function.sig.ident == name => Some(&function.block),
            _ => None,
        });
        // A function is followed once, which also ends a recursion.
        if let Some(body) = body.filter(|_| !self.calls.iter().any(|called| called == name)) {
            self.calls.push(name.into());
            self.visit_block(body);
        }
    }
}

impl<'a> Visit<'a> for Reader<'a> {
    fn visit_macro(&mut self, call: &'a syn::Macro) {
        if call.path.segments.last().is_some_and(|last| last.ident == "input") {
            match variables(call.tokens.clone()) {
                Ok(fields) => self.fields.extend(fields),
                Err(error) => self.error = Some(error),
            }
        }
    }

    fn visit_expr(&mut self, expr: &'a syn::Expr) {
        let before = self.fields.len();
        visit::visit_expr(self, expr);
        match expr {
            syn::Expr::Call(call) => self.call(&call.func.to_token_stream().to_string()),
            _ if self.fields.len() == before => {}
            syn::Expr::ForLoop(syn::ExprForLoop { expr: rounds, .. })
                if matches!(**rounds, syn::Expr::Range(_)) =>
            {
                let syn::Expr::Range(range) = &**rounds else { return };
                let [start, end] =
                    [&range.start, &range.end].map(|end| formula(end.to_token_stream()));
                let last = usize::from(matches!(range.limits, syn::RangeLimits::Closed(_)));
                let count = if start == last.to_string() {
                    end
                } else {
                    format!("{end} + {last} - ({start})")
                };
                let body = Field::Tuple(self.fields.split_off(before));
                self.fields.push(Field::List(Box::new(body), Some(count)));
            }
            syn::Expr::Block(_) | syn::Expr::Macro(_) => {}
            _ => {
                self.error = Some(anyhow!(
                    "what `input!` reads depends on a condition; only `for` over a range can be followed"
                ))
            }
        }
    }
}

fn formula(tokens: TokenStream) -> String {
    tokens.to_string().replace(" as usize", "")
}

fn split(tokens: TokenStream, separator: char) -> Vec<Vec<TokenTree>> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let parts = tokens
        .split(|token| matches!(token, TokenTree::Punct(sign) if sign.as_char() == separator));
    parts.filter(|part| !part.is_empty()).map(<[_]>::to_vec).collect()
}

fn variables(tokens: TokenStream) -> Result<Vec<Field>> {
    let variable = |tokens: &Vec<TokenTree>| match tokens
        .split_at(usize::from(is_word(&tokens[0], "mut")))
        .1
    {
        [TokenTree::Ident(name), TokenTree::Punct(_), kind @ ..] => {
            Ok(Field::Named(name.to_string(), Box::new(field(kind)?)))
        }
        [TokenTree::Group(names), TokenTree::Punct(_), kind @ ..] => {
            let Field::Tuple(fields) = field(kind)? else {
                bail!("`{names}` in `input!` is no tuple")
            };
            let names = split(names.stream(), ',').into_iter().filter_map(|mut name| name.pop());
            Ok(Field::Tuple(
                names
                    .zip(fields)
                    .map(|(name, field)| Field::Named(name.to_string(), Box::new(field)))
                    .collect(),
            ))
        }
        _ => bail!("`{}` in `input!` is not understood", TokenStream::from_iter(tokens.clone())),
    };
    split(tokens, ',')
        .iter()
        .filter(|tokens| {
            !is_word(&tokens[0], "from")
                || tokens.get(1).is_some_and(|next| next.to_string() == ":")
        })
        .map(variable)
        .collect()
}

fn field(kind: &[TokenTree]) -> Result<Field> {
    Ok(match kind.last().context("a variable in `input!` has no type")? {
        TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket => {
            let mut parts = split(group.stream(), ';').into_iter();
            let item = field(&parts.next().unwrap_or_default())?;
            Field::List(
                Box::new(item),
                parts.next().map(|length| formula(length.into_iter().collect())),
            )
        }
        TokenTree::Group(group) => Field::Tuple(
            split(group.stream(), ',').iter().map(|kind| field(kind)).collect::<Result<_>>()?,
        ),
        name => Field::Word(match &*name.to_string() {
            "Chars" | "Bytes" => Type::Text,
            "Usize1" | "u128" => Type::Integer("usize"),
            "Isize1" | "i128" => Type::Integer("isize"),
            "f32" => Type::Float,
            name => Some(Type::from_rust(name))
                .filter(|kind| !matches!(kind, Type::Unknown(_) | Type::Bool))
                .with_context(|| format!("inputs of the type {name} cannot be made"))?,
        }),
    })
}
