mod parent_bfs;
mod rules;
mod subtree_distance;

harness::leetcode! {
    distance_k(root, target: node, k),
    approaches: [parent_bfs, subtree_distance],
    rules: rules::check,
}
