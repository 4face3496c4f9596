mod bfs;
mod brute;
mod dfs;
mod rules;

harness::leetcode! {
    update_board(board, click),
    approaches: [bfs, dfs, brute],
    rules: rules::check,
}
