//! Notices a LeetCode approach that was copied from the site's editor as it stands there.

use syn::{Item, Visibility};

use super::Problem;
use crate::files::{read_text, short_path};
use crate::rust_source;

impl Problem {
    /// Says what to add, if `approach` cannot compile in its crate for lack of the prelude.
    /// Its paste does compile, since the judge defines the same things.
    pub fn missing_prelude(&self, approach: &str) -> Option<String> {
        if !self.is_leetcode() {
            return None;
        }
        let path = self.source_file(approach);
        let file = rust_source::parse(&read_text(&path).ok()?).ok()?;
        (!file.items.iter().any(may_define_solution)).then(|| {
            format!(
                "{} lacks the prelude, which defines what LeetCode would. Put these lines above \
                 its code:\n#[cfg(feature = \"local\")]\nharness::prelude!();\n",
                short_path(&path)
            )
        })
    }
}

fn may_define_solution(item: &Item) -> bool {
    match item {
        Item::Macro(call) => {
            let name = call.mac.path.segments.last();
            name.is_some_and(|name| name.ident == "prelude" || name.ident == "include")
        }
        Item::Struct(own) => own.ident == "Solution",
        Item::Type(alias) => alias.ident == "Solution",
        Item::Use(import) => !matches!(import.vis, Visibility::Inherited),
        _ => false,
    }
}
