use std::cell::RefCell;
use std::rc::Rc;

use crate::TreeNode;

pub fn of(tree: &Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
    let Some(node) = tree.as_ref().map(|node| node.borrow()) else { return Vec::new() };
    let below = [of(&node.left), of(&node.right)].concat();
    if below.is_empty() { vec![node.val] } else { below }
}
