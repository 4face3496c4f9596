//! A small graph, listed by node. Rows are a graph only if their names or the page say so.

use std::collections::BTreeMap;

use itertools::Itertools;
use messages::say;
use notation::Value;

use super::{Panel, label, room};
use crate::problem::{Direction, Wording};
use crate::view::layout::{FAINT, paint, table, width};

const MAX_NODES: usize = 16;
const MAX_EDGES: usize = 32;
/// A longer list is set in columns, if they fit.
const MAX_LINES: usize = 6;

/// What pages call an edge's two ends. `u v` and `from to` are never anything else.
const ENDS: &str = "u v|from to|a b|x y|s t|source target|src dst|parent child";

pub type Row = Vec<i64>;

pub struct Graph {
    /// Each has its two ends, and then its weights.
    edges: Vec<Row>,
    /// Those that are known to exist, with or without an edge.
    nodes: Vec<i64>,
    direction: Option<Direction>,
    /// Each edge is in the input once from each end.
    has_both_ways: bool,
}

/// The column of an edge's first end, if the names of two neighbouring columns are a usual pair.
pub fn first_end(columns: &[&str]) -> Option<usize> {
    let is_pair = |pair: &[&str]| {
        let names = pair.iter().map(|name| name.trim_end_matches("_i")).join(" ");
        ENDS.split('|').contains(&names.to_lowercase().as_str())
    };
    columns.windows(2).position(is_pair)
}

pub fn has_sure_ends(columns: &[&str]) -> bool {
    first_end(columns).is_some_and(|end| matches!(columns[end], "u" | "U" | "from"))
}

pub fn integers(list: Value<'_>) -> Option<Row> {
    let numbers = list.items().map(|item| item.text().parse().ok());
    list.is_list().then(|| numbers.collect())?
}

impl Graph {
    /// `None` unless the argument is a graph. `count` is the argument that counts the nodes.
    pub fn of_argument(
        name: &str,
        value: Value<'_>,
        count: Option<i64>,
        page: &Wording,
    ) -> Option<Self> {
        const EDGE_LISTS: &str =
            "roads flights highways connections prerequisites relations dislikes trust";
        if value.items().nth(MAX_EDGES).is_some() {
            return None;
        }
        let name = name.to_lowercase();
        if let Some(links) = integers(value).filter(|links| !links.is_empty()) {
            return match name.as_str() {
                "parent" | "parents" | "par" | "manager" => Self::of_parents(&links, 0),
                "edges" if page.direction() == Some(Direction::Directed) => {
                    let list = |&next: &i64| Vec::from_iter((next != -1).then_some(next));
                    Self::of_lists(&Vec::from_iter(links.iter().map(list)), page)
                }
                _ => None,
            };
        }
        let rows: Vec<Row> = value.items().map(integers).collect::<Option<_>>()?;
        let columns = page.columns_of(&name);
        let columns = Vec::from_iter(columns.iter().map(String::as_str));
        if columns.is_empty() && (name == "graph" || name == "rooms" || name.starts_with("adj")) {
            let is_row_of_bits =
                |row: &Row| row.len() == rows.len() && row.iter().all(|cell| matches!(cell, 0 | 1));
            let may_be_matrix = rows.iter().all(is_row_of_bits) || page.says(&["matrix|矩阵"]);
            return Self::of_lists(&rows, page).filter(|_| !may_be_matrix);
        }
        let is_edge_list = name.contains("edge")
            || EDGE_LISTS.split(' ').contains(&name.as_str())
            || (has_sure_ends(&columns) && page.has_graph() && !name.starts_with("quer"));
        // Without the page's names, only the usual forms are known: two ends, and one weight.
        let first_end = first_end(&columns).or(rows.iter().all(|row| row.len() < 4).then_some(0));
        Self::of_edges(rows, first_end.filter(|_| is_edge_list)?, count, page)
    }

    pub fn of_edges(
        mut edges: Vec<Row>,
        first_end: usize,
        count: Option<i64>,
        page: &Wording,
    ) -> Option<Self> {
        for edge in &mut edges {
            edge.get_mut(..first_end + 2)?.rotate_right(2);
        }
        let ends = Vec::from_iter(edges.iter().flat_map(|edge| [edge[0], edge[1]]));
        let mut nodes = Vec::new();
        if let Some(count) = count {
            let fits = |first: &i64| ends.iter().all(|end| *end >= *first && end - first < count);
            let first = match Vec::from_iter((0..2).filter(fits))[..] {
                [] => return None,
                [only] => Some(only),
                _ => page.first_node().map(|first| first as i64),
            };
            // One more than can be drawn is enough to refuse the graph.
            let count = count.min(MAX_NODES as i64 + 1);
            nodes.extend(first.into_iter().flat_map(|first| first..first + count));
        }
        Some(Self { edges, nodes, direction: page.direction(), has_both_ways: false })
    }

    fn of_lists(lists: &[Row], page: &Wording) -> Option<Self> {
        let nodes = Vec::from_iter(0..lists.len() as i64);
        let of_node = |(&from, list): (&i64, &Row)| list.iter().map(|&to| vec![from, to]).collect();
        let edges: Vec<Row> = nodes.iter().zip(lists).flat_map::<Vec<_>, _>(of_node).collect();
        let are_nodes = edges.iter().all(|edge| nodes.contains(&edge[1]));
        are_nodes.then(|| Self { edges, nodes, direction: page.direction(), has_both_ways: true })
    }

    /// The first item belongs to the node `first`. A parent below that is none.
    pub fn of_parents(parents: &[i64], first: i64) -> Option<Self> {
        let nodes = Vec::from_iter(first..first + parents.len() as i64);
        let links = nodes.iter().zip(parents).filter(|(child, up)| **up >= first && up != child);
        let edges = Vec::from_iter(links.map(|(&child, &parent)| vec![parent, child]));
        let has_one_root = edges.len() + 1 == nodes.len();
        let is_tree = has_one_root && edges.iter().all(|edge| nodes.contains(&edge[0]));
        let direction = Some(Direction::ToChildren);
        is_tree.then_some(Self { edges, nodes, direction, has_both_ways: false })
    }

    /// `None` if it is too large to take in. `beside` may have one more weight for each edge.
    pub fn panel(&self, name: &str, beside: Option<Value<'_>>) -> Option<Panel> {
        let mut beside = beside.into_iter().flat_map(Value::items);
        let mut lists = BTreeMap::from_iter(self.nodes.iter().map(|&node| (node, Vec::new())));
        for edge in &self.edges {
            let [from, to, weights @ ..] = &edge[..] else { return None };
            let weights = weights.iter().map(i64::to_string).chain(beside.next().map(label));
            let weights = match weights.collect_vec().join(", ").as_str() {
                "" => String::new(),
                weights => paint(FAINT, format!(" ({weights})")),
            };
            lists.entry(*from).or_default().push(format!("{to}{weights}"));
            let back = lists.entry(*to).or_default();
            if self.direction == Some(Direction::Undirected) && !self.has_both_ways && from != to {
                back.push(format!("{from}{weights}"));
            }
        }
        if self.edges.is_empty() || self.edges.len() > MAX_EDGES || lists.len() > MAX_NODES {
            return None;
        }
        let (title, link) = match self.direction {
            Some(Direction::Directed) => (say!(verdict.directed, name), " →"),
            Some(Direction::Undirected) => (say!(verdict.undirected, name), " ─"),
            Some(Direction::ToChildren) => (say!(verdict.as_children, name), ":"),
            None if self.has_both_ways => (say!(verdict.by_node, name), ":"),
            None => (say!(verdict.by_first_node, name), ":"),
        };
        let digits = lists.keys().map(|node| node.to_string().len()).max()?;
        let line = |(node, list): (&i64, &Vec<String>)| match list[..] {
            [] => format!(" {node:digits$}"),
            _ => format!(" {node:digits$}{link} {}", list.join(", ")),
        };
        let lines = Vec::from_iter(lists.iter().map(line));
        let in_columns = |height: usize| {
            let row = |row| lines.iter().skip(row).step_by(height).cloned().collect();
            table(&Vec::from_iter((0..height).map(row)))
        };
        let lowest = lines.len().div_ceil(lines.len().div_ceil(MAX_LINES));
        let fits = |lines: &Vec<String>| lines.iter().all(|line| width(line) <= room());
        Some(Panel { title, lines: (lowest..=lines.len()).map(in_columns).find(fits)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::layout::unpainted;

    fn listed(name: &str, json: &str, count: Option<i64>, page: &str) -> Option<String> {
        let page = Wording::new(page, true);
        let panel =
            Graph::of_argument(name, Value::first_in(json), count, &page)?.panel(name, None)?;
        Some(unpainted(&format!("{} |{}", panel.title, panel.lines.join(" |"))))
    }

    #[test]
    fn a_graph_has_only_the_direction_and_the_nodes_that_its_page_gives() {
        for (page, list) in [
            ("A directed graph.", "directed | 1 → 2 (7) | 2"),
            ("An undirected graph.", "undirected | 1 ─ 2 (7) | 2 ─ 1 (7)"),
            ("One-way roads, and two-way roads.", "by first node | 1: 2 (7) | 2"),
            ("Nodes are labeled 1 to n.", "by first node | 1: 2 (7) | 2 | 3"),
            ("Nodes are labeled 0 to n - 1.", "by first node | 0 | 1: 2 (7) | 2"),
        ] {
            assert_eq!(listed("edges", "[[1,2,7]]", Some(3), page), Some(format!("edges, {list}")));
        }
        let typed = listed("edges", "[[3,1,2]]", None, "edges[i] = [typei, ui, vi]");
        assert_eq!(typed.unwrap(), "edges, by first node | 1: 2 (3) | 2");
    }

    #[test]
    fn lists_of_neighbours_and_of_parents_are_graphs() {
        assert_eq!(listed("graph", "[[1],[]]", None, "").unwrap(), "graph, by node | 0: 1 | 1");
        let tree = listed("parent", "[-1,0,0]", None, "").unwrap();
        assert_eq!(tree, "parent, as each node's children | 0: 1, 2 | 1 | 2");
    }

    #[test]
    fn other_rows_are_no_graph() {
        let page = "A graph. queries[i] = [ui, vi]. points[i] = [xi, yi].";
        for name in ["queries", "points", "intervals", "graph"] {
            assert_eq!(listed(name, "[[0,1],[1,0]]", Some(2), page), None, "{name}");
        }
    }
}
