//! Writes facts as lines that a learner reads with ease, and that the grammar reads back.

mod comparisons;
mod formulas;
mod properties;
mod rare;
mod sets;
#[cfg(test)]
pub mod tests;
mod translation;

use messages::say;

use crate::fact::{Fact, Path, Property};
use crate::read::Scope;
pub use comparisons::chain;
pub use formulas::expression;
use formulas::name;
pub use translation::translated;

/// `None` if no line says it, or if a part of the input that it is about has no name.
pub fn line(scope: &Scope<'_>, fact: &Fact) -> Option<String> {
    if let Some(line) = rare::line(scope, fact) {
        return Some(line);
    }
    let name = |path: &Path| name(scope, path);
    let method = |calls: &Path| scope.format.methods.iter().find(|(_, path)| path == calls);
    Some(match fact {
        Fact::Compare(link, conditions) => comparisons::line(scope, link, conditions)?,
        Fact::Has(path, property) => properties::line(scope, path, property)?,
        Fact::Among { part, list, is_member: true } => {
            say!(facts.is_in, name = name(part)?, list = name(list)?)
        }
        Fact::Among { part, list, .. } => {
            say!(facts.is_not_in, name = name(part)?, list = name(list)?)
        }
        Fact::Rearranges(one, other) => {
            say!(facts.permutation, name = name(one)?, other = name(other)?)
        }
        Fact::Differs(one, other) => format!("{} != {}", name(one)?, name(other)?),
        Fact::CalledAfter { earlier, later } => {
            say!(facts.called_after, later = method(later)?.0, earlier = method(earlier)?.0)
        }
        _ => return None,
    })
}

/// The line of a fact may say those of a later rank as well.
pub fn rank(fact: &Fact) -> usize {
    match fact {
        Fact::Has(_, Property::Forest | Property::SingleSpaces) => 0,
        Fact::Has(_, Property::Distinct(_)) => 2,
        Fact::Compare(..) => 3,
        _ => 1,
    }
}
