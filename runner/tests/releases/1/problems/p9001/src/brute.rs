// Longest Climb

#[cfg(feature = "local")]
harness::prelude!();

impl Solution {
    pub fn longest_climb(heights: Vec<i32>, reach: i32) -> i32 {
        let climbs = |part: &[i32]| part.windows(2).all(|p| p[0] < p[1] && p[1] <= p[0] + reach);
        (1..=heights.len()).rfind(|&length| heights.windows(length).any(climbs)).unwrap() as i32
    }
}
