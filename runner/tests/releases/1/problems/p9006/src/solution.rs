// Left Child

#[cfg(feature = "local")]
harness::prelude!();

use std::rc::Rc;
use std::cell::RefCell;
impl Solution {
    pub fn left_child(root: Option<Rc<RefCell<TreeNode>>>, parent: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        root.and(parent)?.borrow().left.clone()
    }
}
