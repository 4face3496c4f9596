//! Gives the nodes of a shrunk tree or linked list values that tell them apart.

use std::collections::HashSet;

use notation::Type;

use crate::edit::{places, with};
use crate::generate::Plan;
use spec::data::Data;
use spec::{Expr, Format};

/// Nobody follows more nodes by their values.
const MAX_NODES: usize = 32;

/// Each version has more different values than the input, so a caller's loop comes to an end.
pub fn versions(format: &Format, plan: &Plan, input: &Data) -> Vec<Data> {
    let mut versions = Vec::new();
    for (place, part) in places(input) {
        let path = Vec::from_iter(place.iter().copied().map(Expr::at));
        let has_nodes = matches!(format.kind_at(&path), Some(Type::Tree | Type::LinkedList));
        if !has_nodes || part.items().len() > MAX_NODES {
            continue;
        }
        // Values are given in the order in which they are written.
        let part = match part {
            Data::Tree(tree) => Data::Tree(tree.in_level_order().into()),
            list => list.clone(),
        };
        let first = plan.nearest_at(&[&place[..], &[0]].concat(), 1);
        for values in more_varied(&part.numbers(), first) {
            let mut changed = part.clone();
            changed.set_numbers(values);
            versions.push(with(input, &place, changed));
        }
    }
    versions
}

/// All nodes counted from `first`, up and down. Then one repeated value at a time gets a free one.
fn more_varied(values: &[i64], first: i64) -> Vec<Vec<i64>> {
    let used = HashSet::<&i64>::from_iter(values);
    if used.len() == values.len() {
        return Vec::new();
    }
    let counted = (first..).take(values.len()).collect::<Vec<_>>();
    let mut all = vec![counted.clone(), counted.into_iter().rev().collect()];
    for (node, &value) in values.iter().enumerate().rev() {
        if values.iter().filter(|other| **other == value).count() == 1 {
            continue;
        }
        let above = (value..).find(|it| !used.contains(it));
        let below = (i64::MIN..value).rfind(|it| !used.contains(it));
        for free in above.into_iter().chain(below) {
            all.push([&values[..node], &[free], &values[node + 1..]].concat());
        }
    }
    all
}
