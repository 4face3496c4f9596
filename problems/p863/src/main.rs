mod brute;
mod parent_bfs;
mod parent_plus_one;
mod rules;
mod subtree_distance;

harness::leetcode! {
    distance_k(root, target: node, k),
    approaches: [parent_bfs, subtree_distance, brute, parent_plus_one],
    rules: rules::check,
}
