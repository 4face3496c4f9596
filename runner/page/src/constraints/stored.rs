//! Reads the lines and promises of a problem.toml again, since an earlier release understood fewer.

use spec::Format;

use super::lines::Lines;
use super::{Statement, prose, rewording, tasks};

/// For a LeetCode problem. `page` is its stored statement, which may be empty.
///
/// A promise goes only if lines say all of it. The lines that are read stay as they are.
pub fn reread(stored: Statement, page: &str, format: &Format, examples: &[String]) -> Statement {
    let examples: Vec<_> = examples.iter().flat_map(|text| format.read(text)).collect();
    let (description, _) = super::section::of_leetcode(page);
    let mut lines = Lines::new(format, &examples, stored.constraints);
    rewording::mend_by_description(&description, &mut lines);
    let mut promises = stored.promises;
    promises.retain(|promise| {
        !(tasks::add(promise, &description, &mut lines) || prose::read_stored(promise, &mut lines))
    });
    Statement { constraints: lines.all, promises, constants: stored.constants }
}
