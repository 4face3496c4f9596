// Binary Tree Right Side View, breadth first.
//
// Task: list the rightmost value of each level of a binary tree.
// https://leetcode.com/problems/binary-tree-right-side-view/
//
// From the right one sees the last node of each level. That need not be a right
// child: where the left subtree is deeper, it shows below the right one.
//
// Time O(n). Space O(w) for the widest level, besides the answer.
// Tested on the stored cases, and against `brute` on generated inputs.

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        // At the top of the loop, the queue holds exactly one level.
        let mut queue = VecDeque::from_iter(root);
        while let Some(last) = queue.back() {
            view.push(last.borrow().val);
            for _ in 0..queue.len() {
                let node = queue.pop_front().expect("the level was counted");
                queue.extend(node.borrow().left.clone());
                queue.extend(node.borrow().right.clone());
            }
        }
        view
    }
}
