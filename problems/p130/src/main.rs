mod border_bfs;
mod region_bfs;
mod rules;

harness::leetcode! {
    solve(board),
    approaches: [border_bfs, region_bfs],
    rules: rules::check,
}
