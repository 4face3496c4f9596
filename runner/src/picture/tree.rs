//! Binary trees, one line a level. Each node has columns of its own, in left-to-right order.
//!
//! ```text
//! ┌─1───┐
//! 2   ┌─3
//!     4
//! ```

use std::collections::{HashSet, VecDeque};

use serde_json::Value;

use super::{Panel, items, label, marked};
use crate::terminal::{FAINT, clip, paint, width};

const MAX_LEVELS: usize = 12;
/// How many of a marked node's ancestors a cut tree shows at most.
const CONTEXT: usize = 6;

pub struct Tree<'a> {
    /// In level order.
    nodes: Vec<Node<'a>>,
}

struct Node<'a> {
    value: &'a Value,
    parent: Option<usize>,
    children: [Option<usize>; 2],
    depth: usize,
    is_marked: bool,
}

impl<'a> Tree<'a> {
    pub fn new(level_order: &'a Value) -> Self {
        let mut nodes: Vec<Node<'a>> = Vec::new();
        for (place, value) in
            items(level_order).iter().enumerate().filter(|(_, value)| !value.is_null())
        {
            let parent = place.checked_sub(1).map(|place| place / 2);
            let (index, mut depth) = (nodes.len(), 0);
            if let Some(parent) = parent {
                let Some(parent) = nodes.get_mut(parent) else { break };
                parent.children[(place - 1) % 2] = Some(index);
                depth = parent.depth + 1;
            }
            nodes.push(Node { value, parent, children: [None; 2], depth, is_marked: false });
        }
        Self { nodes }
    }

    pub fn mark_values(&mut self, values: &[&Value]) {
        self.nodes.iter_mut().for_each(|node| node.is_marked = values.contains(&node.value));
    }

    /// Marks the nodes that `other` does not have in the same place. Gives the first node at or
    /// below which the two differ.
    pub fn mark_differences(&mut self, other: &Tree<'_>) -> Option<usize> {
        let mut twins: Vec<Option<usize>> = vec![None; self.nodes.len()];
        twins.iter_mut().take(other.nodes.len().min(1)).for_each(|root| *root = Some(0));
        let mut lacks_a_child = None;
        for (index, node) in self.nodes.iter_mut().enumerate() {
            let twin = twins[index].map(|twin| &other.nodes[twin]);
            node.is_marked = twin.is_none_or(|twin| twin.value != node.value);
            for (own, theirs) in
                node.children.into_iter().zip(twin.map_or([None; 2], |twin| twin.children))
            {
                match own {
                    Some(child) => twins[child] = theirs,
                    None => lacks_a_child = lacks_a_child.or(theirs.map(|_| index)),
                }
            }
        }
        lacks_a_child
    }

    /// A large tree is cut round its first mark, or else round `fallback`.
    pub fn panel(&self, title: &str, fallback: Option<usize>, columns: usize) -> Panel {
        if self.nodes.is_empty() {
            return Panel { title: title.into(), lines: vec!["(empty)".into()] };
        }
        let focus = self.nodes.iter().position(|node| node.is_marked).or(fallback).unwrap_or(0);
        let (top, shown) = self.choose(focus, columns);
        let mut lines = Vec::new();
        self.place(Some(top).filter(|top| shown.contains(top)), &shown, 0, &mut 0, &mut lines);
        if shown.len() < self.nodes.len() {
            let from = match self.nodes[top].depth {
                0 => String::new(),
                depth => format!(", from depth {depth}"),
            };
            lines.push(paint(
                FAINT,
                clip(&format!("{} of {} nodes{from}", shown.len(), self.nodes.len()), columns),
            ));
        }
        Panel { title: title.into(), lines }
    }

    fn text(&self, node: usize) -> String {
        marked(&label(self.nodes[node].value), self.nodes[node].is_marked)
    }

    /// The top node and the nodes that fit: the way down to `focus`, then the highest of the rest.
    fn choose(&self, focus: usize, columns: usize) -> (usize, HashSet<usize>) {
        let children = |node: usize| self.nodes[node].children.into_iter().flatten();
        // A hidden child takes two columns. A node that is shown takes its own in their place.
        let cost = |node: usize| width(&self.text(node)) - 1 + 2 * children(node).count();
        let mut used = 1;
        let mut fits = |node: usize| {
            let fits = used + cost(node) <= columns;
            used += if fits { cost(node) } else { 0 };
            fits
        };
        let ancestors = std::iter::successors(Some(focus), |&node| self.nodes[node].parent);
        let levels = if self.nodes[focus].depth < MAX_LEVELS { MAX_LEVELS } else { CONTEXT + 1 };
        let path: Vec<usize> = ancestors.take(levels).take_while(|&node| fits(node)).collect();
        let top = path.last().copied().unwrap_or(focus);
        let mut shown: HashSet<usize> = path.into_iter().collect();
        let mut queue = VecDeque::from_iter(shown.get(&top).copied());
        while let Some(node) = queue.pop_front() {
            let is_high = self.nodes[node].depth < self.nodes[top].depth + MAX_LEVELS;
            if shown.contains(&node) || (is_high && fits(node)) {
                shown.insert(node);
                queue.extend(children(node));
            }
        }
        (top, shown)
    }

    /// Draws a subtree from `column` on, where `None` is a hidden one. Gives its top's column.
    fn place(
        &self,
        node: Option<usize>,
        shown: &HashSet<usize>,
        level: usize,
        column: &mut usize,
        lines: &mut Vec<String>,
    ) -> usize {
        let mut side = |side: usize, column: &mut usize| {
            let child = self.nodes[node?].children[side]?;
            Some(self.place(shown.get(&child).copied(), shown, level + 1, column, lines))
        };
        let text = node.map_or("…".into(), |node| self.text(node));
        let left = side(0, column);
        let (start, end) = (*column, *column + width(&text));
        *column = end + 1;
        let right = side(1, column);

        lines.resize(lines.len().max(level + 1), String::new());
        let line = &mut lines[level];
        *line += &" ".repeat(left.unwrap_or(start) - width(line));
        line.extend(left.map(|left| format!("┌{}", "─".repeat(start - left - 1))));
        *line += &text;
        line.extend(right.map(|right| format!("{}┐", "─".repeat(right - end))));
        (start + end - 1) / 2
    }
}
