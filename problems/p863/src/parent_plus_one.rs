// All Nodes Distance K in Binary Tree. Wrong on purpose (WA).
//
// Task: list the values of the nodes that are k edges from a target node.
// https://leetcode.com/problems/all-nodes-distance-k-in-binary-tree/
//
// The idea: find the root's distance to the target, give the target 0, and give
// every other node its parent's distance plus one.
//
// Why it fails: on the way from the root down to the target, each step gets
// closer, not further. The published example has no node on that way, so it
// passes. Case `target-two-deep` has one: in [0,1,null,2] with target 2, node 1
// is given 3, where its distance is 1.
//
// Time O(n). Space O(h) for the recursion.
// Tested on the stored cases: some must give WA, and the rest must pass.

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::rc::Rc;

type Node = Rc<RefCell<TreeNode>>;

impl Solution {
    pub fn distance_k(root: Option<Node>, target: Option<Node>, k: i32) -> Vec<i32> {
        let mut found = Vec::new();
        if let Some(target) = target
            && let Some(root_distance) = depth_of(&root, &target)
        {
            label(&root, root_distance, &target, k, &mut found);
        }
        found
    }
}

fn depth_of(tree: &Option<Node>, target: &Node) -> Option<i32> {
    let node = tree.as_ref()?;
    if Rc::ptr_eq(node, target) {
        return Some(0);
    }
    let node = node.borrow();
    Some(1 + depth_of(&node.left, target).or_else(|| depth_of(&node.right, target))?)
}

fn label(tree: &Option<Node>, inherited: i32, target: &Node, k: i32, found: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let distance = if Rc::ptr_eq(node, target) { 0 } else { inherited };
    let node = node.borrow();
    if distance == k {
        found.push(node.val);
    }
    label(&node.left, distance + 1, target, k, found);
    label(&node.right, distance + 1, target, k, found);
}
