// Longest Climb

#[cfg(feature = "local")]
harness::prelude!();

use itertools::Itertools;

impl Solution {
    pub fn longest_climb(heights: Vec<i32>, reach: i32) -> i32 {
        let climbs = heights.chunk_by(|low, high| low < high && high - low <= reach);
        climbs.map(|climb| climb.len() as i32).sorted().last().unwrap()
    }
}
