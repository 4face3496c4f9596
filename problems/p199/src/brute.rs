// Binary Tree Right Side View, by laying one view over another.
//
// Task: list the rightmost value of each level of a binary tree.
// https://leetcode.com/problems/binary-tree-right-side-view/
//
// The oracle for `judge stress`: one sees the root, then the right subtree's
// view, then whatever of the left subtree's view reaches below it.
//
// Time O(nh). Space O(h).
// Tested on the stored cases.

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let Some(node) = root else { return Vec::new() };
        let node = node.borrow();
        let right = Self::right_side_view(node.right.clone());
        let left = Self::right_side_view(node.left.clone());
        [&[node.val], &right[..], left.get(right.len()..).unwrap_or_default()].concat()
    }
}
