//! Binary trees in level order, with `null` for each missing child of a node that exists.
//! Nothing here recurses, so depth is no limit.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use crate::nodes::{Link, TreeLike};
use crate::parser::{Parsed, Parser};
use crate::protocol::MAX_BYTES;
use crate::read::Read;
use crate::write::Write;
use crate::{Value, message, say};

/// Dropping a tree recurses. A leaked handle at every such depth stops it there, and leaves each
/// tree that a judge allows with one owner a node, as `Rc::try_unwrap` needs.
const DROP_DEPTH: usize = 100_001;

/// Hands each place of a level order to `keep`.
pub fn read_level_order(parser: &mut Parser<'_>, mut keep: impl FnMut(Option<i32>)) -> Parsed<()> {
    if parser.eat_null() {
        return Ok(());
    }
    let mut list = parser.open_list()?;
    let mut open_places = 1usize;
    while parser.next_item(&mut list)? {
        let start = *parser;
        let place = if parser.eat_null() { None } else { Some(i32::read(parser)?) };
        if let (Some(value), 0) = (place, open_places) {
            return Err(start.error(say!(input.no_parent, value)));
        }
        open_places = open_places.saturating_add_signed(if place.is_some() { 1 } else { -1 });
        keep(place);
    }
    Ok(())
}

impl<Node: TreeLike> Read for Link<Node> {
    fn read(parser: &mut Parser<'_>) -> Parsed<Self> {
        let mut values = Vec::new();
        read_level_order(parser, |value| values.push(value))?;
        let mut links = values.into_iter().map(|v| Some(Rc::new(RefCell::new(Node::leaf(v?)))));
        let root = links.next().flatten();
        let mut parents: VecDeque<_> = root.iter().map(|root| (Rc::clone(root), 1)).collect();
        while let Some((parent, depth)) = parents.pop_front() {
            for link in parent.borrow_mut().links_mut() {
                *link = links.next().flatten();
                parents.extend(link.clone().map(|child| (child, depth + 1)));
            }
            if usize::is_multiple_of(depth, DROP_DEPTH) {
                std::mem::forget(parent);
            }
        }
        Ok(root)
    }
}

impl<Node: TreeLike> Write for Link<Node> {
    const HAS_NODES: bool = true;

    fn write(&self, out: &mut String) {
        let mut values = Vec::new();
        let mut queue = VecDeque::from([self.clone()]);
        while let Some(link) = queue.pop_front() {
            assert!(values.len() < MAX_BYTES / 8, "{}", say!(program.endless_tree));
            values.push(link.map(|node| {
                let node = node.borrow();
                let (value, children) = node.parts();
                queue.extend(children.map(Clone::clone));
                value
            }));
        }
        write_level_order(values, out);
    }
}

pub fn write_level_order(mut values: Vec<Option<i32>>, out: &mut String) {
    while values.pop_if(|value| value.is_none()).is_some() {}
    values.write(out);
}

/// Reads a value, and gives the very node of `root` that has it.
pub fn find_node<Node: TreeLike>(parser: &mut Parser<'_>, root: &Link<Node>) -> Parsed<Link<Node>> {
    if parser.at_list() {
        return Err(parser.expected(message!(input.a_node)));
    }
    let start = *parser;
    let wanted = i32::read(parser)?;
    let mut found = None;
    let mut stack = Vec::from_iter(root.clone());
    while let Some(node) = stack.pop() {
        let borrowed = node.borrow();
        let (value, children) = borrowed.parts();
        stack.extend(children.into_iter().flatten().cloned());
        if value == wanted && found.replace(Rc::clone(&node)).is_some() {
            return Err(start.error(say!(input.several_nodes, wanted)));
        }
    }
    found.map(Some).ok_or_else(|| start.error(say!(input.no_node, wanted)))
}

/// Finds parents and children in a level order without building the tree. Nodes are numbered in
/// that order.
pub struct TreeIndex<'a> {
    text: &'a str,
    nodes: Vec<IndexedNode>,
}

struct IndexedNode {
    /// Its index in the list, where each `null` counts too.
    place: u32,
    /// The byte of the text at which its value starts.
    offset: u32,
}

impl<'a> TreeIndex<'a> {
    pub fn new(level_order: Value<'a>) -> Self {
        let mut nodes = Vec::new();
        let mut offset = 1;
        for (place, item) in (0..).zip(level_order.items()) {
            if item != Value::NULL && place as usize <= 2 * nodes.len() {
                nodes.push(IndexedNode { place, offset });
            }
            offset += item.text().len() as u32 + 1;
        }
        Self { text: level_order.text(), nodes }
    }

    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    pub fn value(&self, node: usize) -> Value<'a> {
        Value::first_in(&self.text[self.nodes[node].offset as usize..])
    }

    pub fn place(&self, node: usize) -> usize {
        self.nodes[node].place as usize
    }

    pub fn at_place(&self, place: usize) -> Option<usize> {
        self.nodes.binary_search_by_key(&place, |node| node.place as usize).ok()
    }

    pub fn children(&self, node: usize) -> [Option<usize>; 2] {
        [1, 2].map(|side| self.at_place(2 * node + side))
    }

    pub fn parent(&self, node: usize) -> Option<usize> {
        Some(self.place(node).checked_sub(1)? / 2)
    }

    pub fn depth(&self, node: usize) -> usize {
        std::iter::successors(self.parent(node), |&node| self.parent(node)).count()
    }
}
