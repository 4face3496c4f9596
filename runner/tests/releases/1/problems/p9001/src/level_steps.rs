// Longest Climb. Wrong on purpose: a level step is no climb.

#[cfg(feature = "local")]
harness::prelude!();

impl Solution {
    pub fn longest_climb(heights: Vec<i32>, reach: i32) -> i32 {
        let climbs = heights.chunk_by(|low, high| low <= high && high - low <= reach);
        climbs.map(|climb| climb.len() as i32).max().unwrap()
    }
}
