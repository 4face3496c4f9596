//! Runs a solution in Rust. For LeetCode, the driver is the harness's own, as for a paste.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use exec::Program;
use itertools::Itertools;
use messages::{explained, say};
use syn::{Item, Type, UseTree};

use super::{Job, Unusable};
use crate::build::{self, MachineFault};
use crate::files::executable;
use crate::problem::Problem;
use crate::problem::sites::{Crate, SITES};
use crate::rust_source::tokens::{used_modules, words};
use crate::rust_source::{self, Edits};

/// A solution may be from before its judge's last update.
const OLD_EDITIONS: [&str; 2] = ["2021", "2018"];
/// People use these for any judge, and then bundle them.
const COMMON_CRATES: [&str; 2] = ["proconio", "itertools"];
const NODES: [&str; 2] = ["TreeNode", "ListNode"];
const SOURCE: &str = "main.rs";
const BINARY: &str = "solution";

pub fn program(job: &Job<'_>) -> Result<Program> {
    let problem = job.problem;
    let source = if problem.is_leetcode() {
        // A design problem's class may have that name too.
        let defines_solution = !problem.entry.head.starts_with("Solution");
        build::wrapped(problem, &as_submitted(job.code, defines_solution))
    } else {
        job.code.into()
    };
    let versions = (env!("CARGO_PKG_VERSION"), build::rustc_version(problem)?);
    let key = ("rust", versions, problem.site().name, &source);
    let folder = job.cached(key, |folder| compile(job, &source, folder))?;
    Ok(job.confined(Program::new(folder.join(executable(BINARY))), &[folder]))
}

fn compile(job: &Job<'_>, source: &str, folder: &Path) -> Result<()> {
    let site = job.problem.site();
    let libraries = folder.join("libraries");
    let crates = used_crates(job.problem, job.code);
    let toolchain = build::toolchain(job.problem, &crates, &libraries).map_err(|error| {
        let remedy = say!(tools.needs_network, error = explained(&error));
        Unusable::lacks(say!(tools.unbuilt_libraries), remedy)
    })?;
    fs::write(folder.join(SOURCE), source)?;
    let rustc = build::as_on_site(&toolchain.rustc, site, BINARY)
        .with([SOURCE, "-o", &executable(BINARY), "--cap-lints=allow"])
        .with(["-Coverflow-checks", "-Cstrip=symbols"])
        .with(&toolchain.flags);
    let mut first_message = None;
    for edition in site.editions.iter().copied().chain(OLD_EDITIONS).unique() {
        let compiled = job.compile(rustc.with(["--edition", edition]), folder, &toolchain.folders);
        let Err(error) = compiled else {
            // Only the program is kept, so that there is no second copy of the code.
            fs::remove_file(folder.join(SOURCE))?;
            return Ok(fs::remove_dir_all(libraries)?);
        };
        let message = Unusable::compiler_message(error)?;
        // It must not be remembered as broken. Only the cause is told, since a report quotes code.
        if let Some(fault) = MachineFault::in_report(&message) {
            bail!(Unusable::lacks(say!(tools.working_build), fault.cause));
        }
        first_message.get_or_insert(message);
    }
    bail!(Unusable::DoesNotCompile(first_message.unwrap_or_default()))
}

fn used_crates(problem: &Problem, code: &str) -> Vec<Crate> {
    // `num` is also a crate, which takes long to build.
    let mut used = used_modules(&code.replace("std::num::", "std::"));
    // `#[macro_use] extern crate` needs no path.
    if code.contains("extern crate") {
        used.extend(words(code).into_iter().filter(|it| code.contains(&format!("crate {it}"))));
    }
    let common = SITES.iter().flat_map(|site| site.crates());
    let common = common.filter(|it| COMMON_CRATES.contains(&it.package));
    let all = problem.site().crates().chain(common).unique_by(|it| it.package);
    all.filter(|it| used.contains(&it.name())).collect()
}

/// Without what its author added to compile it at home, which LeetCode defines itself.
fn as_submitted(code: &str, defines_solution: bool) -> String {
    let Ok(file) = rust_source::parse(code) else { return code.into() };
    let is_node = |name: &syn::Ident| NODES.iter().any(|node| name == node);
    let is_local = |item: &&Item| match item {
        Item::Struct(it) if it.ident == "Solution" => defines_solution && it.fields.is_empty(),
        Item::Struct(it) => is_node(&it.ident) && is_sites_node(it),
        Item::Impl(it) => {
            let is_constructor = |item: &syn::ImplItem| matches!(item, syn::ImplItem::Fn(it) if it.sig.ident == "new");
            let Type::Path(owner) = &*it.self_ty else { return false };
            let is_own = |item: &Item| matches!(item, Item::Struct(it) if owner.path.is_ident(&it.ident) && !is_sites_node(it));
            owner.path.get_ident().is_some_and(is_node)
                && it.trait_.is_none()
                && it.items.iter().all(is_constructor)
                && !file.items.iter().any(is_own)
        }
        Item::Fn(it) => it.sig.ident == "main",
        Item::Use(it) => {
            matches!(&it.tree, UseTree::Path(path) if path.ident == "crate" || path.ident == "super")
        }
        _ => false,
    };
    let mut edits = Edits::new(code);
    file.attrs.iter().for_each(|it| edits.replace(rust_source::range(it), ""));
    file.items.iter().filter(is_local).for_each(|it| edits.replace(rust_source::range(it), ""));
    edits.apply()
}

fn is_sites_node(definition: &syn::ItemStruct) -> bool {
    let fields = definition.fields.iter().filter_map(|field| field.ident.as_ref()).join(" ");
    fields == "val next" || fields == "val left right"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_leetcode_defines_is_taken_out() {
        let kept = "use std::rc::Rc; impl Solution { fn f() {} } impl Ord for ListNode {}";
        let local = "use crate::util::TreeNode; pub struct Solution {} fn main() {} \
            #[derive(Debug)] struct ListNode { val: i32, next: Link } impl ListNode { fn new() {} }";
        let code = format!("//! Notes.\n#![allow(unused)]\n{local} {kept}");
        assert_eq!(as_submitted(&code, true).trim(), kept);
        let class = "struct Solution; struct ListNode { key: i32 } impl ListNode { fn new() {} }";
        assert_eq!(as_submitted(class, false), class);
    }
}
