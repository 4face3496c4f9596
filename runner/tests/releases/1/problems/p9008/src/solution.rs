// Append a List

#[cfg(feature = "local")]
harness::prelude!();

impl Solution {
    pub fn append(nums: &mut Vec<i32>, head: Option<Box<ListNode>>) {
        nums.extend(std::iter::successors(head.as_deref(), |node| node.next.as_deref()).map(|node| node.val));
    }
}
