use std::cell::RefCell;
use std::rc::Rc;

use crate::TreeNode;

pub fn check(
    _root: &Option<Rc<RefCell<TreeNode>>>,
    board: &Vec<Vec<char>>,
    _label: &String,
) -> Result<(), String> {
    harness::check_cells(board, "x.")
}
