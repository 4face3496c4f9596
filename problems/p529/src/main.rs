mod bfs;
mod dfs;
mod rules;

harness::leetcode! {
    update_board(board, click),
    approaches: [bfs, dfs],
    rules: rules::check,
}
