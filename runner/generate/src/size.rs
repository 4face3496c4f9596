//! The sizes of an input, in the statement's own names.

use std::collections::BTreeSet;

use notation::Type;

use spec::check;
use spec::data::Data;
use spec::fact::{Comparison, Expr, Fact, Relation};
use spec::format::Format;

const MAX_SIZES: usize = 3;

/// It is shown as "n = 1,000".
#[derive(Clone, Debug, PartialEq)]
pub struct Size {
    pub name: String,
    pub amount: u64,
}

/// About how many numbers and characters a text has. A long number counts as two or three.
pub fn cells(text: &str) -> usize {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    text.len() - digits + digits / 4
}

/// The name of each size, and how to measure it.
pub struct Measures(Vec<(String, Expr)>);

impl Measures {
    /// `sizes` are the lengths and counts that can vary. `aliases` are the names that lines define.
    pub fn new(
        format: &Format,
        facts: &[Fact],
        aliases: &[(String, Expr)],
        sizes: &[Expr],
        examples: &[Data],
    ) -> Self {
        let mut measures = Vec::new();
        if let Some(calls) = Expr::sum(format.calls().into_iter().map(Expr::Length)) {
            measures.push(("calls".to_owned(), calls));
        }
        for size in sizes {
            let counts = counts_of(size, facts);
            let is_unnamed = format.is_stdin() && counts.is_empty();
            if is_unnamed && says_nothing_new(size, sizes, facts, examples) {
                continue;
            }
            for size in if counts.is_empty() { vec![size] } else { counts } {
                measures.extend(named(size, format, aliases));
            }
        }
        if measures.is_empty() {
            for (name, path) in &format.names {
                if matches!(format.kind_at(path), Some(Type::Integer(_))) {
                    measures.push((name.clone(), Expr::Value(path.clone())));
                }
            }
        }
        Self(measures)
    }

    pub fn of(&self, input: &Data) -> Vec<Size> {
        let mut sizes: Vec<Size> = Vec::new();
        for (name, measure) in &self.0 {
            // "n = 5" would be untrue of -5, so a negative number is no size.
            let largest = check::values(measure, input).into_iter().max();
            let Some(Ok(amount)) = largest.map(u64::try_from) else { continue };
            match sizes.iter_mut().find(|size| size.name == *name) {
                Some(size) => size.amount = size.amount.max(amount),
                None => sizes.push(Size { name: name.clone(), amount }),
            }
        }
        sizes.sort_by_key(|size| std::cmp::Reverse(size.amount));
        sizes.truncate(MAX_SIZES);
        sizes
    }
}

/// Whether a length is a constant, or in every sample one of the input's own counts.
fn says_nothing_new(size: &Expr, sizes: &[Expr], facts: &[Fact], examples: &[Data]) -> bool {
    if !matches!(size, Expr::Length(_)) {
        return false;
    }
    let is_constant = facts.iter().any(|fact| match fact {
        Fact::Compare(Comparison { sides: [length, Expr::Number(_)], relation }, _) => {
            *relation == Relation::Equal && length.of_first_items() == size.of_first_items()
        }
        _ => false,
    });
    let amounts = |measure: &Expr, example| BTreeSet::from_iter(check::values(measure, example));
    let mut counts = sizes.iter().filter(|count| matches!(count, Expr::Value(_)));
    let is_alike = |count| examples.iter().all(|it| amounts(count, it) == amounts(size, it));
    is_constant || (!examples.is_empty() && counts.any(is_alike))
}

/// The numbers of the input that fix a length, as `n` does in `edges.length == n - 1`.
fn counts_of<'a>(size: &Expr, facts: &'a [Fact]) -> Vec<&'a Expr> {
    if !matches!(size, Expr::Length(_)) {
        return Vec::new();
    }
    for fact in facts {
        let Fact::Compare(link, _) = fact else { continue };
        let [left, right] = &link.sides;
        for (length, formula) in [(left, right), (right, left)] {
            let counts = formula.leaves();
            let are_numbers = counts.iter().all(|count| matches!(count, Expr::Value(_)));
            let is_own = length.of_first_items() == size.of_first_items();
            if are_numbers && is_own && link.relation == Relation::Equal {
                return counts;
            }
        }
    }
    Vec::new()
}

fn named(size: &Expr, format: &Format, aliases: &[(String, Expr)]) -> Option<(String, Expr)> {
    let first = size.of_first_items();
    if let Some((name, _)) = aliases.iter().find(|(_, meaning)| meaning.of_first_items() == first) {
        return Some((name.clone(), size.clone()));
    }
    // The name may stand for a formula, as in `nums.length == 2 * n`.
    if let Some(alias) = aliases.iter().find(|(_, meaning)| meaning.leaves() == [&first]) {
        return Some(alias.clone());
    }
    let path = size.path()?;
    let name = match (size, format.kind_at(path)?, format.describe(path)) {
        (Expr::Length(_), Type::Tree | Type::LinkedList, _) => "nodes".to_owned(),
        (Expr::Length(_), _, None) if format.has_layout() => "rows".to_owned(),
        (Expr::Length(_), _, name) => name? + ".length",
        (_, _, name) => name?,
    };
    Some((name, size.clone()))
}
