// Marks Under Leaves

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn low_leaves(root: Option<Rc<RefCell<TreeNode>>>, board: Vec<Vec<char>>, label: String) -> Vec<i32> {
        let limit = board.iter().flatten().filter(|&&cell| cell == 'x').count() + label.len();
        let (mut stack, mut found) = (Vec::from_iter(root), Vec::new());
        while let Some(node) = stack.pop() {
            let node = node.borrow();
            stack.extend(node.left.iter().chain(&node.right).cloned());
            if node.left.is_none() && node.right.is_none() && node.val < limit as i32 {
                found.push(node.val);
            }
        }
        found
    }
}
