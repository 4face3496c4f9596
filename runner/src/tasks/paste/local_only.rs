//! Removes what a judge's compiler would drop: tests, and whatever is behind a feature.

use std::ops::Range;

use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Attribute, Meta, Token};

use crate::rust_source::{Edits, range};

/// Records the removals in `edits`. With `is_nested`, the file will be a module of the paste.
pub fn remove(file: &syn::File, is_nested: bool, edits: &mut Edits<'_>) {
    Remover { edits, is_nested }.visit_file(file);
}

pub fn is_local(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let condition =
            attribute.parse_args::<Meta>().ok().filter(|_| attribute.path().is_ident("cfg"));
        attribute.path().is_ident("test")
            || condition.as_ref().and_then(on_the_judge) == Some(false)
    })
}

/// The value of a `cfg` condition on the judge, where it can be known from here.
fn on_the_judge(condition: &Meta) -> Option<bool> {
    let name = condition.path().get_ident()?.to_string();
    let Meta::List(list) = condition else {
        return ["test", "feature"].contains(&name.as_str()).then_some(false);
    };
    let parts = list.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).ok()?;
    let values: Vec<Option<bool>> = parts.iter().map(on_the_judge).collect();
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

struct Remover<'a, 'text> {
    edits: &'a mut Edits<'text>,
    is_nested: bool,
}

/// syn has no common way to a node's attributes, but they always lead its tokens.
fn local_range(node: &impl ToTokens) -> Option<Range<usize>> {
    let leading = |input: ParseStream<'_>| {
        let attributes = Attribute::parse_outer(input)?;
        input.parse::<proc_macro2::TokenStream>().map(|_| attributes)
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
