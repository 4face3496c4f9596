//! The promises of a problem.toml that say no more than a constraint can.

use spec::Format;

use super::lines::Lines;
use super::{Statement, prose};

/// Moves those promises of a LeetCode problem to its constraints.
pub fn reread(stored: Statement, format: &Format, examples: &[String]) -> Statement {
    let examples: Vec<_> = examples.iter().flat_map(|text| format.read(text)).collect();
    let mut lines = Lines::new(format, &examples, stored.constraints);
    let mut promises = stored.promises;
    promises.retain(|promise| !prose::read_stored(promise, &mut lines));
    Statement { constraints: lines.all, promises, constants: stored.constants }
}
