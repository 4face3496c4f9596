mod backtrack;
mod brute;
mod dead_end_memo;
mod padded_flood;
#[cfg(feature = "local")]
mod rules;

use itertools::Itertools;
use proconio::input;

fn main() {
    let fill = harness::stdin! {
        fill(grid: &mut [Vec<u8>]),
        approaches: [padded_flood, brute, backtrack, dead_end_memo],
        rules: rules::check,
        expects: "n, then n rows of n cells, each 0 or 1",
    };

    input! {
        n: usize,
        mut grid: [[u8; n]; n],
    }
    fill(&mut grid);
    println!("{}", grid.iter().map(|row| row.iter().join(" ")).join("\n"));
}
