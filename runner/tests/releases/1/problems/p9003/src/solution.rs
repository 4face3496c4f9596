// Marks Under Leaves: the leaves below the number of x cells plus the label's length.

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn low_leaves(root: Option<Rc<RefCell<TreeNode>>>, board: Vec<Vec<char>>, label: String) -> Vec<i32> {
        let limit = board.iter().flatten().filter(|&&cell| cell == 'x').count() + label.len();
        crate::leaves::of(&root).into_iter().filter(|&value| value < limit as i32).collect()
    }
}
