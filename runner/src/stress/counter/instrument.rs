//! Puts a counter into each block of a solution's text.
//!
//! LLVM's own counters cannot be read between two calls without `unsafe` code for each system, and
//! they cannot stop a run that takes too many steps.

use anyhow::Result;
use exec::FIXED_HASH_KEYS;
use notation::Signature;
use syn::visit::{self, Visit};
use syn::{BinOp, Block, Expr};

use super::library::{cost_of, repeated_item};
use crate::methods;
use crate::rust_source::{self, Edits, range, start_of};

const MODULE: &str = "__judge_counter";

struct Counters<'a> {
    text: &'a str,
    edits: Edits<'a>,
    blocks: usize,
}

/// `signature` is that of a LeetCode problem. Any other starts at `main`.
pub fn instrument(text: &str, signature: Option<&Signature>) -> Result<String> {
    let file = rust_source::parse(text)?;
    let mut counters = Counters { text, edits: Edits::new(text), blocks: 0 };
    if signature.is_some() {
        rust_source::remove_inner_attributes(text, &file, &mut counters.edits);
    }
    for (entry, body) in methods::entries(&file, signature) {
        let part = match signature {
            None | Some(Signature::Function(_)) => "Whole",
            _ if entry.ident == "new" => "First",
            // A trie's methods call its constructor, which then starts no input.
            _ => "Later",
        };
        let call = format!("let __call = crate::{MODULE}::enter(crate::{MODULE}::Part::{part});");
        counters.edits.insert(start_of(body), call);
    }
    counters.visit_file(&file);
    let runtime = include_str!("runtime.rs");
    // The order of a HashMap changes which blocks run.
    Ok(format!("{}\nmod {MODULE} {{\n{runtime}{FIXED_HASH_KEYS}}}\n", counters.edits.apply()))
}

impl Counters<'_> {
    fn hit(&mut self) -> String {
        self.blocks += 1;
        format!("crate::{MODULE}::hit({});", self.blocks)
    }

    /// For code that runs only sometimes, although it is no block.
    fn count(&mut self, expr: &Expr, [open, close]: [&str; 2]) {
        if matches!(expr, Expr::Block(_) | Expr::Let(_)) {
            return self.visit_expr(expr);
        }
        let hit = self.hit();
        self.edits.insert(range(expr).start, format!("{open}{hit}"));
        self.visit_expr(expr);
        self.edits.insert(range(expr).end, close);
    }
}

impl Visit<'_> for Counters<'_> {
    fn visit_block(&mut self, block: &Block) {
        let hit = self.hit();
        self.edits.insert(start_of(block), hit);
        visit::visit_block(self, block);
    }

    fn visit_arm(&mut self, arm: &syn::Arm) {
        self.count(&arm.body, ["{", "}"]);
    }

    fn visit_expr_closure(&mut self, closure: &syn::ExprClosure) {
        self.count(&closure.body, ["{", "}"]);
    }

    fn visit_expr_binary(&mut self, binary: &syn::ExprBinary) {
        self.visit_expr(&binary.left);
        match binary.op {
            BinOp::And(_) | BinOp::Or(_) => self.count(&binary.right, ["({", "})"]),
            _ => self.visit_expr(&binary.right),
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        let Some((cost, receiver)) = cost_of(call) else {
            return visit::visit_expr_method_call(self, call);
        };
        let receiver = &self.text[range(receiver)];
        // A block would end the life of the call's temporaries, which a tuple does not.
        let open = format!("(crate::{MODULE}::Receiver(&{receiver}).{cost}(), ");
        self.edits.insert(range(call).start, open);
        visit::visit_expr_method_call(self, call);
        self.edits.insert(range(call).end, ").1");
    }

    fn visit_expr_macro(&mut self, call: &syn::ExprMacro) {
        let Some(item) = repeated_item(&call.mac) else { return };
        self.edits.insert(range(call).start, format!("crate::{MODULE}::filled("));
        let mut has_rows = false;
        if let Expr::Macro(row) = &item {
            has_rows = repeated_item(&row.mac).is_some();
            self.visit_expr_macro(row);
        }
        self.edits.insert(range(call).end, format!(", {has_rows})"));
    }

    // What the compiler evaluates cannot call a counter.
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Fn(function) if function.sig.constness.is_some() => {}
            syn::Item::Fn(_) | syn::Item::Impl(_) | syn::Item::Mod(_) | syn::Item::Trait(_) => {
                visit::visit_item(self, item)
            }
            _ => {}
        }
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        if matches!(item, syn::ImplItem::Fn(method) if method.sig.constness.is_none()) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_trait_item_const(&mut self, _: &syn::TraitItemConst) {}

    fn visit_expr_const(&mut self, _: &syn::ExprConst) {}

    fn visit_expr_repeat(&mut self, array: &syn::ExprRepeat) {
        self.visit_expr(&array.expr);
    }

    fn visit_type(&mut self, _: &syn::Type) {}

    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_branch_gets_a_counter_and_no_constant_does() {
        let text = "const N: usize = { 3 }; const fn two() -> usize { 2 }
            fn main() { let a = [0; { N }]; match a[0] { 0 => a.map(|x| x > 0 || x < -1), _ => todo!() }; }";
        let counted = instrument(text, None).unwrap();
        rust_source::parse(&counted).unwrap();
        let own = counted.split("\nmod ").next().unwrap().replace("crate::__judge_counter::", "");
        assert!(own.starts_with(text.lines().next().unwrap()));
        assert!(own.ends_with(
            "fn main() {let __call = enter(Part::Whole);hit(1); let a = [0; { N }]; match a[0] { \
             0 => {hit(2);a.map(|x| {hit(3);x > 0 || ({hit(4);x < -1})})}, _ => {hit(5);todo!()} }; }"
        ));
    }

    #[test]
    #[cfg_attr(windows, ignore = "it needs a Unix shell")]
    fn each_object_gets_its_own_count_and_an_endless_one_is_stopped() {
        let text = "#![allow(unused)] struct Trie;
            impl Trie {
                fn new() -> Self { Trie }
                fn insert(&self, length: u64) { for _ in 0..length { Trie::new(); } }
            }
            fn main() { for length in [1, 1, 3, u64::MAX] { Trie::new().insert(length) } }";
        let head = "Trie::new() { insert(length) }";
        let signature = crate::problem::signature::of_call(head, text).unwrap();
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.rs"), instrument(text, Some(&signature)).unwrap())
            .unwrap();
        let script =
            "rustc --edition 2021 a.rs && JUDGE_COUNTS=log JUDGE_MAX_STEPS=99 ./a && cat log";
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", script]).current_dir(&folder).output().unwrap();
        let log = String::from_utf8(output.stdout).unwrap();
        let lines: Vec<Vec<&str>> = log.lines().map(|line| line.split(' ').collect()).collect();
        // `main` stands for the judge here, and its own two blocks go to the first object.
        assert_eq!(Vec::from_iter(lines.iter().map(|line| line[0])), ["7", "5", "9", "-"]);
        assert!(lines[2].len() > 2, "a longer loop is a new feature: {log}");
    }

    #[test]
    #[cfg_attr(windows, ignore = "it needs a Unix shell")]
    fn library_calls_are_counted_and_the_order_of_a_map_is_fixed() {
        let text = "struct Own; impl Own { fn pop(&mut self) -> u8 { 1 } }
            fn has(list: &mut [i32]) -> bool { list[1..].contains(&7) }
            fn main() {
                let mut table = vec![vec![0; 8000]; 100];
                let mut seen = std::collections::HashMap::new();
                for key in 0..50 { *seen.entry(key).or_insert(0) += Own.pop(); }
                for key in seen.keys() { for _ in 0..*key { has(&mut table[0]); } if *key < 9 { break; } }
                print!(\"{:?}\", seen.keys());
            }";
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("a.rs"), instrument(text, None).unwrap()).unwrap();
        let script = "rustc --edition 2024 a.rs && export JUDGE_COUNTS=log JUDGE_MAX_STEPS=9999 && \
            ./a > one && ./a > other && cmp one other && cat log";
        let mut shell = std::process::Command::new("sh");
        let output = shell.args(["-c", script]).current_dir(&folder).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        let log = String::from_utf8(output.stdout).unwrap();
        assert!(log.split(' ').nth(1).unwrap().parse::<u64>().unwrap() > 100_000, "{log}");
    }
}
