//! Plants what a statement promises to exist, such as a pair with a given sum.

use std::collections::{HashMap, HashSet};

use super::across::argument;
use super::fill::{Filler, NEIGHBOURS};
use super::interval::Interval;
use spec::check;
use spec::data::Data;
use spec::fact::Expr;

impl Filler<'_> {
    pub fn plant_subsequence(&mut self, part: &[Expr], whole: &[Expr]) -> Option<()> {
        let (part, whole) = (argument(part)?, argument(whole)?);
        let (length, source) =
            (self.input.items()[part].items().len(), self.input.items()[whole].items());
        let mut places = self.random.shuffled(0..source.len());
        places.truncate(length);
        places.sort_unstable();
        let items = places.into_iter().map(|place| source[place].clone()).collect();
        self.input.items_mut()[part] = Data::List(items);
        Some(())
    }

    pub fn plant_pair(&mut self, list: &[Expr], target: &[Expr], is_unique: bool) -> Option<()> {
        let item = *self.plan.slots[self.plan.slot_at(list)?].children.first()?;
        let (values, sums) =
            (self.ranges[item][0], self.plan.ranges[self.plan.slot_at(target)?][0]);
        let (list, target) = (argument(list)?, argument(target)?);
        let mut numbers =
            Vec::from_iter(self.input.items()[list].numbers().into_iter().map(i128::from));
        let second = self.place_within(1, numbers.len().checked_sub(1).filter(|last| *last > 0)?);
        let first = self.place_within(0, second - 1);
        let sum = sums.nearest(numbers[first] + numbers[second]);
        numbers[second] = values.nearest(sum - numbers[first]);
        numbers[first] = values.nearest(sum - numbers[second]);
        if is_unique {
            part_other_pairs(&mut numbers, [first, second], values)?;
        }
        self.input.items_mut()[list] = Data::list(numbers.into_iter().map(|number| number as i64));
        self.input.items_mut()[target] = Data::Number(sum as i64);
        self.sort_again(list);
        Some(())
    }

    pub fn traverse(&mut self, inorder: &[Expr], other: &[Expr], is_preorder: bool) -> Option<()> {
        let item = *self.plan.slots[self.plan.slot_at(inorder)?].children.first()?;
        let mut values = self.input.items()[argument(inorder)?].numbers();
        self.make_distinct(values.iter_mut().collect(), item);
        let walk = self.walk_of_a_tree(values.len(), is_preorder);
        self.input.items_mut()[argument(other)?] = Data::list(walk.iter().map(|&at| values[at]));
        self.input.items_mut()[argument(inorder)?] = Data::list(values);
        Some(())
    }

    /// Renames nodes until both ends are in one component. The graph keeps its form.
    pub fn join(&mut self, edges: &[Expr], ends: &[Expr; 2]) -> Option<()> {
        let [from, to] = ends.each_ref().map(|end| check::values(end, &self.input).pop());
        let (from, to) = (from? as i64, to? as i64);
        let rows = self.input.items_mut()[argument(edges)?].items_mut();
        let pair =
            |row: &Data| Some([row.items().first()?.number()?, row.items().get(1)?.number()?]);
        let mut pairs: Vec<[i64; 2]> = rows.iter().map(pair).collect::<Option<_>>()?;
        let is_ordered = pairs.iter().all(|[a, b]| a <= b);
        if !pairs.as_flattened().contains(&from) {
            let used = pairs.first()?[0];
            swap_nodes(&mut pairs, from, used);
        }
        let reached = component(&pairs, from);
        if !reached.contains(&to) {
            swap_nodes(&mut pairs, to, *reached.last()?);
        }
        for (row, mut pair) in rows.iter_mut().zip(pairs) {
            if is_ordered {
                pair.sort_unstable();
            }
            row.items_mut()[..2].clone_from_slice(&pair.map(Data::Number));
        }
        Some(())
    }
}

/// Changes each number that would make a second pair with the sum of the planted one.
fn part_other_pairs(numbers: &mut [i128], planted: [usize; 2], values: Interval) -> Option<()> {
    let mut seen = HashSet::from(planted.map(|place| numbers[place]));
    let (sum, mut last) = (numbers[planted[0]] + numbers[planted[1]], None);
    for (_, number) in numbers.iter_mut().enumerate().filter(|(at, _)| !planted.contains(at)) {
        let nearby = NEIGHBOURS.iter().map(|away| values.nearest(*number + away));
        let mut candidates = nearby.chain(last).chain([values.low, values.high]);
        *number = candidates.find(|value| !seen.contains(&(sum - value)))?;
        seen.insert(*number);
        last = Some(*number);
    }
    Some(())
}

fn swap_nodes(edges: &mut [[i64; 2]], one: i64, other: i64) {
    for node in edges.as_flattened_mut().iter_mut().filter(|node| [one, other].contains(node)) {
        *node = if *node == one { other } else { one };
    }
}

/// The nodes that can be reached from `start`, the farthest last.
fn component(edges: &[[i64; 2]], start: i64) -> Vec<i64> {
    let mut neighbours: HashMap<i64, Vec<i64>> = HashMap::new();
    for &[one, other] in edges {
        neighbours.entry(one).or_default().push(other);
        neighbours.entry(other).or_default().push(one);
    }
    let (mut order, mut seen, mut done) = (vec![start], HashSet::from([start]), 0);
    while let Some(node) = order.get(done) {
        let next = neighbours.remove(node).unwrap_or_default();
        order.extend(next.into_iter().filter(|next| seen.insert(*next)));
        done += 1;
    }
    order
}
