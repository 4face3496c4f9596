//! Rules that no line states: patterns that every example has, and that random inputs seldom do.

use std::collections::BTreeSet;

use messages::say;
use spec::fact::{Path, Property};
use spec::{Data, Expr, Fact, Relation, Spec, check};

use crate::patterns::{Family, Pattern, Wording};

/// A pattern is a rule if random inputs like the examples would all have it less often than this.
const CHANCE: f64 = 0.004;
/// Parts with at least so many items count as being of one size.
const LONG: usize = 8;

pub struct Rule {
    /// Such as "nums is in ascending order".
    pub text: String,
    pub facts: Vec<Fact>,
}

/// `random` are inputs of many small sizes, which keep the lines and nothing more.
pub fn learn(spec: &Spec, patterns: &[Pattern], random: &[Data]) -> Vec<Rule> {
    let mut rules = Vec::new();
    for pattern in patterns {
        let Some(rule) = pattern.rule else { continue };
        let Pattern { path, family, .. } = pattern;
        // People write the smaller end of an edge first, and that is no rule.
        if matches!(family, Family::Ascending | Family::Descending) && is_within_a_graph(spec, path)
        {
            continue;
        }
        if chance(spec, path, random, |part| check::holds(&pattern.of_part, part)) < CHANCE {
            let text = rule(&name(spec, path));
            rules.push(Rule { text, facts: vec![pattern.fact.clone()] });
        }
    }
    let distinct = Fact::Has(Vec::new(), Property::Distinct(Vec::new()));
    let lists = patterns.iter().filter(|pattern| pattern.of_part == distinct);
    rules.extend(lists.filter_map(|pattern| permutation(spec, pattern, random)));
    rules
}

/// A page often forgets to say that its graph is simple. So inputs do have loops and parallel edges,
/// but if no example has, they are in doubt.
pub fn of_simple_graphs(spec: &Spec, patterns: &[Pattern]) -> Vec<Rule> {
    let rule = |pattern: &Pattern| {
        let wording: Wording = match (pattern.family, &pattern.fact) {
            (Family::Loops, _) => |name| say!(constraints.no_loops, name),
            (Family::RepeatedEdges, Fact::Has(_, Property::Distinct(_))) => {
                |name| say!(constraints.no_edge_twice, name)
            }
            (Family::RepeatedEdges, _) => |name| say!(constraints.no_parallel_edges, name),
            _ => return None,
        };
        let edge = spec.format.items(&pattern.path)?;
        let text = wording(&name(spec, &pattern.path));
        is_within_a_graph(spec, &edge).then(|| Rule { text, facts: vec![pattern.fact.clone()] })
    };
    patterns.iter().filter_map(rule).collect()
}

/// A list of distinct items may have each number from 0 or from 1 on.
fn permutation(spec: &Spec, distinct: &Pattern, random: &[Data]) -> Option<Rule> {
    let path = &distinct.path;
    let item = Expr::Value(spec.format.items(path)?);
    let first = spec.examples.iter().flat_map(|example| check::values(&item, example)).min()?;
    let is_permutation = |list: &Data| {
        let numbers = BTreeSet::from_iter(list.items().iter().filter_map(Data::number));
        numbers.into_iter().eq((first as i64..).take(list.items().len()))
    };
    let mut lists = spec.examples.iter().flat_map(|example| example.parts(path));
    let below_length = if first == 0 { Relation::Less } else { Relation::AtMost };
    let facts = vec![
        distinct.fact.clone(),
        Fact::at_most(Expr::Number(first), item.clone()),
        Fact::compare(item, below_length, Expr::Length(path.clone())),
    ];
    let is_rule = matches!(first, 0 | 1)
        && lists.all(is_permutation)
        && chance(spec, path, random, is_permutation) < CHANCE;
    is_rule.then(|| Rule { text: say!(constraints.permutation, name = name(spec, path)), facts })
}

/// How often random parts, each as long as one in the examples, would all pass the test.
fn chance(spec: &Spec, path: &Path, random: &[Data], test: impl Fn(&Data) -> bool) -> f64 {
    let size = |part: &Data| part.items().len().min(LONG);
    let mut made = [1.0; LONG + 1];
    let mut passed = [1.0; LONG + 1];
    for part in random.iter().flat_map(|input| input.parts(path)) {
        made[size(part)] += 1.0;
        passed[size(part)] += f64::from(test(part));
    }
    let shown = BTreeSet::from_iter(spec.examples.iter().flat_map(|example| example.parts(path)));
    let telling = shown.into_iter().filter(|part| !is_counting(part));
    telling.map(|part| passed[size(part)] / made[size(part)]).product()
}

/// People write 1 2 3 4 or 10 20 30 whatever the rules are.
fn is_counting(part: &Data) -> bool {
    let numbers = part.numbers();
    let steps = numbers.windows(2).map(|pair| pair[1].wrapping_sub(pair[0]));
    numbers.len() > 2 && BTreeSet::from_iter(steps).len() == 1
}

fn is_within_a_graph(spec: &Spec, path: &Path) -> bool {
    spec.stated().any(|fact| match fact {
        Fact::Has(list, property) => {
            property.is_of_a_graph() && path.len() > list.len() && path[0] == list[0]
        }
        _ => false,
    })
}

/// A row has no name, so it goes by those of its columns.
fn name(spec: &Spec, path: &Path) -> String {
    let format = &spec.format;
    let columns = || {
        let cells = spec.cells(path);
        let names = Vec::from_iter(cells.iter().filter_map(|cell| format.describe(cell)));
        format!("({})", names.join(", "))
    };
    format.describe(path).unwrap_or_else(columns)
}
