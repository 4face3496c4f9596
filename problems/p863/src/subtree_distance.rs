// All Nodes Distance K in Binary Tree, in one depth-first search.
//
// Task: list the values of the nodes that are k edges from a target node.
// https://leetcode.com/problems/all-nodes-distance-k-in-binary-tree/
//
// A path from the target climbs to some ancestor, then descends on that
// ancestor's other side. So let the search return how far below it the target
// is. An ancestor at distance d is an answer if d = k; otherwise the answers
// through it lie k - d - 1 below its other child.
//
// Time O(n): those other subtrees never overlap. Space O(h) for the recursion.
// Tested on the stored cases, and against `brute` on generated inputs.

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::rc::Rc;

type Node = Rc<RefCell<TreeNode>>;

impl Solution {
    pub fn distance_k(root: Option<Node>, target: Option<Node>, k: i32) -> Vec<i32> {
        let mut found = Vec::new();
        if let Some(target) = target {
            search(&root, &target, k, &mut found);
        }
        found
    }
}

/// The distance from the top of `tree` down to the target, if the target is in it.
fn search(tree: &Option<Node>, target: &Node, k: i32, found: &mut Vec<i32>) -> Option<i32> {
    if Rc::ptr_eq(tree.as_ref()?, target) {
        collect_at_depth(tree, k, found);
        return Some(0);
    }

    let node = tree.as_ref()?.borrow();
    let (distance, other_side) = match search(&node.left, target, k, found) {
        Some(below) => (below + 1, &node.right),
        None => (search(&node.right, target, k, found)? + 1, &node.left),
    };
    match k - distance {
        0 => found.push(node.val),
        remaining @ 1.. => collect_at_depth(other_side, remaining - 1, found),
        _ => {}
    }
    Some(distance)
}

fn collect_at_depth(tree: &Option<Node>, depth: i32, found: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if depth == 0 {
        found.push(node.val);
    } else {
        collect_at_depth(&node.left, depth - 1, found);
        collect_at_depth(&node.right, depth - 1, found);
    }
}
