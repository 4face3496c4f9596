#[cfg(feature = "local")]
mod brute;

use proconio::input;

fn main() {
    #[cfg(feature = "local")]
    harness::stdin!(approaches: [main, brute]);

    input! {
        n: usize,
        numbers: [i64; n],
    }
    println!("{}", numbers.iter().sum::<i64>());
}
