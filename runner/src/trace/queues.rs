//! Finds where a function's loops take items from a queue, a stack, a heap or a level.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Pat, Stmt};

use super::hook::{Equals, Hook, Site, Work};
use super::names::Names;
use super::syntax::{bare, callee, integer, mentions, variable, within};
use crate::rust_source::range;

const POPS: [&str; 5] = ["pop", "pop_front", "pop_back", "pop_first", "pop_last"];
const PUSHES: [&str; 5] = ["push", "push_back", "extend", "insert", "append"];

struct Loops<'a> {
    open: Vec<&'a Expr>,
    is_recursive: bool,
    /// Each with the text that it was found at.
    found: Vec<(Range<usize>, Site)>,
}

pub fn find(body: &Expr, is_recursive: bool) -> Vec<Site> {
    let mut loops = Loops { open: Vec::new(), is_recursive, found: Vec::new() };
    loops.visit_expr(body);
    loops.found.into_iter().map(|(_, site)| site).collect()
}

fn is_named(expr: &Expr, name: &str) -> bool {
    variable(bare(expr)).is_some_and(|own| own == name)
}

/// The list that `expr` adds an item to.
fn pushed(expr: &Expr) -> Option<&Expr> {
    let Expr::MethodCall(call) = expr else { return None };
    PUSHES.iter().any(|name| call.method == name).then_some(&*call.receiver)
}

/// Whether `expr` gives the variable a whole new content.
fn replaces(expr: &Expr, name: &str) -> bool {
    match expr {
        Expr::Assign(it) => variable(&it.left).is_some_and(|own| own == name),
        Expr::Call(call) => {
            matches!(callee(call).as_deref(), Some("swap" | "take" | "replace"))
                && call.args.iter().any(|argument| is_named(argument, name))
        }
        Expr::MethodCall(call) => call.method == "drain" && is_named(&call.receiver, name),
        _ => false,
    }
}

/// The variable whose items `expr` gives, as in `&level`, `level.iter()` or `take(&mut level)`.
fn iterated(expr: &Expr) -> Option<String> {
    match bare(expr) {
        Expr::MethodCall(call)
            if ["iter", "into_iter", "drain"].iter().any(|m| call.method == m) =>
        {
            iterated(&call.receiver)
        }
        Expr::Call(call) if callee(call)? == "take" => iterated(call.args.first()?),
        expr => variable(expr),
    }
}

impl Loops<'_> {
    fn add(&mut self, queue: String, item: &Expr, pattern: Option<&Pat>, hook: Hook) {
        let Some(innermost) = self.open.last() else { return };
        if self.found.iter().all(|(known, _)| *known != range(item)) {
            let names = Names::of_item(item, pattern, innermost);
            let mut site = Site::new(&queue, item.span().start().line, hook, names);
            site.work = Some(self.work(&queue, item, innermost));
            self.found.push((range(item), site));
        }
    }

    fn work(&self, queue: &str, item: &Expr, innermost: &Expr) -> Work {
        let tests_queue = |open: &&Expr| match open {
            Expr::While(it) => mentions(&it.cond).iter().any(|name| name == queue),
            _ => false,
        };
        let open = || self.open.iter().copied();
        let repeats = |open: &&Expr| !matches!(open, Expr::ForLoop(_));
        let whole = open().find(tests_queue).or(open().rfind(repeats)).unwrap_or(innermost);
        let mut equals = match item {
            Expr::MethodCall(it) if it.method == "pop" || it.method == "pop_back" => {
                Equals::NewestFirst
            }
            _ => Equals::OldestFirst,
        };
        let mut is_fed_otherwise = self.is_recursive;
        for expr in within(whole) {
            is_fed_otherwise |= replaces(expr, queue);
            let Expr::MethodCall(call) = expr else { continue };
            if !is_named(&call.receiver, queue) {
                continue;
            }
            let method = call.method.to_string();
            let adds_list = matches!(&*method, "extend" | "append")
                && call.args.iter().any(|it| iterated(it).is_some());
            let adds = pushed(expr).is_some() || method == "push_front";
            is_fed_otherwise |=
                adds_list || (adds && !range(innermost).contains(&range(expr).start));
            if !["push", "push_back", "extend", "len", "is_empty", "get"].contains(&&*method)
                && range(expr) != range(item)
            {
                equals = Equals::Unknown;
            }
        }
        Work { whole: range(whole), equals: (!is_fed_otherwise).then_some(equals) }
    }

    /// `queue[head]`, in a loop that moves `head` on and adds to `queue`.
    fn find_indexed(&mut self, whole: &Expr, head: &Expr) {
        let all = within(whole);
        for &item in &all {
            let (queue, index, is_optional) = match item {
                Expr::Index(it) => (&*it.expr, &*it.index, false),
                Expr::MethodCall(it) if it.method == "get" && it.args.len() == 1 => {
                    (&*it.receiver, &it.args[0], true)
                }
                _ => continue,
            };
            let (Some(name), Some(counter)) = (variable(queue), variable(bare(index))) else {
                continue;
            };
            let is_pushed = all.iter().filter_map(|it| pushed(it)).any(|it| is_named(it, &name));
            let is_moved = |counter: &str| {
                all.iter().any(|expr| {
                    matches!(expr, Expr::Binary(it)
                        if matches!(it.op, BinOp::AddAssign(_)) && is_named(&it.left, counter))
                })
            };
            let tested = mentions(head);
            // `queue[tail] = next`, in `while head < tail`.
            let is_stored = |expr: &&Expr| {
                let Expr::Assign(assignment) = expr else { return false };
                let Expr::Index(slot) = &*assignment.left else { return false };
                let is_tail =
                    |tail: String| tail != counter && tested.contains(&tail) && is_moved(&tail);
                is_named(&slot.expr, &name) && variable(bare(&slot.index)).is_some_and(is_tail)
            };
            let is_queue = match whole {
                Expr::ForLoop(it) => {
                    // `for i in 0..level.len()`, where an outer loop replaces the level.
                    matches!(&*it.pat, Pat::Ident(own) if own.ident == counter)
                        && tested.contains(&name)
                        && self.open.iter().rev().nth(1).is_some_and(|outer| {
                            within(outer).iter().any(|expr| replaces(expr, &name))
                        })
                }
                _ => {
                    tested.contains(&counter)
                        && is_moved(&counter)
                        && (is_pushed || all.iter().any(is_stored))
                }
            };
            if is_queue {
                let ends_at_tail = is_pushed || matches!(whole, Expr::ForLoop(_));
                let hook = Hook::Index {
                    queue: range(queue),
                    index: range(index),
                    is_optional,
                    ends_at_tail,
                };
                return self.add(name, item, None, hook);
            }
        }
    }

    /// A pass over a list that `whole` replaces each time round. It is the pass that makes the next.
    fn find_level(&mut self, whole: &Expr) {
        let all = within(whole);
        let is_level = |name: &String| all.iter().any(|expr| replaces(expr, name));
        for &expr in all.iter().skip(1).rev() {
            let (items, pattern) = match expr {
                Expr::ForLoop(it) if within(expr).into_iter().any(|it| pushed(it).is_some()) => {
                    (&*it.expr, Some(&*it.pat))
                }
                Expr::MethodCall(call) if call.method == "flat_map" => match call.args.first() {
                    Some(Expr::Closure(closure)) => (&*call.receiver, closure.inputs.first()),
                    _ => (&*call.receiver, None),
                },
                _ => continue,
            };
            if let Some(name) = iterated(items).filter(is_level) {
                return self.add(name, items, pattern, Hook::Level(range(items)));
            }
        }
    }
}

impl<'a> Visit<'a> for Loops<'a> {
    fn visit_item(&mut self, _: &'a syn::Item) {}

    fn visit_stmt(&mut self, statement: &'a Stmt) {
        // `path.pop();` takes a step back in a backtracking search.
        let is_undo = matches!(statement, Stmt::Expr(Expr::MethodCall(call), Some(_))
            if call.method == "pop" && self.is_recursive);
        if !is_undo {
            visit::visit_stmt(self, statement);
        }
    }

    fn visit_expr(&mut self, expr: &'a Expr) {
        let head = match expr {
            Expr::While(it) => &*it.cond,
            Expr::ForLoop(it) => &*it.expr,
            Expr::Loop(_) => expr,
            Expr::MethodCall(call) => {
                let is_pop = match call.args.first() {
                    None => POPS.iter().any(|name| call.method == name),
                    Some(index) => call.method == "remove" && integer(index) == Some(0),
                };
                if is_pop && let Some(name) = mentions(&call.receiver).into_iter().next() {
                    let queue = variable(&call.receiver).map(|_| range(&call.receiver));
                    self.add(name, expr, None, Hook::Pop { call: range(expr), queue });
                }
                return visit::visit_expr(self, expr);
            }
            _ => return visit::visit_expr(self, expr),
        };
        self.open.push(expr);
        self.find_indexed(expr, head);
        self.find_level(expr);
        visit::visit_expr(self, expr);
        self.open.pop();
    }
}
