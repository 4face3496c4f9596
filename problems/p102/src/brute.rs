// Binary Tree Level Order Traversal, one depth at a time.
//
// Task: list a binary tree's values level by level, from left to right.
// https://leetcode.com/problems/binary-tree-level-order-traversal/
//
// The oracle for `judge stress`: level d of a tree is level d - 1 of its left
// subtree, followed by that of its right.
//
// Time O(nh). Space O(n).
// Tested on the stored cases.

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        (0..).map(|depth| level(&root, depth)).take_while(|row| !row.is_empty()).collect()
    }
}

fn level(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize) -> Vec<i32> {
    match (tree.as_ref().map(|node| node.borrow()), depth) {
        (None, _) => Vec::new(),
        (Some(node), 0) => vec![node.val],
        (Some(node), _) => [level(&node.left, depth - 1), level(&node.right, depth - 1)].concat(),
    }
}
