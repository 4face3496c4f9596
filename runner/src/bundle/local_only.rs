//! Removes what a judge's compiler would drop: tests, and what is behind a feature that is off.

use std::ops::Range;

use itertools::Itertools;
use proc_macro2::{Group, TokenStream, TokenTree};
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta, Token};

use crate::rust_source::tokens::{is_sign, is_word, walk};
use crate::rust_source::{Edits, range};

/// Records the removals in `edits`. With `is_nested`, the file will be a module of the paste.
pub fn remove(file: &syn::File, is_nested: bool, edits: &mut Edits<'_>) {
    Remover { edits, is_nested }.visit_file(file);
}

pub fn is_local(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        if attribute.path().is_ident("cfg") {
            let condition = attribute.parse_args::<Meta>();
            condition.is_ok_and(|it| on_the_judge(&it, &[]) == Some(false))
        } else {
            attribute.path().is_ident("test")
        }
    })
}

/// The value of a `cfg` condition on the judge, where it can be known from here.
fn on_the_judge(condition: &Meta, features: &[String]) -> Option<bool> {
    let name = condition.path().get_ident()?.to_string();
    let list = match condition {
        Meta::List(list) => list,
        Meta::NameValue(pair) if name == "feature" => {
            let feature = pair.value.to_token_stream().to_string();
            return Some(features.iter().any(|on| on == feature.trim_matches('"')));
        }
        _ => {
            return ["test", "doc", "docsrs", "doctest", "miri"].contains(&&*name).then_some(false);
        }
    };
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).ok()?;
    let values: Vec<Option<bool>> = parts.iter().map(|part| on_the_judge(part, features)).collect();
    let decided_by = |value: bool| {
        if values.contains(&Some(value)) {
            Some(value)
        } else {
            (!values.contains(&None)).then_some(!value)
        }
    };
    match name.as_str() {
        "not" => Some(!(*values.first()?)?),
        "all" => decided_by(false),
        "any" => decided_by(true),
        _ => None,
    }
}

/// A library's file without documentation and lints. A paste has no features, so each test for one
/// becomes a condition that is always true or always false.
pub fn settle_attributes(text: &str, features: &[String]) -> String {
    let mut edits = Edits::new(text);
    walk(text, &mut |tokens, _| match tokens {
        [hash, TokenTree::Group(body), ..] | [hash, _, TokenTree::Group(body), ..]
            if is_sign(hash, '#') && is_spare(body, features) =>
        {
            edits.remove(hash.span().byte_range().start..body.span().byte_range().end)
        }
        [word, TokenTree::Group(body), ..]
            if is_word(word, "cfg_attr") && holds(body, features) == Some(true) =>
        {
            // A `path` among them must be plain to be followed.
            let tokens = Vec::from_iter(body.stream());
            let attributes =
                tokens.split(|it| is_sign(it, ',')).skip(1).filter(|it| !it.is_empty());
            let mut attributes = attributes.map(|it| TokenStream::from_iter(it.to_vec()));
            let start = range(word).start;
            let separator = if text[..start].ends_with("#![") { "] #![" } else { "] #[" };
            edits.replace(start..range(body).end, attributes.join(separator));
        }
        [word, TokenTree::Group(body), ..] | [word, _, TokenTree::Group(body), ..]
            if is_word(word, "cfg") || is_word(word, "cfg_attr") =>
        {
            settle_features(body.stream(), features, &mut edits)
        }
        _ => {}
    });
    edits.apply()
}

fn is_spare(attribute: &Group, features: &[String]) -> bool {
    let tokens = Vec::from_iter(attribute.stream());
    let condition = || match tokens.get(1)? {
        TokenTree::Group(arguments) => holds(arguments, features),
        _ => None,
    };
    // A macro's repetition cannot lose its only variable.
    let is_template = || tokens.iter().any(|token| is_sign(token, '$'));
    match &*tokens.first().map(ToString::to_string).unwrap_or_default() {
        "cfg" => condition() == Some(true),
        "cfg_attr" => condition() == Some(false),
        "allow" => attribute.to_string().contains("clippy"),
        "doc" | "deprecated" | "must_use" | "warn" | "deny" | "forbid" | "rustfmt" => {
            !is_template()
        }
        _ => false,
    }
}

/// The value of the condition that `arguments` start with.
fn holds(arguments: &Group, features: &[String]) -> Option<bool> {
    let first = arguments.stream().into_iter().take_while(|token| !is_sign(token, ','));
    on_the_judge(&syn::parse2(first.collect()).ok()?, features)
}

fn settle_features(condition: TokenStream, features: &[String], edits: &mut Edits<'_>) {
    let tokens = Vec::from_iter(condition);
    for start in 0..tokens.len() {
        match &tokens[start..] {
            [key, _, TokenTree::Literal(name), ..] if is_word(key, "feature") => {
                let is_on = features.iter().any(|on| on == name.to_string().trim_matches('"'));
                let constant = if is_on { "all()" } else { "any()" };
                edits.replace(range(key).start..range(name).end, constant);
            }
            [TokenTree::Group(group), ..] => settle_features(group.stream(), features, edits),
            _ => {}
        }
    }
}

struct Remover<'a, 'text> {
    edits: &'a mut Edits<'text>,
    is_nested: bool,
}

/// syn has no trait that gives a node's attributes, but they are always its first tokens.
fn local_range(node: &impl ToTokens) -> Option<Range<usize>> {
    let leading = |input: ParseStream<'_>| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<TokenStream>().map(|_| attributes)
    };
    is_local(&leading.parse2(node.to_token_stream()).ok()?).then(|| range(node))
}

macro_rules! remove_if_local {
    ($($visit:ident: $node:ident),*) => {$(
        fn $visit(&mut self, node: &syn::$node) {
            match local_range(node) {
                Some(range) => self.edits.remove(range),
                None => visit::$visit(self, node),
            }
        }
    )*};
}

impl Visit<'_> for Remover<'_, '_> {
    remove_if_local!(
        visit_impl_item: ImplItem, visit_trait_item: TraitItem, visit_stmt: Stmt, visit_arm: Arm,
        visit_field: Field, visit_field_value: FieldValue, visit_variant: Variant
    );

    fn visit_item(&mut self, item: &syn::Item) {
        let is_prelude = matches!(item, syn::Item::Macro(call) if is_harness(&call.mac));
        if is_prelude && self.is_nested {
            self.edits.replace(range(item), "use crate::*;");
        } else if is_prelude || local_range(item).is_some() {
            self.edits.remove(range(item));
        } else {
            visit::visit_item(self, item);
        }
    }

    fn visit_stmt_macro(&mut self, statement: &syn::StmtMacro) {
        if is_harness(&statement.mac) {
            self.edits.remove(range(statement));
        }
    }
}

pub fn is_harness(call: &syn::Macro) -> bool {
    call.path.segments.first().is_some_and(|first| first.ident == "harness")
}
