// Binary Tree Right Side View, depth first.
//
// Task: list the rightmost value of each level of a binary tree.
// https://leetcode.com/problems/binary-tree-right-side-view/
//
// Visit the right child before the left. Then the first node to reach a new
// depth is the rightmost at that depth, and the length of the answer so far
// tells which depth is new.
//
// Time O(n). Space O(h) for the recursion.
// Tested on the stored cases, and against `brute` on generated inputs.

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        look(&root, 0, &mut view);
        view
    }
}

fn look(tree: &Option<Rc<RefCell<TreeNode>>>, depth: usize, view: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if depth == view.len() {
        view.push(node.val);
    }
    look(&node.right, depth + 1, view);
    look(&node.left, depth + 1, view);
}
