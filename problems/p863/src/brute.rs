// All Nodes Distance K in Binary Tree, by measuring every node.
//
// Task: list the values of the nodes that are k edges from a target node.
// https://leetcode.com/problems/all-nodes-distance-k-in-binary-tree/
//
// The oracle for `judge stress`: write each node as its turns from the root. Two
// nodes are as far apart as they have turns after the ones that they share.
//
// Time O(nh). Space O(nh).
// Tested on the stored cases.

#[cfg(feature = "local")]
harness::prelude!();

use std::cell::RefCell;
use std::rc::Rc;

type Node = Rc<RefCell<TreeNode>>;

impl Solution {
    pub fn distance_k(root: Option<Node>, target: Option<Node>, k: i32) -> Vec<i32> {
        let mut nodes = Vec::new();
        list_nodes(&root, String::new(), &mut nodes);
        let is_target =
            |node: &Node| target.as_ref().is_some_and(|target| Rc::ptr_eq(node, target));
        let (_, to_target) =
            nodes.iter().find(|(node, _)| is_target(node)).expect("it is in the tree");

        let distance = |turns: &str| {
            let shared = turns.chars().zip(to_target.chars()).take_while(|(a, b)| a == b).count();
            turns.len() + to_target.len() - 2 * shared
        };
        let found = nodes.iter().filter(|(_, turns)| distance(turns) == k as usize);
        found.map(|(node, _)| node.borrow().val).collect()
    }
}

fn list_nodes(tree: &Option<Node>, turns: String, nodes: &mut Vec<(Node, String)>) {
    if let Some(node) = tree {
        list_nodes(&node.borrow().left, format!("{turns}L"), nodes);
        list_nodes(&node.borrow().right, format!("{turns}R"), nodes);
        nodes.push((Rc::clone(node), turns));
    }
}
