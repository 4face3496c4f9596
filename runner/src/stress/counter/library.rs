//! Which calls of the standard library take time that no block of the solution shows.

use syn::parse::ParseStream;
use syn::{BinOp, Expr, ExprMethodCall, Macro, Token};

/// The method of the runtime's `Receiver` that counts the call, and the collection that it is on.
pub fn cost_of(call: &ExprMethodCall) -> Option<(&'static str, &Expr)> {
    let cost = match (&*call.method.to_string(), call.args.len()) {
        ("get" | "get_mut" | "entry" | "contains_key", 1) | ("push", 1) | ("pop", 0) => "look_up",
        ("contains" | "insert" | "remove" | "fill" | "nth" | "rotate_left" | "rotate_right", _) => {
            "pass"
        }
        ("clone" | "to_vec" | "to_string" | "reverse" | "collect", 0) => "pass",
        ("sum" | "min" | "max" | "count", 0) => "pass",
        ("sort" | "sort_unstable", 0) => "sort",
        _ => return None,
    };
    let mut receiver = &*call.receiver;
    while let Expr::MethodCall(inner) = receiver
        && ["iter", "chars", "bytes", "copied", "cloned", "rev"].iter().any(|it| inner.method == it)
    {
        receiver = &inner.receiver;
    }
    can_be_repeated(receiver).then_some((cost, receiver))
}

/// Whether evaluating it twice changes nothing.
fn can_be_repeated(expr: &Expr) -> bool {
    match expr {
        Expr::Path(_) | Expr::Lit(_) => true,
        Expr::Field(field) => can_be_repeated(&field.base),
        Expr::Cast(cast) => can_be_repeated(&cast.expr),
        Expr::Index(index) => can_be_repeated(&index.expr) && is_plain_index(&index.index),
        _ => false,
    }
}

fn is_plain_index(expr: &Expr) -> bool {
    match expr {
        Expr::Range(range) => range.start.iter().chain(&range.end).all(|end| is_plain_index(end)),
        Expr::Binary(sum) if matches!(sum.op, BinOp::Add(_) | BinOp::Sub(_)) => {
            is_plain_index(&sum.left) && is_plain_index(&sum.right)
        }
        _ => can_be_repeated(expr),
    }
}

/// The item of `vec![item; count]`.
pub fn repeated_item(call: &Macro) -> Option<Expr> {
    let item = |input: ParseStream<'_>| {
        let item = input.parse()?;
        input.parse::<Token![;]>()?;
        input.parse::<Expr>()?;
        Ok(item)
    };
    call.path.is_ident("vec").then(|| call.parse_body_with(item).ok())?
}
