//! `use` and `extern crate` items, taken apart into the names that they bind.

use std::collections::HashSet;
use std::ops::Range;

use syn::ext::IdentExt;
use syn::{Ident, Item, UseTree};

use super::{Edits, range};

pub const GLOB: &str = "*";

#[derive(Clone)]
pub struct Import {
    /// Never empty. It has neither a final `self` nor a `*`.
    pub path: Vec<String>,
    /// What it binds: a name, `_` or [`GLOB`]. `#[macro_use]` counts as a glob.
    pub name: String,
    /// The item, and each branch on the way to this name.
    pub ranges: Vec<Range<usize>>,
}

/// Nothing, for other kinds of item.
pub fn of(item: &Item) -> Vec<Import> {
    let mut found = Vec::new();
    match item {
        Item::Use(import) => descend(&import.tree, Vec::new(), vec![range(item)], &mut found),
        Item::ExternCrate(import) => {
            let has_macros = import.attrs.iter().any(|it| it.path().is_ident("macro_use"));
            let name = import.rename.as_ref().map_or(&import.ident, |(_, name)| name);
            let name = if has_macros { GLOB.into() } else { name.to_string() };
            let path = vec![import.ident.to_string()];
            found.push(Import { path, name, ranges: vec![range(item)] });
        }
        _ => {}
    }
    found
}

fn descend(
    tree: &UseTree,
    mut path: Vec<String>,
    ranges: Vec<Range<usize>>,
    found: &mut Vec<Import>,
) {
    let plain = |word: &Ident| word.unraw().to_string();
    let (last, name) = match tree {
        UseTree::Path(step) => {
            path.push(plain(&step.ident));
            return descend(&step.tree, path, ranges, found);
        }
        UseTree::Group(group) => {
            let within = |branch: &UseTree| [&ranges[..], &[range(branch)]].concat();
            for branch in &group.items {
                descend(branch, path.clone(), within(branch), found);
            }
            return;
        }
        UseTree::Name(name) => (Some(&name.ident), None),
        UseTree::Rename(rename) => (Some(&rename.ident), Some(plain(&rename.rename))),
        UseTree::Glob(_) => (None, Some(GLOB.into())),
    };
    path.extend(last.map(plain).filter(|last| last != "self" || path.is_empty()));
    if let Some(last) = path.last().cloned() {
        found.push(Import { path, name: name.unwrap_or(last), ranges });
    }
}

/// Each entry is a chain of ranges, from the outermost in, and whether it stays. For an entry that
/// does not stay, this removes its outermost range that contains no staying entry.
pub fn remove<'a>(
    chains: impl Iterator<Item = (&'a [Range<usize>], bool)> + Clone,
    edits: &mut Edits<'_>,
) {
    let mut settled: HashSet<&Range<usize>> =
        chains.clone().filter(|(_, stays)| *stays).flat_map(|(chain, _)| chain).collect();
    let outermost = chains.filter_map(|(chain, _)| chain.iter().find(|it| !settled.contains(it)));
    for range in Vec::from_iter(outermost) {
        if settled.insert(range) {
            edits.remove(range.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_branch_goes_with_its_last_name() {
        let text = "use a::{b::{self, c as d}, e::*, f};\n#[macro_use]\nextern crate g;\n";
        let imports: Vec<_> =
            crate::rust_source::parse(text).unwrap().items.iter().flat_map(of).collect();
        let listed: Vec<_> =
            imports.iter().map(|it| format!("{} {}", it.path.join("/"), it.name)).collect();
        assert_eq!(listed, ["a/b b", "a/b/c d", "a/e *", "a/f f", "g *"]);
        let mut edits = Edits::new(text);
        remove(imports.iter().map(|it| (&it.ranges[..], it.name == "f")), &mut edits);
        assert_eq!(edits.apply(), "use a::{f};\n");
    }
}
