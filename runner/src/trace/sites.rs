//! Finds the searches in a solution's text, and the *sites* at which each makes a visit.

use std::collections::HashSet;
use std::ops::Range;

use syn::visit::{self, Visit};
use syn::{Expr, Stmt};

use super::hook::{Body, Hook, Returns, Site};
use super::names::{Names, Uses};
use super::queues;
use super::syntax::{
    Bindings, arguments, bare, bindings, callee, macro_arguments, variable, within,
};
use crate::rust_source::{range, start_of};

struct Function {
    name: String,
    /// The type of its `impl` block.
    owner: Option<String>,
    line: usize,
    arguments: Vec<String>,
    result: Option<Range<usize>>,
    body: Expr,
    /// Its own text, and the text in which its name can be seen.
    extent: Range<usize>,
    scope: Range<usize>,
}

#[derive(Default)]
struct Functions {
    all: Vec<Function>,
    owner: Option<String>,
    scope: Option<Range<usize>>,
}

impl Functions {
    fn add(&mut self, signature: &syn::Signature, block: &syn::Block, owner: Option<String>) {
        let extent = block.brace_token.span.join().byte_range();
        let scope = if owner.is_some() { None } else { self.scope.clone() };
        if signature.constness.is_none() {
            self.all.push(Function {
                name: signature.ident.to_string(),
                owner,
                line: signature.ident.span().start().line,
                arguments: arguments(signature),
                result: result_type(&signature.output),
                body: syn::ExprBlock { attrs: vec![], label: None, block: block.clone() }.into(),
                extent: extent.clone(),
                scope: scope.unwrap_or(0..usize::MAX),
            });
        }
        let outer = self.scope.replace(extent);
        self.visit_block(block);
        self.scope = outer;
    }
}

impl Visit<'_> for Functions {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.add(&function.sig, &function.block, None);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        let name = match &*block.self_ty {
            syn::Type::Path(it) => it.path.segments.last().map(|last| last.ident.to_string()),
            _ => None,
        };
        let outer = self.owner.replace(name.unwrap_or_default());
        visit::visit_item_impl(self, block);
        self.owner = outer;
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.add(&method.sig, &method.block, self.owner.clone());
    }
}

/// The functions that `expr` itself calls or hands on. `locals` hide functions of the same name.
fn called(expr: &Expr, caller: &Function, locals: &[String], all: &[Function]) -> Vec<usize> {
    let is_meant = |function: &Function| match expr {
        Expr::Path(it) => {
            let mut names = it.path.segments.iter().rev().map(|part| part.ident.to_string());
            if names.next().as_ref() != Some(&function.name) {
                return false;
            }
            match (names.next(), &function.owner) {
                (None, None) => {
                    !locals.contains(&function.name)
                        && function.scope.contains(&caller.extent.start)
                }
                (Some(module), None) => module.starts_with(char::is_lowercase),
                (Some(kind), Some(owner)) => {
                    kind == *owner || (kind == "Self" && caller.owner == function.owner)
                }
                (None, Some(_)) => false,
            }
        }
        // `self.items.push(x)` in a method `push` is another type's method.
        Expr::MethodCall(call) => {
            call.method == function.name
                && function.arguments.first().is_some_and(|first| first == "self")
                && !matches!(&*call.receiver, Expr::Field(_))
        }
        _ => false,
    };
    (0..all.len()).filter(|&index| is_meant(&all[index])).collect()
}

/// For each function, those that it calls, directly or not.
fn reached(functions: &[Function]) -> Vec<HashSet<usize>> {
    let direct = Vec::from_iter(functions.iter().map(|function| {
        let mut locals = Bindings(function.arguments.clone());
        locals.visit_expr(&function.body);
        let in_macros = macro_arguments(&function.body);
        let all = in_macros.iter().chain([&function.body]).flat_map(within);
        Vec::from_iter(all.flat_map(|expr| called(expr, function, &locals.0, functions)))
    }));
    let from = |start: &Vec<usize>| {
        let mut seen = HashSet::new();
        let mut stack = start.clone();
        while let Some(next) = stack.pop() {
            if seen.insert(next) {
                stack.extend(&direct[next]);
            }
        }
        seen
    };
    direct.iter().map(from).collect()
}

/// Whether `expr` is `f(…)`, `f.call(…)` or `(f.f)(…)`, the ways in which a closure calls itself.
fn calls_closure(expr: &Expr, own: &str) -> bool {
    let is_own = |expr: &Expr| variable(expr).is_some_and(|name| name == own);
    match expr {
        Expr::Call(call) => match bare(&call.func) {
            Expr::Field(field) => is_own(&field.base),
            function => is_own(function),
        },
        Expr::MethodCall(call) => call.method == "call" && is_own(&call.receiver),
        _ => false,
    }
}

/// The offset that a call reaches only if no check at the top has turned it back.
fn past_checks(block: &syn::Block, recurses: &dyn Fn(&Expr) -> bool) -> Option<usize> {
    let recurses = |expr: &Expr| within(expr).into_iter().any(recurses);
    let mut offset = None;
    for (index, statement) in block.stmts.iter().enumerate() {
        match statement {
            Stmt::Item(_) => {}
            Stmt::Local(local) => match &local.init {
                Some(init) if recurses(&init.expr) => break,
                Some(init) if init.diverge.is_some() => offset = Some(range(local).end),
                _ => {}
            },
            Stmt::Expr(whole @ Expr::If(check), _) if check.else_branch.is_none() => {
                let is_last = index + 1 == block.stmts.len();
                match &check.then_branch.stmts[..] {
                    [Stmt::Expr(Expr::Return(_), _)] if !recurses(whole) && !is_last => {
                        offset = Some(range(statement).end)
                    }
                    // All of the work is inside one `if`.
                    _ if is_last => return Some(start_of(&check.then_branch)),
                    _ => break,
                }
            }
            _ => break,
        }
    }
    offset
}

fn result_type(output: &syn::ReturnType) -> Option<Range<usize>> {
    if let syn::ReturnType::Type(_, kind) = output { Some(range(kind)) } else { None }
}

fn call_hook(
    body: &Expr,
    arguments: Vec<String>,
    returns: Returns,
    recurses: &dyn Fn(&Expr) -> bool,
) -> Hook {
    const UNDOING: [&str; 5] = ["pop", "pop_back", "swap", "truncate", "remove"];
    let mut passed_on = arguments.clone();
    let mut undone = Vec::new();
    for expr in within(body) {
        let given = match expr {
            Expr::Call(call) if recurses(expr) || recurses(&call.func) => &call.args,
            Expr::MethodCall(call) if recurses(expr) => &call.args,
            Expr::MethodCall(call) if UNDOING.iter().any(|name| call.method == name) => {
                undone.extend(variable(&call.receiver));
                continue;
            }
            _ => continue,
        };
        passed_on.retain(|name| given.iter().any(|it| variable(bare(it)).as_ref() == Some(name)));
    }
    let (body, past_checks) = match body {
        Expr::Block(it) => {
            let inside = start_of(&it.block)..it.block.brace_token.span.close().byte_range().start;
            (Body::Block(inside), past_checks(&it.block, recurses))
        }
        _ => (Body::Expression(range(body)), None),
    };
    Hook::Call { body, arguments, past_checks, returns, passed_on, undone }
}

pub fn find(file: &syn::File) -> Vec<Site> {
    let mut functions = Functions::default();
    functions.visit_file(file);
    let functions = functions.all;
    let mut sites = Vec::<Site>::new();
    let reached = reached(&functions);
    // For each search, the first function of its circle of calls, or its function and its queue.
    let mut keys = Vec::new();
    for (index, function) in functions.iter().enumerate() {
        let Function { body, arguments, .. } = function;
        let mut uses = Uses::default();
        uses.visit_expr(body);
        let mut add = |key: (usize, String), site: Site| {
            let search = keys.iter().position(|known| *known == key).unwrap_or(keys.len());
            keys.push(key);
            sites.push(Site { search, uses: uses.clone(), ..site });
        };
        let circle = reached[index].iter().filter(|&&other| reached[other].contains(&index));
        let circle = Vec::from_iter(circle.copied());
        if let Some(&first) = circle.iter().min() {
            let recurses = |expr: &Expr| {
                called(expr, function, &[], &functions).iter().any(|it| circle.contains(it))
            };
            let returns = function.result.clone().map_or(Returns::Nothing, Returns::Type);
            let hook = call_hook(body, arguments.clone(), returns, &recurses);
            let names = Names::of_arguments(arguments, body);
            add((first, String::new()), Site::new(&function.name, function.line, hook, names));
        }
        for expr in within(body) {
            let Expr::Closure(closure) = expr else { continue };
            let mut arguments = bindings(&closure.inputs);
            if arguments.len() < 2 {
                continue;
            }
            let own = arguments.remove(0);
            let recurses = |expr: &Expr| calls_closure(expr, &own);
            if within(&closure.body).into_iter().any(recurses) {
                let names = Names::of_arguments(&arguments, &closure.body);
                let returns = Returns::OfClosure(result_type(&closure.output));
                let hook = call_hook(&closure.body, arguments, returns, &recurses);
                let line = closure.or1_token.span.start().line;
                add((index, line.to_string()), Site::new(&own, line, hook, names));
            }
        }
        for site in queues::find(body, !circle.is_empty()) {
            add((index, site.name.clone()), site);
        }
    }
    sites
}

/// The offsets of the arguments of each `exit(…)`, which would end the program with its log unwritten.
pub fn exits(file: &syn::File) -> Vec<Range<usize>> {
    struct Exits(Vec<Range<usize>>);
    impl Visit<'_> for Exits {
        fn visit_expr_call(&mut self, call: &syn::ExprCall) {
            if callee(call).as_deref() == Some("exit") && call.args.len() == 1 {
                self.0.push(range(&call.args[0]));
            }
            visit::visit_expr_call(self, call);
        }
    }
    let mut exits = Exits(Vec::new());
    exits.visit_file(file);
    exits.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn searches(text: &str) -> Vec<String> {
        let sites = find(&syn::parse_str(text).unwrap());
        sites.iter().map(|site| format!("{} {} {:?}", site.search, site.name, site.kind)).collect()
    }

    #[test]
    fn functions_that_call_each_other_are_one_search() {
        let text = "fn a() { vec![b()] } fn b() { x.map(a); } fn c() { a() }
            impl S { fn d(&self) { self.d() } }
            fn main() { fix(|go, at| go(at + 1)); }";
        let found = ["0 a Recursion", "0 b Recursion", "2 d Recursion", "3 go Recursion"];
        assert_eq!(searches(text), found);
    }

    #[test]
    fn a_shared_name_is_no_recursion() {
        let text = "fn parents() { let parents = 1; f(parents) }
            impl S { fn new() { Vec::new() } fn push(&self) { self.items.push() } }";
        assert_eq!(searches(text), [""; 0]);
    }

    #[test]
    fn queues_are_found_however_they_are_read() {
        let text = "fn f() {
            while let Some(x) = a.pop() {}
            while head < b.len() { let x = b[head]; head += 1; b.push(x); }
            loop { for x in &c { next.push(x) } c = next; }
            while i < list.len() { sum += list[i]; i += 1; }
        }
        fn g() { for x in all { path.push(x); g(); path.pop(); } }";
        assert_eq!(searches(text), ["0 a Queue", "1 b Queue", "2 c Levels", "3 g Recursion"]);
    }
}
