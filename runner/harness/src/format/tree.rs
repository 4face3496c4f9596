//! Binary trees in level order, with `null` for each missing child of a node that exists.
//! Nothing here recurses, so depth is no limit.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::parser::{Parsed, Parser};
use super::read::Read;
use super::write::Write;
use crate::nodes::{Link, TreeLike};
use crate::program::MAX_BYTES;

/// Dropping a tree recurses. A leaked handle at every such depth stops it there, and leaves each
/// tree that a judge allows with one owner a node, as `Rc::try_unwrap` needs.
const DROP_DEPTH: usize = 100_001;

fn read_level_order(parser: &mut Parser<'_>) -> Parsed<Vec<Option<i32>>> {
    if parser.eat_null() {
        return Ok(Vec::new());
    }
    let mut open_places: usize = 1;
    parser.list(|parser| {
        if parser.eat_null() {
            open_places = open_places.saturating_sub(1);
            return Ok(None);
        }
        let start = *parser;
        let value = i32::read(parser)?;
        if open_places == 0 {
            return Err(start.error(format!("the value {value} has no parent in the tree")));
        }
        open_places += 1;
        Ok(Some(value))
    })
}

impl<Node: TreeLike> Read for Link<Node> {
    fn read(parser: &mut Parser<'_>) -> Parsed<Self> {
        let mut links = read_level_order(parser)?
            .into_iter()
            .map(|value| value.map(|value| Rc::new(RefCell::new(Node::leaf(value)))));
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
            assert!(values.len() < MAX_BYTES / 8, "the returned tree has a cycle, or is too large");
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

pub(crate) fn write_level_order(mut values: Vec<Option<i32>>, out: &mut String) {
    while values.pop_if(|value| value.is_none()).is_some() {}
    values.write(out);
}

/// Reads a value, and gives the very node of `root` that has it.
pub fn find_node<Node: TreeLike>(parser: &mut Parser<'_>, root: &Link<Node>) -> Parsed<Link<Node>> {
    if parser.at_list() {
        return Err(parser.expected("the value of a node"));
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
            return Err(start.error(format!("more than one node has the value {wanted}")));
        }
    }
    found.map(Some).ok_or_else(|| start.error(format!("no node has the value {wanted}")))
}
