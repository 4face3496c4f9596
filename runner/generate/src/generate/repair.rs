//! Gives a finished list the properties that ranges cannot express.

use std::collections::HashSet;

use super::fill::Filler;
use super::proportions::TreeShape;
use super::style::Spread;
use super::{Form, graph};
use spec::check::brackets::pair_of;
use spec::data::Data;
use spec::fact::Property;

impl Filler<'_> {
    pub fn growth_of(&self, tree: usize) -> TreeShape {
        let is_flat = |it: &Property| matches!(it, Property::CompleteTree | Property::PerfectTree);
        if self.plan.slots[tree].properties.iter().any(is_flat) {
            TreeShape::Flat
        } else {
            self.style.growth
        }
    }

    /// Repairs the list at the current place.
    pub fn repair(&mut self, slot: usize) {
        let properties = &self.plan.slots[slot].properties;
        if properties.is_empty() {
            return;
        }
        let mut list = std::mem::replace(self.input.at_mut(&self.place), Data::Pending);
        let item = self.plan.slots[slot].children[0];
        // Such as the start and the goal in a maze. Placing one must not add or remove another.
        let limited = Vec::from_iter(properties.iter().filter_map(|property| match property {
            Property::Occurs { number, most, .. } if *most < usize::MAX => Some(*number),
            _ => None,
        }));
        let mut placed = Vec::new();
        let columns = if self.plan.slots[item].form == Form::Row {
            self.plan.slots[item].children.clone()
        } else {
            Vec::new()
        };
        let cell = std::iter::successors(Some(item), |&slot| {
            self.plan.slots[slot].children.first().copied()
        })
        .last()
        .unwrap_or(item);
        if columns.len() >= 2 && properties.iter().any(Property::is_of_a_graph) {
            self.make_graph(&mut list, [columns[0], columns[1]], properties);
        }
        // An order comes last, since the other repairs would undo it.
        let (orders, others): (Vec<_>, Vec<_>) = properties.iter().partition(|property| {
            use Property::{Palindrome, RotatedSorted, SearchTree, Sorted};
            matches!(property, Sorted { .. } | SearchTree | RotatedSorted | Palindrome)
        });
        for property in others.into_iter().chain(orders) {
            let key = |column: Option<usize>| {
                column.and_then(|column| columns.get(column).copied()).unwrap_or(item)
            };
            match *property {
                Property::DistinctNumbers => self.make_distinct(list.numbers_mut(), cell),
                Property::Distinct(ref by)
                    if by.len() < 2
                        && !(self.plan.is_stdin
                            && self.plan.has_rule_of_its_own(key(by.first().copied())))
                        && self.plan.slots[key(by.first().copied())].form == Form::Number =>
                {
                    self.make_distinct(
                        column_of(&mut list, by.first().copied()),
                        key(by.first().copied()),
                    );
                }
                Property::Distinct(ref by) if self.plan.is_stdin => {
                    *self.input.at_mut(&self.place) = list;
                    self.redraw_repeated_rows(slot, by);
                    list = std::mem::replace(self.input.at_mut(&self.place), Data::Pending);
                }
                Property::Distinct(ref by) => self.make_rows_distinct(&mut list, by, slot),
                // The calls keep the order that an argument has given them.
                Property::Sorted { column, .. } if self.plan.slots[key(column)].is_time => {
                    let mut times = Vec::from_iter(list.items().iter().filter_map(Data::time));
                    times.sort_unstable();
                    column_of(&mut list, column)
                        .into_iter()
                        .zip(times)
                        .for_each(|(cell, time)| *cell = time);
                }
                Property::SymmetricLists => self.make_adjacency_lists(
                    &mut list,
                    properties.contains(&Property::ConnectedLists),
                ),
                Property::Sorted { column, descending, strict } => {
                    if strict && self.plan.slots[key(column)].form == Form::Number {
                        self.make_distinct(column_of(&mut list, column), key(column));
                    }
                    list.items_mut().sort_by(|a, b| {
                        column.map_or(a.cmp(b), |column| {
                            a.items().get(column).cmp(&b.items().get(column))
                        })
                    });
                    if descending {
                        list.items_mut().reverse();
                    }
                }
                Property::SearchTree => {
                    self.make_distinct(list.numbers_mut(), item);
                    let Data::Tree(tree) = &mut list else { continue };
                    let mut values = tree.values.clone();
                    values.sort_unstable();
                    tree.in_order()
                        .into_iter()
                        .zip(values)
                        .for_each(|(node, value)| tree.values[node] = value);
                }
                Property::Parents => self.make_parents(list.numbers_mut(), item),
                Property::Occurs { number, least, most } => {
                    let mut cells = self.random.shuffled(list.numbers_mut());
                    let is_placed = |it: i64| placed.contains(&it);
                    cells.sort_by_key(|cell| (**cell != number, is_placed(**cell)));
                    cells.iter_mut().take(least).for_each(|cell| **cell = number);
                    placed.push(number);
                    for place in cells.into_iter().skip(most).filter(|place| **place == number) {
                        self.avoid(place, &limited, cell);
                    }
                }
                Property::NoLeading(zero) if list.items().len() > 1 => list
                    .numbers_mut()
                    .into_iter()
                    .take(1)
                    .for_each(|first| self.avoid(first, &[zero], cell)),
                Property::NoOuterSpaces | Property::SingleSpaces => {
                    let last = list.items().len().saturating_sub(1);
                    let mut follows_space = false;
                    for (index, character) in list.numbers_mut().into_iter().enumerate() {
                        let is_barred = if *property == Property::SingleSpaces {
                            follows_space
                        } else {
                            index == 0 || index == last
                        };
                        if is_barred {
                            self.avoid(character, &[' ' as i64], cell);
                        }
                        follows_space = *character == ' ' as i64;
                    }
                }
                Property::Balanced => balance(list.numbers_mut()),
                _ => self.make_rare(&mut list, property, properties, cell),
            }
        }
        *self.input.at_mut(&self.place) = list;
    }

    /// Mistakes are likeliest at the ends, so those are often taken.
    pub fn place_within(&mut self, first: usize, last: usize) -> usize {
        let any = self.random.number(first..=last);
        self.random.pick(&[first, last, any, any, any])
    }

    /// The numbers in strictly ascending order, with repeated ones changed.
    pub fn ascending(&mut self, mut numbers: Vec<i64>, slot: usize) -> Vec<i64> {
        self.make_distinct(numbers.iter_mut().collect(), slot);
        numbers.sort_unstable();
        numbers
    }

    pub(super) fn any_value(&mut self, slot: usize) -> i64 {
        self.style.value(slot, Spread::Wide, self.ranges[slot][0], self.plan, self.random) as i64
    }

    pub(super) fn avoid(&mut self, cell: &mut i64, numbers: &[i64], slot: usize) {
        for _ in 0..32 {
            if numbers.contains(cell) {
                *cell = self.any_value(slot);
            }
        }
    }

    /// Moves each repeated number to the next free one, so that small values stay small.
    pub(super) fn make_distinct(&mut self, cells: Vec<&mut i64>, slot: usize) {
        let range = self.ranges[slot][0];
        let choices = &self.plan.slots[slot].choices;
        let was_sorted = [cells.is_sorted(), cells.is_sorted_by(|a, b| a >= b)];
        let mut seen = HashSet::with_capacity(cells.len());
        let mut cells = cells;
        let repeated: Vec<usize> =
            (0..cells.len()).filter(|&index| !seen.insert(*cells[index])).collect();
        let start = repeated.first().map_or(range.low, |&index| i128::from(*cells[index]));
        let nearby =
            (start..=range.high).chain((range.low..start).rev()).map(|number| number as i64);
        let allowed = nearby.filter(|number| {
            choices.is_empty() || choices.binary_search(&Data::Number(*number)).is_ok()
        });
        let free = self
            .random
            .shuffled(allowed.filter(|number| !seen.contains(number)).take(repeated.len()));
        repeated.into_iter().zip(free).for_each(|(index, number)| *cells[index] = number);
        if was_sorted[0] != was_sorted[1] {
            let mut numbers: Vec<i64> = cells.iter().map(|cell| **cell).collect();
            numbers.sort_unstable_by_key(|&number| if was_sorted[0] { number } else { !number });
            cells.into_iter().zip(numbers).for_each(|(cell, number)| *cell = number);
        }
    }

    /// Leaves out repeated rows or strings. If the list must keep its length, they are changed.
    fn make_rows_distinct(&mut self, list: &mut Data, columns: &[usize], slot: usize) {
        let (Data::List(rows), item) = (list, self.plan.slots[slot].children[0]) else { return };
        let key = |row: &Data| {
            if columns.is_empty() {
                row.items().to_vec()
            } else {
                columns.iter().filter_map(|&column| row.items().get(column).cloned()).collect()
            }
        };
        let mut seen = HashSet::new();
        let parts = &self.plan.slots[item].children;
        rows.retain_mut(|row| {
            (0..8).any(|_| {
                let is_new = seen.insert(key(row));
                let is_linked = |part: &usize| {
                    self.plan.slots[*part].form != Form::Number
                        || !self.plan.slots[*part].links.is_empty()
                };
                for (cell, &part) in row
                    .items_mut()
                    .iter_mut()
                    .zip(parts.iter().cycle())
                    .filter(|(_, part)| !is_new && !is_linked(part))
                {
                    *cell = Data::Number(self.any_value(part));
                }
                is_new
            })
        });
    }

    fn make_parents(&mut self, mut cells: Vec<&mut i64>, slot: usize) {
        let labels = graph::labels(cells.len(), self.random);
        let parents = graph::parents(cells.len(), self.style.growth, self.random);
        // The root is marked by -1, or else is its own parent.
        let has_mark = self.ranges[slot][0].low < 0 || cells.first().is_some_and(|root| **root < 0);
        cells.iter_mut().take(1).for_each(|root| **root = -i64::from(has_mark));
        parents
            .into_iter()
            .zip(1..)
            .for_each(|(parent, node)| *cells[labels[node]] = labels[parent] as i64);
    }

    fn make_graph(&mut self, list: &mut Data, ends: [usize; 2], properties: &[Property]) {
        let ([from, to], count) = (ends.map(|end| self.ranges[end][0]), list.items().len());
        let low = from.low.min(to.low);
        let width = from.high.max(to.high) - from.low.min(to.low) + 1;
        let is_connected = properties
            .iter()
            .any(|property| matches!(property, Property::Connected(_) | Property::Forest));
        let nodes =
            width.min(if is_connected { count + 1 } else { 2 * count + 2 } as i128).max(1) as usize;
        let labels = if is_connected {
            graph::labels(nodes, self.random)
        } else {
            self.random.shuffled(0..nodes)
        };
        let is_ordered = self.plan.order_of(ends).is_some();
        let may_turn = !properties.contains(&Property::Acyclic) && self.random.chance(0.7);
        let mut edges = graph::edges(nodes, count, is_connected, self.style.growth, self.random);
        let is_simple = |it: &Property| matches!(it, Property::NoRepeatedEdges | Property::Forest);
        if !properties.iter().any(is_simple) && self.style.has_repeats {
            // A connected graph has to keep the edges of a tree.
            let kept = if is_connected { nodes - 1 } else { count / 2 };
            let has_loops = !properties.contains(&Property::Acyclic) && self.random.chance(0.5);
            if kept < count {
                edges = graph::edges(nodes, kept, is_connected, self.style.growth, self.random);
                graph::add_repeats(&mut edges, count, has_loops, self.random);
            }
        }
        for (row, edge) in list.items_mut().iter_mut().zip(edges) {
            let mut edge = edge.map(|node| low as i64 + labels[node] as i64);
            let is_turned =
                if is_ordered { edge[0] > edge[1] } else { may_turn && self.random.chance(0.5) };
            if is_turned {
                edge.reverse();
            }
            row.items_mut()[..2].clone_from_slice(&edge.map(Data::Number));
        }
    }

    /// Replaces the lists by those of a simple undirected graph with about as many arcs.
    fn make_adjacency_lists(&mut self, lists: &mut Data, is_connected: bool) {
        let nodes = lists.items().len();
        if nodes == 0 {
            return;
        }
        let arcs: usize = lists.items().iter().map(|list| list.items().len()).sum();
        let least = if is_connected { nodes - 1 } else { 0 };
        // Lists of random lengths would nearly always make a dense graph.
        let count = self
            .random
            .pick(&[arcs / 2, arcs / 2, arcs / nodes, arcs / nodes / 2])
            .clamp(least, nodes * (nodes - 1) / 2);
        let labels = self.random.shuffled(0..nodes);
        let mut neighbours = vec![Vec::new(); nodes];
        for edge in graph::edges(nodes, count, is_connected, self.style.growth, self.random) {
            let [one, other] = edge.map(|node| labels[node]);
            neighbours[one].push(other as i64);
            neighbours[other].push(one as i64);
        }
        if self.random.chance(0.5) {
            neighbours.iter_mut().for_each(|list| list.sort_unstable());
        }
        *lists = Data::List(neighbours.into_iter().map(Data::list).collect());
    }
}

fn column_of(list: &mut Data, column: Option<usize>) -> Vec<&mut i64> {
    let cells = list.items_mut().iter_mut().filter_map(|item| match column {
        Some(column) => item.items_mut().get_mut(column),
        None => Some(item),
    });
    cells
        .filter_map(|cell| if let Data::Number(number) = cell { Some(number) } else { None })
        .collect()
}

/// Turns round the brackets that have no partner. An odd number of them cannot be mended.
fn balance(characters: Vec<&mut i64>) {
    let mut brackets: Vec<&mut i64> = Vec::new();
    let count = characters.iter().filter(|it| pair_of(***it).is_some()).count();
    // An odd bracket gets a partner in place of the last other character.
    let mut partner = characters.iter().map(|it| **it).find(|it| pair_of(*it).is_some());
    partner = partner.filter(|_| count % 2 == 1);
    for character in characters.into_iter().rev() {
        if pair_of(*character).is_none() {
            let Some(bracket) = partner.take() else { continue };
            *character = bracket;
        }
        brackets.push(character);
    }
    brackets.reverse();
    let mut awaited = Vec::new();
    for (left, bracket) in (1..=brackets.len()).rev().zip(brackets) {
        let Some([open, close]) = pair_of(*bracket) else { continue };
        let closes = awaited.len() >= left || *bracket == close;
        if let Some(closer) = awaited.pop_if(|_| closes) {
            *bracket = closer;
        } else {
            *bracket = open;
            awaited.push(close);
        }
    }
}
