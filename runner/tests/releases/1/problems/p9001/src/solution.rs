// Longest Climb

#[cfg(feature = "local")]
harness::prelude!();

impl Solution {
    pub fn longest_climb(heights: Vec<i32>, reach: i32) -> i32 {
        let (mut best, mut run) = (1, 1);
        for pair in heights.windows(2) {
            run = if (1..=reach).contains(&(pair[1] - pair[0])) { run + 1 } else { 1 };
            best = best.max(run);
        }
        best
    }
}
