//! Small questions about expressions.

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Pat, Token, UnOp};

/// Without the casts, references and unwrapping round it.
pub fn bare(expr: &Expr) -> &Expr {
    const SAME: [&str; 6] = ["unwrap", "expect", "clone", "copied", "cloned", "as_ref"];
    match expr {
        Expr::Cast(it) => bare(&it.expr),
        Expr::Paren(it) => bare(&it.expr),
        Expr::Reference(it) => bare(&it.expr),
        Expr::Try(it) => bare(&it.expr),
        Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => bare(&it.expr),
        Expr::MethodCall(it) if SAME.iter().any(|name| it.method == name) => bare(&it.receiver),
        _ => expr,
    }
}

/// The name of a variable or of a field, as in `queue` or `self.queue`. Reading it has no effect.
pub fn variable(expr: &Expr) -> Option<String> {
    match expr {
        Expr::Path(it) => it.path.get_ident().map(ToString::to_string),
        Expr::Field(it) => variable(&it.base).map(|_| member(&it.member)),
        _ => None,
    }
}

pub fn integer(expr: &Expr) -> Option<i64> {
    match expr {
        Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) => number.base10_parse().ok(),
        _ => None,
    }
}

/// The last name in the path of a called function.
pub fn callee(call: &syn::ExprCall) -> Option<String> {
    let Expr::Path(path) = &*call.func else { return None };
    Some(path.path.segments.last()?.ident.to_string())
}

/// `expr` and every expression in it, in the order of the text, but not those of inner items.
pub fn within(expr: &Expr) -> Vec<&Expr> {
    struct All<'a>(Vec<&'a Expr>);
    impl<'a> Visit<'a> for All<'a> {
        fn visit_expr(&mut self, expr: &'a Expr) {
            self.0.push(expr);
            visit::visit_expr(self, expr);
        }
        fn visit_item(&mut self, _: &'a syn::Item) {}
    }
    let mut all = All(Vec::new());
    all.visit_expr(expr);
    all.0
}

/// The arguments of the macros in `expr`, such as `format!` and `vec!`, where they are expressions.
pub fn macro_arguments(expr: &Expr) -> Vec<Expr> {
    struct Macros(Vec<Expr>);
    impl Visit<'_> for Macros {
        fn visit_macro(&mut self, call: &syn::Macro) {
            let list = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
            for argument in list.into_iter().flatten() {
                self.visit_expr(&argument);
                self.0.push(argument);
            }
        }
        fn visit_item(&mut self, _: &syn::Item) {}
    }
    let mut macros = Macros(Vec::new());
    macros.visit_expr(expr);
    macros.0
}

pub fn mentions(expr: &Expr) -> Vec<String> {
    within(expr).into_iter().filter_map(variable).collect()
}

/// Collects the variables that patterns bind.
#[derive(Default)]
pub struct Bindings(pub Vec<String>);

impl Visit<'_> for Bindings {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.0.push(pattern.ident.to_string());
    }
    fn visit_item(&mut self, _: &syn::Item) {}
}

pub fn bindings<'a>(patterns: impl IntoIterator<Item = &'a Pat>) -> Vec<String> {
    let mut bindings = Bindings::default();
    patterns.into_iter().for_each(|pattern| bindings.visit_pat(pattern));
    bindings.0
}

pub fn arguments(signature: &syn::Signature) -> Vec<String> {
    let names = signature.inputs.iter().flat_map(|input| match input {
        syn::FnArg::Receiver(_) => vec!["self".into()],
        syn::FnArg::Typed(it) => bindings([&*it.pat]),
    });
    names.collect()
}

pub fn member(member: &syn::Member) -> String {
    match member {
        syn::Member::Named(name) => name.to_string(),
        syn::Member::Unnamed(index) => index.index.to_string(),
    }
}
