mod bit_flood;
mod border_bfs;
mod brute;
mod region_bfs;
mod rules;

harness::leetcode! {
    solve(board),
    approaches: [border_bfs, region_bfs, bit_flood, brute],
    rules: rules::check,
}
