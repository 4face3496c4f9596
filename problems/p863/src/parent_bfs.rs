// All Nodes Distance K in Binary Tree, by a search outward from the target.
//
// Task: list the values of the nodes that are k edges from a target node.
// https://leetcode.com/problems/all-nodes-distance-k-in-binary-tree/
//
// Distance also runs upward, and a node has no link to its parent. Record those
// links, and the tree is an ordinary graph: the answer is the k-th ring of a
// breadth-first search round the target.
//
// Time O(n). Space O(n) for the parents and the visited set.
// Tested on the stored cases, and against `brute` on generated inputs.

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

type Node = Rc<RefCell<TreeNode>>;

impl Solution {
    pub fn distance_k(root: Option<Node>, target: Option<Node>, k: i32) -> Vec<i32> {
        let parents = parents(root);
        let mut ring = Vec::from_iter(target);
        let mut visited: HashSet<_> = ring.iter().map(Rc::as_ptr).collect();

        for _ in 0..k {
            ring = ring
                .iter()
                .flat_map(|node| {
                    let parent = parents.get(&Rc::as_ptr(node)).cloned();
                    [node.borrow().left.clone(), node.borrow().right.clone(), parent]
                })
                .flatten()
                .filter(|neighbour| visited.insert(Rc::as_ptr(neighbour)))
                .collect();
            if ring.is_empty() {
                break;
            }
        }
        ring.iter().map(|node| node.borrow().val).collect()
    }
}

/// Each node's parent, by the node's address.
fn parents(root: Option<Node>) -> HashMap<*const RefCell<TreeNode>, Node> {
    let mut parents = HashMap::new();
    let mut stack = Vec::from_iter(root);
    while let Some(parent) = stack.pop() {
        let node = parent.borrow();
        for child in [&node.left, &node.right].into_iter().flatten() {
            parents.insert(Rc::as_ptr(child), Rc::clone(&parent));
            stack.push(Rc::clone(child));
        }
    }
    parents
}
