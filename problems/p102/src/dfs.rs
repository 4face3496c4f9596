// Binary Tree Level Order Traversal, depth first.
//
// Task: list a binary tree's values level by level, from left to right.
// https://leetcode.com/problems/binary-tree-level-order-traversal/
//
// A node's depth says which row it belongs to. Visiting left before right fills
// every row from left to right, although the rows grow side by side.
//
// Time O(n). Space O(h) for the recursion, besides the answer.
// Tested on the stored cases, and against `brute` on generated inputs.

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut rows = Vec::new();
        visit(&root, 0, &mut rows);
        rows
    }
}

fn visit(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, rows: &mut Vec<Vec<i32>>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if depth == rows.len() {
        rows.push(Vec::new());
    }
    rows[depth].push(node.val);
    visit(&node.left, depth + 1, rows);
    visit(&node.right, depth + 1, rows);
}
