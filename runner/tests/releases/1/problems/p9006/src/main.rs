mod solution;

harness::leetcode! {
    left_child(root, parent: node) -> node,
    approaches: [solution],
}
