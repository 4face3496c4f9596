//! Rewrites the paths of an approach whose file was a module, and is now the whole crate.

use anyhow::Result;

use crate::rust_source::imports::{self, GLOB, Import};
use crate::rust_source::tokens::{after_segment, is_word, walk};
use crate::rust_source::{self, Edits, range};

pub fn to_crate_root(text: &str, approach: &str) -> Result<String> {
    let mut edits = Edits::new(text);
    walk(text, &mut |tokens, depth| {
        let mut rest = tokens;
        let mut supers = 0;
        while is_word(&rest[0], "super") {
            supers += 1;
            match after_segment(rest).filter(|next| is_word(&next[0], "super")) {
                Some(next) => rest = next,
                None => break,
            }
        }
        if supers > depth {
            edits.replace(range(&tokens[0]).start..range(&rest[0]).end, "crate");
        }
        if (is_word(&rest[0], "crate") || supers >= depth.max(1))
            && let Some(named) = after_segment(rest).filter(|next| is_word(&next[0], approach))
            && let Some(inside) = after_segment(named)
        {
            edits.replace(range(&named[0]).start..range(&inside[0]).start, "");
        }
    });
    remove_imports_of_itself(&edits.apply())
}

/// At the root, `use crate::helper;` would define `helper` a second time.
fn remove_imports_of_itself(text: &str) -> Result<String> {
    let is_of_root = |Import { path, name, .. }: &Import| match &path[..] {
        [root] => root == "crate" && name == GLOB,
        [root, item] => root == "crate" && name == item,
        _ => false,
    };
    let all = Vec::from_iter(rust_source::parse(text)?.items.iter().flat_map(imports::of));
    let mut edits = Edits::new(text);
    imports::remove(all.iter().map(|it| (&it.ranges[..], !is_of_root(it))), &mut edits);
    Ok(edits.apply())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_lose_the_approachs_own_name() {
        let text = "use super::{shared, other as o};\nfn f() { crate::bfs::g(); super::h() }\n";
        let hoisted = "use crate::{other as o};\nfn f() { crate::g(); crate::h() }\n";
        assert_eq!(to_crate_root(text, "bfs").unwrap(), hoisted);
    }
}
