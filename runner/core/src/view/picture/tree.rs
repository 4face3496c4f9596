//! Binary trees, one line a level. Each node has columns of its own, in left-to-right order.
//!
//! ```text
//! ┌─1───┐
//! 2   ┌─3
//!     4
//! ```

use std::collections::{HashMap, VecDeque};
use std::iter::successors;

use messages::say;
use notation::{TreeIndex, Value};

use super::{Figure, Panel, label, marked, room};
use crate::view::layout::{FAINT, clip, paint, width};

const MAX_LEVELS: usize = 12;
/// How many of a marked node's ancestors a cut tree shows at most.
const CONTEXT: usize = 6;

struct Drawing<'a> {
    tree: &'a TreeIndex<'a>,
    other: Option<&'a TreeIndex<'a>>,
    /// A node's text, given the node in the same position in the other tree.
    text: &'a dyn Fn(usize, Option<usize>) -> String,
}

/// A large tree is cut round its first difference, or else round the first of `marked_values`.
pub fn panel(title: &str, figure: Figure<'_>, marked_values: &[Value<'_>]) -> Panel {
    let tree = TreeIndex::new(figure.value);
    let other = figure.other.map(|(other, _)| TreeIndex::new(other));
    let total = tree.count();
    if total == 0 {
        return Panel { title: title.into(), lines: vec![say!(verdict.empty)] };
    }
    let first_marked = || {
        if marked_values.is_empty() {
            return None;
        }
        figure.value.items().position(|value| marked_values.contains(&value))
    };
    let place = figure.first_mark().or_else(first_marked).unwrap_or(0);
    // Where this tree lacks a node, its parent is the nearest thing to show.
    let focus = tree.at_place(place).unwrap_or((place.saturating_sub(1) / 2).min(total - 1));
    let text = |node: usize, other_node: Option<usize>| {
        let value = tree.value(node);
        let differs = |other: &TreeIndex<'_>| {
            other_node.is_none_or(|other_node| other.value(other_node) != value)
        };
        let is_marked = other.as_ref().is_some_and(differs);
        marked(&label(value), is_marked || marked_values.contains(&value))
    };
    let lines = Drawing { tree: &tree, other: other.as_ref(), text: &text }.lines(focus);
    Panel { title: title.into(), lines }
}

/// A tree that is not empty, with any text for each node. A large one is cut round `focus`.
pub fn labelled(tree: Value<'_>, focus: usize, text: &dyn Fn(usize) -> String) -> Vec<String> {
    Drawing { tree: &TreeIndex::new(tree), other: None, text: &|node, _| text(node) }.lines(focus)
}

impl Drawing<'_> {
    fn lines(&self, focus: usize) -> Vec<String> {
        let (top, shown) = self.choose(focus);
        let total = self.tree.count();
        let mut lines = Vec::new();
        self.place(top, &shown, 0, &mut 0, &mut lines);
        if shown.len() < total {
            let cut = match self.tree.depth(top) {
                0 => say!(verdict.part_of_tree, shown = shown.len(), total),
                depth => say!(verdict.part_of_subtree, shown = shown.len(), total, depth),
            };
            lines.push(paint(FAINT, clip(&cut, room())));
        }
        lines
    }

    /// The top node, and the texts of the nodes that fit: the way down to `focus`, then the highest of the rest.
    fn choose(&self, focus: usize) -> (usize, HashMap<usize, String>) {
        let tree = self.tree;
        let other = self.other;
        let mut shown = HashMap::new();
        let mut used = 1;
        let mut show = |node: usize, other_node: Option<usize>| {
            let text = (self.text)(node, other_node);
            // A hidden child takes two columns. A node that is shown takes its own in their place.
            let cost = width(&text) - 1 + 2 * tree.children(node).iter().flatten().count();
            if !shown.contains_key(&node) && used + cost <= room() {
                used += cost;
                shown.insert(node, text);
            }
            shown.contains_key(&node)
        };
        // Up to the first difference, both level orders have their nodes in the same places.
        let other_node = |node: usize| other?.at_place(tree.place(node));
        let levels = if tree.depth(focus) < MAX_LEVELS { MAX_LEVELS } else { CONTEXT + 1 };
        let ancestors = successors(Some(focus), |&node| tree.parent(node)).take(levels);
        let top =
            ancestors.take_while(|&node| show(node, other_node(node))).last().unwrap_or(focus);
        let mut queue = VecDeque::from([(top, other_node(top), 0)]);
        while let Some((node, other_node, level)) = queue.pop_front() {
            if level < MAX_LEVELS && show(node, other_node) {
                let beside = other.zip(other_node).map_or([None; 2], |(it, at)| it.children(at));
                let children = tree.children(node).into_iter().zip(beside);
                queue.extend(children.filter_map(|(own, other)| Some((own?, other, level + 1))));
            }
        }
        (top, shown)
    }

    /// Draws a subtree from `column` on, and gives its top's column.
    fn place(
        &self,
        node: usize,
        shown: &HashMap<usize, String>,
        level: usize,
        column: &mut usize,
        lines: &mut Vec<String>,
    ) -> usize {
        let mut side = |side: usize, column: &mut usize| {
            let child = self.tree.children(node)[side].filter(|_| shown.contains_key(&node))?;
            Some(self.place(child, shown, level + 1, column, lines))
        };
        let text = shown.get(&node).map_or("…", String::as_str);
        let left = side(0, column);
        let start = *column;
        let end = *column + width(text);
        *column = end + 1;
        let right = side(1, column);

        lines.resize(lines.len().max(level + 1), String::new());
        let line = &mut lines[level];
        *line += &" ".repeat(left.unwrap_or(start) - width(line));
        if let Some(left) = left {
            *line += &format!("┌{}", "─".repeat(start - left - 1));
        }
        *line += text;
        if let Some(right) = right {
            *line += &format!("{}┐", "─".repeat(right - end));
        }
        (start + end - 1) / 2
    }
}
