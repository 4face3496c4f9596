mod bfs;
mod dfs;

harness::leetcode! {
    level_order(root),
    approaches: [bfs, dfs],
}
