mod brute;
mod leaves;
mod rules;
mod solution;

harness::leetcode! {
    low_leaves(root, board, label),
    approaches: [solution, brute],
    rules: rules::check,
}
