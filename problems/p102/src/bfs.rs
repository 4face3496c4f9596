// Binary Tree Level Order Traversal, breadth first.
//
// Task: list a binary tree's values level by level, from left to right.
// https://leetcode.com/problems/binary-tree-level-order-traversal/
//
// Hold one whole level at a time. Its values are the next row of the answer,
// and its children, in order, are the next level.
//
// Time O(n). Space O(w) for the widest level, besides the answer.
// Tested on the stored cases, and against `brute` on generated inputs.

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut rows = Vec::new();
        let mut level = Vec::from_iter(root);
        while !level.is_empty() {
            rows.push(level.iter().map(|node| node.borrow().val).collect());
            level = level
                .iter()
                .flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()])
                .flatten()
                .collect();
        }
        rows
    }
}
