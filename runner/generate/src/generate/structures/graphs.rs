//! Finds the lists that can hold a graph, and writes a network into them.

use super::Builder;
use super::networks::{Demands, Network};
use crate::generate::interval::Interval;
use crate::generate::numbers::between;
use crate::generate::{Form, Slot};
use spec::data::Data;
use spec::fact::Property;

impl Builder<'_, '_> {
    /// The first of two neighbouring columns that can be the ends of edges, and the range of nodes.
    pub fn ends_of_edges(&self, list: &Slot) -> Option<(usize, Interval)> {
        let slots = &self.filler.plan.slots;
        let ranges = &self.filler.ranges;
        let is_node = |slot: &usize| {
            let Slot { form, choices, step, is_time, is_query_kind, .. } = &slots[*slot];
            *form == Form::Number && choices.is_empty() && *step == 1 && !is_time && !is_query_kind
        };
        let columns = &slots[list.children[0]].children;
        columns.windows(2).enumerate().find_map(|(column, pair)| {
            let [from, to] = [pair[0], pair[1]].map(|end| ranges[end][0]);
            // In `u < v`, neither end alone can be every node.
            let are_near = (from.low - to.low).abs() <= 1 && (from.high - to.high).abs() <= 1;
            let is_ordered = |ends| self.filler.plan.order_of(ends).is_some();
            let are_alike = from == to
                || (are_near && (is_ordered([pair[0], pair[1]]) || is_ordered([pair[1], pair[0]])));
            let nodes = from.or(to);
            let fits = pair.iter().all(is_node) && (are_alike || list.is_graph());
            (fits && nodes.low >= 0 && nodes.width() > 1).then_some((column, nodes))
        })
    }

    pub fn edge_list(&mut self, field: usize, column: usize, range: Interval) {
        let plan = self.filler.plan;
        let slot = self.fields[field];
        let properties = &plan.slots[slot].properties;
        let columns = &plan.slots[plan.item(slot)].children;
        let ends = [columns[column], columns[column + 1]];
        let is_graph = plan.slots[slot].is_graph();
        let mut rows = self.field(field).items().to_vec();
        let count = rows.len();
        let is_connected = properties.iter().any(|it| matches!(it, Property::Connected(_)));
        let is_forest = properties.contains(&Property::Forest);
        let reach = if is_connected || is_forest { count + 1 } else { 2 * count + 2 };
        let nodes = range.width().min(reach as i128) as usize;
        let least = self.latitude(slot).low as usize;
        let demands = Demands {
            nodes,
            least_edges: least.min(count),
            most_edges: count,
            // So many edges are a tree, even if no line that was read says so.
            is_connected: is_connected || is_forest || count + 1 == nodes,
            is_acyclic: properties.contains(&Property::Acyclic),
        };
        let network = self.structure.network;
        let is_query = self.nodes == Some(range) && !is_graph && self.filler.random.chance(0.7);
        let (edges, own) = if is_query {
            (far_pairs(range.width().min(1 << 40) as usize, count), count)
        } else {
            network.edges(demands, self.filler.random)
        };
        self.nodes.get_or_insert(range);
        self.is_backwards |= !is_query && network.is_backwards();
        // The goal of a search is the last node of all, however many the edges touch.
        let has_goal = !is_query && !is_connected && !is_forest;
        let goal = has_goal.then(|| nodes - 1);
        let label = |node| if Some(node) == goal { range.high } else { range.low + node as i128 };
        let is_rising = plan.order_of(ends).is_some();
        let is_falling = plan.order_of([ends[1], ends[0]]).is_some();
        let mut weights = Vec::new();
        for (index, &weight) in columns.iter().enumerate().skip(column + 2) {
            if network.has_ties() && self.is_amount(weight) {
                let scale = self.scale(weight);
                weights.push((index, scale.at(scale.near(1)), scale.at(scale.count - 1)));
            }
        }
        rows.truncate(edges.len());
        for (at, (row, edge)) in rows.iter_mut().zip(&edges).enumerate() {
            let mut edge = edge.map(|node| label(node) as i64);
            if (is_rising && edge[0] > edge[1]) || (is_falling && edge[0] < edge[1]) {
                edge.reverse();
            }
            row.items_mut()[column..column + 2].clone_from_slice(&edge.map(Data::Number));
            // The edges that make up the number are heavy, so that they are no short cuts.
            for &(index, light, heavy) in &weights {
                row.items_mut()[index] = Data::Number(if at < own { light } else { heavy });
            }
        }
        if network == Network::Fan && !is_query {
            self.weigh_fan(&mut rows, &edges, columns, column + 2);
        }
        if network == Network::Lattice
            && !is_query
            && let Some(&weight) = columns.get(column + 2).filter(|&&it| self.is_amount(it))
        {
            let scale = self.scale(weight);
            for (row, [from, to]) in rows.iter_mut().zip(&edges) {
                let light = scale.near(1);
                let top = if from.abs_diff(*to) == 1 { light } else { scale.count - 1 };
                let rank = between(light, top.min(i64::MAX.into()), self.filler.random);
                row.items_mut()[column + 2] = Data::Number(scale.at(rank));
            }
        }
        // A graph's repair would make a new one.
        self.replace(field, Data::List(rows), !is_graph);
    }

    /// In the column `first`, an edge costs more than the path that it cuts short. Later columns may
    /// be capacities or deadlines, and get their largest value so that they bar no edge.
    fn weigh_fan(&self, rows: &mut [Data], edges: &[[usize; 2]], columns: &[usize], first: usize) {
        for (index, &slot) in columns.iter().enumerate().skip(first) {
            if !self.is_amount(slot) {
                continue;
            }
            let scale = self.scale(slot);
            for (row, [from, to]) in rows.iter_mut().zip(edges) {
                let passed = from.abs_diff(*to) as i64;
                let rank =
                    if index == first { scale.near(3 * passed - 2) } else { scale.count - 1 };
                row.items_mut()[index] = Data::Number(scale.at(rank));
            }
        }
    }

    /// Whether the rows may have any length, and their numbers are the indices of rows.
    pub fn are_adjacency_lists(&mut self, field: usize) -> bool {
        let plan = self.filler.plan;
        let count = self.field(field).items().len() as i128;
        let list = &plan.slots[self.fields[field]];
        let row = list.children[0];
        let ranges = &self.filler.ranges;
        let has_indices = ranges[plan.slots[row].children[0]][0] == Interval::new(0, count - 1);
        let is_ragged = ranges[row][0].low == 0 && ranges[row][0].high > 0 && !plan.is_tied(row);
        list.properties.contains(&Property::SymmetricLists) || (has_indices && is_ragged)
    }

    pub fn adjacency_lists(&mut self, field: usize) {
        let list = &self.filler.plan.slots[self.fields[field]];
        let is_symmetric = list.properties.contains(&Property::SymmetricLists);
        let rows = self.field(field).items();
        let nodes = rows.len();
        let arcs = rows.iter().map(|row| row.items().len()).sum::<usize>();
        let is_connected = list.properties.contains(&Property::ConnectedLists);
        let most = if is_symmetric { arcs / 2 } else { arcs };
        let mut lists = vec![Vec::new(); nodes];
        for [from, to] in self.edges_among(nodes, most, is_connected) {
            lists[from].push(to as i64);
            if is_symmetric {
                lists[to].push(from as i64);
            }
        }
        let longest = self.filler.ranges[list.children[0]][0].high;
        if lists.iter().all(|list| list.len() as i128 <= longest) {
            let lists = Data::List(lists.into_iter().map(Data::list).collect());
            self.replace(field, lists, !is_symmetric);
        }
    }

    /// Whether it has two values, and a rule keeps it symmetric.
    pub fn is_adjacency_matrix(&mut self, field: usize, cell: usize) -> bool {
        if self.filler.plan.slots[cell].links.is_empty() || self.scale(cell).count != 2 {
            return false;
        }
        let rows = self.field(field).items();
        let mirrors = |y: usize| (0..y).all(|x| rows[y].items()[x] == rows[x].items()[y]);
        rows.iter().all(|row| row.items().len() == rows.len()) && (0..rows.len()).all(mirrors)
    }

    pub fn adjacency_matrix(&mut self, field: usize, cell: usize) {
        let scale = self.scale(cell);
        let mut matrix = self.field(field).clone();
        let absent = scale.at(0).min(scale.at(1));
        let present = scale.at(0).max(scale.at(1));
        let nodes = matrix.items().len();
        for (y, row) in matrix.items_mut().iter_mut().enumerate() {
            let others = row.items_mut().iter_mut().enumerate().filter(|(x, _)| *x != y);
            others.for_each(|(_, cell)| *cell = Data::Number(absent));
        }
        for [from, to] in self.edges_among(nodes, nodes * nodes, false) {
            *matrix.at_mut(&[from, to]) = Data::Number(present);
            *matrix.at_mut(&[to, from]) = Data::Number(present);
        }
        self.replace(field, matrix, true);
    }

    /// Edges for a graph that has a row for each node, and so any number of edges up to `most`.
    fn edges_among(&mut self, nodes: usize, most: usize, is_connected: bool) -> Vec<[usize; 2]> {
        if nodes < 2 {
            return Vec::new();
        }
        self.nodes.get_or_insert(Interval::new(0, nodes as i128 - 1));
        self.is_backwards |= self.structure.network.is_backwards();
        let most_edges = if is_connected { most.max(nodes - 1) } else { most };
        let demands = Demands { nodes, least_edges: 0, most_edges, is_connected, is_acyclic: true };
        self.structure.network.edges(demands, self.filler.random).0
    }
}

/// Questions about a graph: pairs of nodes from its two ends.
fn far_pairs(nodes: usize, count: usize) -> Vec<[usize; 2]> {
    let side = (count.isqrt() + 1).min(nodes / 2);
    Vec::from_iter((0..count).map(|at| [at % side, nodes - 1 - at / side % side]))
}
