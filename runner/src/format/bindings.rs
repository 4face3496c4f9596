//! What a program's variables are known to hold, in terms of its input.

use spec::{Expr as Formula, Op};
use syn::visit::{self, Visit};
use syn::{BinOp, Expr};

/// Keeps `let b = a * a; let c = b * b; …` from growing without bound.
const MAX_OPERATIONS: usize = 32;

/// A later entry hides an earlier one. `None` is a value that is not known.
#[derive(Clone, Default)]
pub struct Bindings(Vec<(String, Option<Formula>)>);

impl Bindings {
    pub fn bind(&mut self, name: &str, value: Option<Formula>) {
        self.0.push((name.into(), value));
    }

    /// The names in a pattern. Only a lone name gets the value.
    pub fn bind_pattern(&mut self, pattern: &syn::Pat, value: Option<Formula>) {
        match lone_name(pattern) {
            Some(name) => self.bind(&name, value),
            None => Names(self).visit_pat(pattern),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|(known, _)| known == name)
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Ends a block, which began with so many bindings.
    pub fn keep_first(&mut self, count: usize) {
        self.0.truncate(count);
    }

    /// Forgets the values of the variables that an expression may change.
    pub fn forget_changed_by(&mut self, expr: &Expr) {
        Changes(self).visit_expr(expr);
    }

    pub fn value_of(&self, expr: &Expr) -> Option<Formula> {
        let (op, left, right) = match expr {
            Expr::Lit(syn::ExprLit { lit: syn::Lit::Int(number), .. }) => {
                return number.base10_parse().ok().map(Formula::Number);
            }
            Expr::Path(path) => {
                let name = path.path.get_ident()?;
                return self.0.iter().rfind(|(known, _)| name == known)?.1.clone();
            }
            Expr::Paren(inner) => return self.value_of(&inner.expr),
            Expr::Cast(inner) => return self.value_of(&inner.expr),
            Expr::Binary(binary) => {
                let left = self.value_of(&binary.left)?;
                let right = self.value_of(&binary.right)?;
                match binary.op {
                    BinOp::Add(_) => (Op::Add, left, right),
                    BinOp::Sub(_) => (Op::Subtract, left, right),
                    BinOp::Mul(_) => (Op::Multiply, left, right),
                    BinOp::Div(_) => (Op::Divide, left, right),
                    BinOp::Rem(_) => (Op::Remainder, left, right),
                    BinOp::Shl(_) if left == Formula::Number(1) => {
                        (Op::Power, Formula::Number(2), right)
                    }
                    _ => return None,
                }
            }
            Expr::MethodCall(call) => {
                let methods = [("min", Op::Min), ("max", Op::Max), ("pow", Op::Power)];
                let (_, op) = methods.into_iter().find(|(name, _)| call.method == name)?;
                (op, self.value_of(&call.receiver)?, self.value_of(call.args.first()?)?)
            }
            _ => return None,
        };
        let value = Formula::binary(op, left, right).simplified();
        (operations(&value) <= MAX_OPERATIONS).then_some(value)
    }
}

pub fn lone_name(pattern: &syn::Pat) -> Option<String> {
    match pattern {
        syn::Pat::Ident(name) => Some(name.ident.to_string()),
        syn::Pat::Type(typed) => lone_name(&typed.pat),
        _ => None,
    }
}

fn operations(length: &Formula) -> usize {
    match length {
        Formula::Binary(_, sides) => 1 + operations(&sides[0]) + operations(&sides[1]),
        _ => 0,
    }
}

struct Names<'a>(&'a mut Bindings);

impl Visit<'_> for Names<'_> {
    fn visit_pat_ident(&mut self, name: &syn::PatIdent) {
        self.0.bind(&name.ident.to_string(), None);
    }
}

struct Changes<'a>(&'a mut Bindings);

impl Changes<'_> {
    fn forget(&mut self, target: &Expr) {
        match target {
            Expr::Tuple(targets) => targets.elems.iter().for_each(|target| self.forget(target)),
            Expr::Path(path) => {
                let Changes(Bindings(all)) = self;
                if let Some((_, value)) = all.iter_mut().rfind(|(name, _)| path.path.is_ident(name))
                {
                    *value = None;
                }
            }
            _ => {}
        }
    }
}

impl Visit<'_> for Changes<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        use BinOp::*;
        match expr {
            Expr::Assign(assignment) => self.forget(&assignment.left),
            Expr::Reference(borrow) if borrow.mutability.is_some() => self.forget(&borrow.expr),
            Expr::Binary(syn::ExprBinary {
                left,
                op:
                    AddAssign(_) | SubAssign(_) | MulAssign(_) | DivAssign(_) | RemAssign(_)
                    | BitXorAssign(_) | BitAndAssign(_) | BitOrAssign(_) | ShlAssign(_) | ShrAssign(_),
                ..
            }) => self.forget(left),
            _ => {}
        }
        visit::visit_expr(self, expr);
    }
}
