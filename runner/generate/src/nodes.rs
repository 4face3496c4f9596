//! Takes a node out of a graph, and gives the later nodes their new numbers.
//!
//! The nodes are the numbers that a count or a length limits, as in `0 <= u, v < n`.

use std::collections::{BTreeMap, BTreeSet};

use crate::edit::Place;
use crate::generate::Plan;
use crate::recount::{fixed, places, value};
use spec::data::Data;
use spec::fact::{Comparison, Expr, Fact, Op, Path, Property, Relation};

/// A graph with more nodes or edges is first made smaller by bolder cuts.
const LARGE: usize = 300;
/// With more nodes, only those that an edge joins are merged.
const FEW_NODES: i64 = 10;

#[derive(Default)]
pub struct Graph {
    /// The number or the list that says how many nodes there are.
    count: Place,
    last_node: i64,
    /// Each item of a list that names nodes, such as an edge, with the places of those.
    items: BTreeMap<Place, BTreeSet<Place>>,
    /// The other nodes, such as a source.
    lone: BTreeSet<Place>,
    /// The lists that get shorter with the count.
    tables: BTreeSet<Place>,
    is_simple: bool,
}

/// The `n` of `n`, `n - 1` or `n + 1`, which may be a length.
fn count_in(formula: &Expr) -> Option<&Expr> {
    match formula {
        Expr::Binary(Op::Add | Op::Subtract, sides) => sides[1].constant().and(count_in(&sides[0])),
        Expr::Value(_) | Expr::Length(_) => Some(formula),
        _ => None,
    }
}

/// Each path with a formula that limits it, and by how much it stays below that.
fn limits(facts: &[Fact]) -> Vec<(&Path, &Expr, i64)> {
    let mut limits = Vec::new();
    for Comparison { sides, relation } in facts.iter().filter_map(Fact::unconditional) {
        if let [Expr::Value(path), formula] = sides
            && relation.is_order()
            && count_in(formula).is_some()
        {
            limits.push((path, formula, relation.gap() as i64));
        }
    }
    // In `u < v <= n`, `n` limits `u` too.
    for (low, middle, _) in limits.clone() {
        let above = limits.iter().filter(|(path, ..)| Expr::Value(path.to_vec()) == *middle);
        limits.extend(Vec::from_iter(above.map(|&(_, formula, gap)| (low, formula, gap))));
    }
    limits
}

/// Where the count is that `formula` has for the part of `path` at `place`.
fn count_at(formula: &Expr, path: &Path, place: &[usize], input: &Data) -> Option<Place> {
    let count = fixed(count_in(formula)?, path, place);
    let [count] = places(count.path()?, input).try_into().ok()?;
    Some(count)
}

fn at<'a>(input: &'a Data, place: &[usize]) -> &'a Data {
    place.iter().fold(input, |data, &index| &data.items()[index])
}

pub fn graphs(facts: &[Fact], plan: &Plan, input: &Data) -> Vec<Graph> {
    if input.numbers().len() > 4 * LARGE {
        return Vec::new();
    }
    let mut graphs: BTreeMap<Place, Graph> = BTreeMap::new();
    for (path, formula, gap) in limits(facts) {
        for place in places(path, input) {
            let Some(count) = count_at(formula, path, &place, input) else { continue };
            let limit = value(&fixed(formula, path, &place), input);
            let Some(limit) = limit.filter(|limit| (0..=LARGE as i128).contains(limit)) else {
                continue;
            };
            let item = plan.item_around(&place).filter(|item| !count.starts_with(item));
            let graph = graphs.entry(count).or_default();
            graph.last_node = graph.last_node.max(limit as i64 - gap);
            match item {
                Some(item) => graph.items.entry(item.to_vec()).or_default().insert(place),
                None => graph.lone.insert(place),
            };
        }
    }
    for Comparison { sides: [left, right], relation } in
        facts.iter().filter_map(Fact::unconditional)
    {
        for (length, formula) in [(left, right), (right, left)] {
            let (Expr::Length(list), Relation::Equal) = (length, relation) else { continue };
            for place in places(list, input) {
                let count = count_at(formula, list, &place, input);
                if let Some(graph) = count.and_then(|count| graphs.get_mut(&count)) {
                    graph.tables.insert(place);
                }
            }
        }
    }
    let is_simple = facts.iter().any(|it| matches!(it, Fact::Has(_, Property::NoRepeatedEdges)));
    let mut found = Vec::new();
    for (count, mut graph) in graphs {
        if at(input, &count).number().is_none() {
            graph.tables.insert(count.clone());
        }
        // With no edge left, a graph may still have a source to renumber.
        if !graph.items.is_empty() || at(input, &count).number().is_some() {
            found.push(Graph { count, is_simple, ..graph });
        }
    }
    found
}

fn nodes_at(input: &Data, places: &BTreeSet<Place>) -> Vec<i64> {
    places.iter().filter_map(|place| at(input, place).number()).collect()
}

impl Graph {
    /// Each node that may go, alone and then with each node that may take over its edges.
    pub fn removals(&self, input: &Data) -> Vec<(i64, Option<i64>)> {
        let nodes = (0..=self.last_node).rev();
        let mut pairs = BTreeSet::new();
        for places in self.items.values() {
            if let [one, other, ..] = nodes_at(input, places)[..] {
                pairs.extend([(one, other), (other, one)]);
            }
        }
        if self.last_node <= FEW_NODES && !self.items.is_empty() {
            pairs.extend(nodes.clone().flat_map(|node| (0..node).map(move |heir| (node, heir))));
        }
        let merges = pairs.into_iter().rev().filter(|(node, heir)| node != heir);
        let alone = nodes.map(|node| (node, None));
        alone.chain(merges.map(|(node, heir)| (node, Some(heir)))).collect()
    }

    /// With no `heir`, the node's edges go too.
    pub fn without(&self, input: &Data, node: i64, heir: Option<i64>) -> Data {
        let mut gone = self.lost_items(input, node, heir);
        for table in &self.tables {
            let rows = at(input, table).items().len() as i64;
            let row = rows - 1 - (self.last_node - node);
            let is_shorter = gone.iter().any(|item| item[..item.len() - 1] == table[..]);
            if !is_shorter && (0..rows).contains(&row) {
                gone.insert([&table[..], &[row as usize]].concat());
            }
        }
        let mut changed = input.clone();
        for place in self.items.values().flatten().chain(&self.lone) {
            if let Data::Number(number) = changed.at_mut(place) {
                let merged = heir.filter(|_| *number == node).unwrap_or(*number);
                *number = merged - i64::from(merged > node);
            }
        }
        if let Data::Number(count) = changed.at_mut(&self.count) {
            *count -= 1;
        }
        // From the end, so that the other places stay right.
        for (&index, list) in gone.iter().rev().filter_map(|item| item.split_last()) {
            if let Data::List(items) = changed.at_mut(list) {
                items.remove(index);
            }
        }
        changed
    }

    /// The items that name the node. In a merge, only edges that become loops or repeats.
    fn lost_items(&self, input: &Data, node: i64, heir: Option<i64>) -> BTreeSet<Place> {
        let key = |item: &Place, mut ends: Vec<i64>| {
            if self.is_simple {
                ends.sort_unstable();
            }
            (item[..item.len() - 1].to_vec(), ends)
        };
        let items = self.items.iter().map(|(item, places)| (item, nodes_at(input, places)));
        let (touched, others): (Vec<_>, Vec<_>) = items.partition(|(_, ends)| ends.contains(&node));
        let kept = BTreeSet::from_iter(others.into_iter().map(|(item, ends)| key(item, ends)));
        let is_lost = |(item, ends): &(&Place, Vec<i64>)| {
            let Some(heir) = heir else { return true };
            let merged = ends.iter().map(|&end| if end == node { heir } else { end }).collect();
            ends.len() > 1 && (ends.contains(&heir) || kept.contains(&key(item, merged)))
        };
        touched.into_iter().filter(is_lost).map(|(item, _)| item.clone()).collect()
    }
}
