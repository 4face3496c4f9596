//! Makes the counts of an input agree with its lists again, after those were changed.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use crate::cut_trees::{keep_shared_nodes, renumber_table};
use crate::edit::Place;
use spec::check;
use spec::data::Data;
use spec::fact::{Comparison, Expr, Fact, Op, Path, Property, Relation};

/// Each list with the formula for its length, and each number with the count that limits it.
type Ties<'a> = (Vec<(&'a Path, &'a Expr)>, Vec<(&'a Path, &'a Path)>);

fn ties(facts: &[Fact]) -> Ties<'_> {
    let mut lengths = Vec::new();
    let mut ceilings = Vec::new();
    for Comparison { sides, relation } in facts.iter().filter_map(Fact::unconditional) {
        match (sides, relation) {
            ([Expr::Length(list), formula] | [formula, Expr::Length(list)], Relation::Equal) => {
                lengths.push((list, formula))
            }
            ([Expr::Value(item), Expr::Value(count)], Relation::AtMost | Relation::Less) => {
                ceilings.push((item, count))
            }
            _ => {}
        }
    }
    (lengths, ceilings)
}

/// After a cut. Nothing is ever raised or lengthened, so shrinking still comes to an end.
pub fn recount(facts: &[Fact], before: &Data, mut input: Data) -> Data {
    for fact in facts {
        keep_tree(fact, before, &mut input);
    }
    let (lengths, mut ceilings) = ties(facts);
    for (list, formula) in &lengths {
        move_count(list, formula, i128::MIN..=0, &mut input);
    }
    for (list, formula) in &lengths {
        for place in places(list, &input) {
            let length = value(&fixed(formula, list, &place), &input);
            if let (Data::List(items), Some(length)) = (input.at_mut(&place), length) {
                items.truncate(length.max(0) as usize);
            }
        }
    }
    // In `u < v <= n`, `n` limits `u` too.
    for (low, middle) in ceilings.clone() {
        let above = ceilings.iter().filter(|(item, _)| *item == middle);
        ceilings.extend(Vec::from_iter(above.map(|&(_, count)| (low, count))));
    }
    renumber(&ceilings, &mut input);
    input
}

fn keep_tree(fact: &Fact, before: &Data, input: &mut Data) -> Option<()> {
    match fact {
        Fact::Has(list, Property::TreeTable(table)) => {
            let tables = places(list, input);
            // If test cases were cut, the tables are whole.
            (tables.len() == places(list, before).len()).then_some(())?;
            for place in tables {
                let old = place.iter().try_fold(before, |data, &at| data.items().get(at))?;
                renumber_table(old.items(), input.at_mut(&place).items_mut(), table);
            }
        }
        Fact::Traversals { inorder, other, .. } => {
            for (list, other) in [(inorder, other), (other, inorder)] {
                let other = input.at_mut(&places(other, input).pop()?).clone();
                keep_shared_nodes(input.at_mut(&places(list, input).pop()?), &other);
            }
        }
        _ => {}
    }
    Some(())
}

/// After any change. Lists get back their order and lose their repeats, and then the counts follow.
pub fn mend(facts: &[Fact], mut input: Data) -> Data {
    for fact in facts {
        let Fact::Has(path, property) = fact else { continue };
        if !check::holds(fact, &input) {
            places(path, &input).iter().for_each(|place| restore(property, input.at_mut(place)));
        }
    }
    for fact in facts {
        if let Some(Comparison { sides: [item, formula], relation }) = fact.unconditional()
            && relation.is_order()
            && !item.indices().is_empty()
            && let [count @ Expr::Value(path)] = formula.leaves()[..]
            && count.indices().is_empty()
            && let Some(largest) = check::values(item, &input).into_iter().max()
            && let Some(limit) = value(formula, &input)
            && let Some(place) = places(path, &input).pop()
            && let Data::Number(count) = input.at_mut(&place)
        {
            let lack = (largest + relation.gap()).saturating_sub(limit);
            *count = count.saturating_add(lack.clamp(0, i64::MAX.into()) as i64);
        }
    }
    for (list, formula) in ties(facts).0 {
        move_count(list, formula, i128::MIN..=i128::MAX, &mut input);
    }
    input
}

fn restore(property: &Property, list: &mut Data) {
    let Data::List(items) = list else { return };
    let mut seen = HashSet::new();
    match property {
        Property::Sorted { column, descending, strict } => {
            items.sort_by(|a, b| a.column(*column).cmp(&b.column(*column)));
            if *strict {
                items.dedup_by(|a, b| a.column(*column) == b.column(*column));
            }
            if *descending {
                items.reverse();
            }
        }
        Property::Distinct(columns) => items.retain(|item| seen.insert(item.key(columns))),
        _ => {}
    }
}

/// Changes `n` by one of these `steps`, so that a list's length is its `n`, `n + 1` or `n - 1`.
fn move_count(list: &Path, formula: &Expr, steps: RangeInclusive<i128>, input: &mut Data) {
    let count = match formula {
        Expr::Binary(Op::Add | Op::Subtract, sides) if sides[1].constant().is_some() => &sides[0],
        _ => formula,
    };
    if !matches!(count, Expr::Value(_)) {
        return;
    }
    for place in places(list, input) {
        let length = input.at_mut(&place).items().len() as i128;
        let Some(wanted) = value(&fixed(formula, list, &place), input) else { continue };
        let Expr::Value(count) = fixed(count, list, &place) else { continue };
        for count in places(&count, input) {
            if let Data::Number(number) = input.at_mut(&count) {
                let step = length.saturating_sub(wanted).clamp(*steps.start(), *steps.end());
                *number = number.saturating_add(step as i64);
            }
        }
    }
}

/// Where nodes or the items of a permutation are now above their count, closes the gaps among them.
fn renumber(ceilings: &[(&Path, &Path)], input: &mut Data) {
    let mut limited: BTreeMap<Place, Vec<Place>> = BTreeMap::new();
    let depth = |path: &Path| path.iter().flat_map(Expr::indices).count();
    for &(first, count) in ceilings.iter().filter(|(first, count)| depth(first) > depth(count)) {
        for place in places(first, input) {
            let count = fixed(&Expr::Value(count.clone()), first, &place);
            if let Some(count) = count.path().and_then(|count| places(count, input).pop()) {
                limited.entry(count).or_default().push(place);
            }
        }
    }
    for (count, mut items) in limited {
        items.sort_unstable();
        items.dedup();
        let mut numbers = Vec::from_iter(items.iter().filter_map(|it| input.at_mut(it).number()));
        numbers.sort_unstable();
        numbers.dedup();
        if numbers.last().copied() <= input.at_mut(&count).number() {
            continue;
        }
        let ranks = |number: i64| numbers.partition_point(|it| *it < number) as i64;
        for place in items {
            if let Data::Number(number) = input.at_mut(&place) {
                *number = (*number).min(ranks(*number) + 1);
            }
        }
    }
}

/// Every place that a path stands for.
pub fn places(path: &[Expr], input: &Data) -> Vec<Place> {
    let mut found = vec![(Vec::new(), input)];
    for step in path {
        let mut next = Vec::new();
        for (place, data) in found {
            let meant = match step {
                Expr::Index(_) => 0..data.items().len(),
                Expr::Number(at @ 0..) => *at as usize..data.items().len().min(*at as usize + 1),
                _ => 0..0,
            };
            next.extend(meant.map(|at| ([&place[..], &[at]].concat(), &data.items()[at])));
        }
        found = next;
    }
    found.into_iter().filter(|(_, data)| **data != Data::Pending).map(|(place, _)| place).collect()
}

/// The formula with the indices that `path` has at `place`.
pub fn fixed(formula: &Expr, path: &[Expr], place: &[usize]) -> Expr {
    formula.map(&|part| {
        let Expr::Index(_) = part else { return None };
        Some(Expr::at(place[path.iter().position(|step| step == part)?]))
    })
}

pub fn value(formula: &Expr, input: &Data) -> Option<i128> {
    check::values(formula, input).into_iter().min()
}
