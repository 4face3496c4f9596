mod bfs;
mod brute;
mod dfs;

harness::leetcode! {
    level_order(root),
    approaches: [bfs, dfs, brute],
}
