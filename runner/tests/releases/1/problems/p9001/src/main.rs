mod brute;
mod level_steps;
mod solution;
mod split;

harness::leetcode! {
    longest_climb(heights, reach),
    approaches: [solution, split, brute, level_steps],
}
