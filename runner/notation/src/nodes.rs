//! LeetCode's node types.
//!
//! A macro defines them inside each problem, as the judge does, so that a solution may write
//! `impl Ord for ListNode`. The harness reaches them through the two traits.
//! Neither implements `Drop`: moving a field out of a node would stop compiling.

use std::cell::RefCell;
use std::rc::Rc;

pub type Link<Node> = Option<Rc<RefCell<Node>>>;

pub trait TreeLike: Sized {
    fn leaf(value: i32) -> Self;
    fn parts(&self) -> (i32, [&Link<Self>; 2]);
    fn links_mut(&mut self) -> [&mut Link<Self>; 2];
}

pub trait ListLike: Sized {
    fn link(value: i32, next: Option<Box<Self>>) -> Self;
    fn parts(&self) -> (i32, Option<&Self>);
}

#[macro_export]
macro_rules! nodes {
    () => {
        #[allow(unused_imports)]
        pub use __nodes::{ListNode, TreeNode};

        // The module keeps the traits' method names away from a solution's own.
        #[allow(dead_code)]
        mod __nodes {
            type Link = Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>;

            #[derive(Debug, PartialEq, Eq)]
            pub struct TreeNode {
                pub val: i32,
                pub left: Link,
                pub right: Link,
            }

            impl TreeNode {
                pub fn new(val: i32) -> Self {
                    Self { val, left: None, right: None }
                }
            }

            impl $crate::TreeLike for TreeNode {
                fn leaf(value: i32) -> Self {
                    Self::new(value)
                }
                fn parts(&self) -> (i32, [&Link; 2]) {
                    (self.val, [&self.left, &self.right])
                }
                fn links_mut(&mut self) -> [&mut Link; 2] {
                    [&mut self.left, &mut self.right]
                }
            }

            #[derive(PartialEq, Eq, Clone, Debug)]
            pub struct ListNode {
                pub val: i32,
                pub next: Option<Box<ListNode>>,
            }

            impl ListNode {
                pub fn new(val: i32) -> Self {
                    Self { val, next: None }
                }
            }

            impl $crate::ListLike for ListNode {
                fn link(val: i32, next: Option<Box<Self>>) -> Self {
                    Self { val, next }
                }
                fn parts(&self) -> (i32, Option<&Self>) {
                    (self.val, self.next.as_deref())
                }
            }
        }
    };
}
