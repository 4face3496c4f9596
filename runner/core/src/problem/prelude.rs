//! Notices a LeetCode approach that was copied from the site's editor as it stands there.

use messages::say;

use super::Problem;
use crate::files::{read_text, short_path};
use crate::rust_source::lex;
use crate::rust_source::outline::{self, Item};
use crate::rust_source::tokens::{is_sign, is_word};

impl Problem {
    /// Says what to add, if `approach` cannot compile in its crate for lack of the prelude.
    /// Its paste does compile, since the judge defines the same things.
    pub fn missing_prelude(&self, approach: &str) -> Option<String> {
        if !self.is_leetcode() {
            return None;
        }
        let path = self.source_file(approach);
        let items = outline::items(lex(&read_text(&path).ok()?)?);
        (!items.iter().any(may_define_solution))
            .then(|| say!(problem.no_prelude, path = short_path(&path)))
    }
}

fn may_define_solution(item: &Item) -> bool {
    let declares = |keyword: &str| matches!(item.after(keyword), Some([name, ..]) if is_word(name, "Solution"));
    let calls = |name: &str| {
        item.tokens.windows(2).any(|pair| is_word(&pair[0], name) && is_sign(&pair[1], '!'))
    };
    let exports = item.is_public && item.after("use").is_some();
    calls("prelude") || calls("include") || declares("struct") || declares("type") || exports
}
