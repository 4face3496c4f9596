//! Gives a finished list the properties that ranges cannot express.

use std::collections::HashSet;

use super::fill::Filler;
use super::proportions::TreeShape;
use super::style::Spread;
use super::{Form, graph};
use spec::check::brackets::pair_of;
use spec::data::{Data, overwrite};
use spec::fact::Property;

impl Filler<'_> {
    pub fn growth_of(&self, tree: usize) -> TreeShape {
        let is_flat = |it: &Property| matches!(it, Property::CompleteTree | Property::PerfectTree);
        let is_flat = self.plan.slots[tree].properties.iter().any(is_flat);
        if is_flat { TreeShape::Flat } else { self.style.growth }
    }

    /// Repairs the list at the current place.
    pub fn repair(&mut self, slot: usize) {
        let plan = self.plan;
        let properties = &plan.slots[slot].properties;
        if properties.is_empty() {
            return;
        }
        let mut list = std::mem::replace(self.input.at_mut(&self.place), Data::Pending);
        let item = plan.item(slot);
        // Such as the start and the goal in a maze. Placing one must not add or remove another.
        let limited = Vec::from_iter(properties.iter().filter_map(|property| match property {
            Property::Occurs { number, most, .. } if *most < usize::MAX => Some(*number),
            _ => None,
        }));
        let mut placed = Vec::new();
        let row = &plan.slots[item];
        let columns = if row.form == Form::Row { &row.children[..] } else { &[] };
        let key = |column: Option<usize>| *column.and_then(|at| columns.get(at)).unwrap_or(&item);
        let mut cell = item;
        while let Some(&inner) = plan.slots[cell].children.first() {
            cell = inner;
        }
        if let ([from, to, ..], true) = (columns, plan.slots[slot].is_graph()) {
            self.make_graph(&mut list, [*from, *to], properties);
        }
        // An order comes last, since the other repairs would undo it.
        let (orders, others): (Vec<_>, Vec<_>) = properties.iter().partition(|property| {
            use Property::{Palindrome, RotatedSorted, SearchTree, Sorted};
            matches!(property, Sorted { .. } | SearchTree | RotatedSorted | Palindrome)
        });
        for property in others.into_iter().chain(orders) {
            match *property {
                Property::DistinctNumbers => self.make_distinct(list.numbers_mut(), cell),
                Property::Distinct(ref by) => {
                    let column = by.first().copied();
                    let has_rule = plan.is_stdin && plan.has_rule_of_its_own(key(column));
                    if by.len() < 2 && !has_rule && plan.is_number(key(column)) {
                        self.make_distinct(column_of(&mut list, column), key(column));
                    } else if plan.is_stdin {
                        *self.input.at_mut(&self.place) = list;
                        self.redraw_repeated_rows(slot, by);
                        list = std::mem::replace(self.input.at_mut(&self.place), Data::Pending);
                    } else {
                        self.make_rows_distinct(&mut list, by, item);
                    }
                }
                // The calls keep the order that an argument has given them.
                Property::Sorted { column, .. } if plan.slots[key(column)].is_time => {
                    let mut times = Vec::from_iter(list.items().iter().filter_map(Data::time));
                    times.sort_unstable();
                    overwrite(column_of(&mut list, column), times);
                }
                Property::SymmetricLists => {
                    let is_connected = properties.contains(&Property::ConnectedLists);
                    self.make_adjacency_lists(&mut list, is_connected);
                }
                Property::Sorted { column, descending, strict } => {
                    if strict && plan.is_number(key(column)) {
                        self.make_distinct(column_of(&mut list, column), key(column));
                    }
                    list.items_mut().sort_by(|a, b| a.column(column).cmp(&b.column(column)));
                    if descending {
                        list.items_mut().reverse();
                    }
                }
                Property::SearchTree => {
                    let values = self.ascending(list.numbers(), item);
                    let Data::Tree(tree) = &mut list else { continue };
                    for (node, value) in tree.in_order().into_iter().zip(values) {
                        tree.values[node] = Data::Number(value);
                    }
                }
                Property::Parents => self.make_parents(list.numbers_mut(), item),
                Property::Occurs { number, least, most } => {
                    let mut cells = self.random.shuffled(list.numbers_mut());
                    cells.sort_by_key(|cell| (**cell != number, placed.contains(&**cell)));
                    cells.iter_mut().take(least).for_each(|cell| **cell = number);
                    placed.push(number);
                    for place in cells.into_iter().skip(most).filter(|place| **place == number) {
                        self.avoid(place, &limited, cell);
                    }
                }
                Property::NoLeading(zero) if list.items().len() > 1 => {
                    let first = list.numbers_mut().into_iter().take(1);
                    first.for_each(|first| self.avoid(first, &[zero], cell));
                }
                Property::NoOuterSpaces | Property::SingleSpaces => {
                    let last = list.items().len().saturating_sub(1);
                    let mut follows_space = false;
                    for (index, character) in list.numbers_mut().into_iter().enumerate() {
                        let is_barred = match property {
                            Property::SingleSpaces => follows_space,
                            _ => index == 0 || index == last,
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
        self.value(slot, Spread::Wide, self.ranges[slot][0]) as i64
    }

    pub(super) fn avoid(&mut self, cell: &mut i64, numbers: &[i64], slot: usize) {
        for _ in 0..32 {
            if numbers.contains(cell) {
                *cell = self.any_value(slot);
            }
        }
    }

    /// Moves each repeated number to the next free one, so that small values stay small.
    pub(super) fn make_distinct(&mut self, mut cells: Vec<&mut i64>, slot: usize) {
        let range = self.ranges[slot][0];
        let choices = &self.plan.slots[slot].choices;
        let was_sorted = [cells.is_sorted(), cells.is_sorted_by(|a, b| a >= b)];
        let mut seen = HashSet::with_capacity(cells.len());
        let repeated = Vec::from_iter((0..cells.len()).filter(|&at| !seen.insert(*cells[at])));
        let start = repeated.first().map_or(range.low, |&index| i128::from(*cells[index]));
        let nearby = (start..=range.high).chain((range.low..start).rev()).map(|it| it as i64);
        let is_choice = |it| choices.is_empty() || choices.binary_search(&Data::Number(it)).is_ok();
        let free = nearby.filter(|number| is_choice(*number) && !seen.contains(number));
        let free = self.random.shuffled(free.take(repeated.len()));
        repeated.into_iter().zip(free).for_each(|(index, number)| *cells[index] = number);
        if was_sorted[0] != was_sorted[1] {
            let mut numbers: Vec<i64> = cells.iter().map(|cell| **cell).collect();
            numbers.sort_unstable_by_key(|&number| if was_sorted[0] { number } else { !number });
            overwrite(cells, numbers);
        }
    }

    /// Leaves out repeated rows or strings. If the list must keep its length, they are changed.
    fn make_rows_distinct(&mut self, list: &mut Data, columns: &[usize], item: usize) {
        let Data::List(rows) = list else { return };
        let plan = self.plan;
        let key =
            |row: &Data| if columns.is_empty() { row.items().to_vec() } else { row.key(columns) };
        let is_free = |part: usize| plan.is_number(part) && plan.slots[part].links.is_empty();
        let mut seen = HashSet::new();
        rows.retain_mut(|row| {
            (0..8).any(|_| {
                let is_new = seen.insert(key(row));
                let cells =
                    row.items_mut().iter_mut().zip(plan.slots[item].children.iter().cycle());
                for (cell, &part) in cells.filter(|(_, part)| !is_new && is_free(**part)) {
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
        for (parent, node) in parents.into_iter().zip(1..) {
            *cells[labels[node]] = labels[parent] as i64;
        }
    }

    fn make_graph(&mut self, list: &mut Data, ends: [usize; 2], properties: &[Property]) {
        let range = self.ranges[ends[0]][0].or(self.ranges[ends[1]][0]);
        let count = list.items().len();
        let joins_all = |it: &Property| matches!(it, Property::Connected(_) | Property::Forest);
        let is_connected = properties.iter().any(joins_all);
        let reach = if is_connected { count + 1 } else { 2 * count + 2 };
        let nodes = range.width().clamp(1, reach as i128) as usize;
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
            let mut edge = edge.map(|node| range.low as i64 + labels[node] as i64);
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
        let count = self.random.pick(&[arcs / 2, arcs / 2, arcs / nodes, arcs / nodes / 2]);
        let count = count.clamp(least, nodes * (nodes - 1) / 2);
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
    cells.filter_map(|it| if let Data::Number(number) = it { Some(number) } else { None }).collect()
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
