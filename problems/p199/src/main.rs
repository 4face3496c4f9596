mod bfs;
mod brute;
mod dfs;

harness::leetcode! {
    right_side_view(root),
    approaches: [bfs, dfs, brute],
}
