mod brute;
mod once;
mod repeat;
#[cfg(feature = "local")]
mod rules;

use proconio::input;

fn main() {
    let echo = harness::stdin! {
        echo(word: &str, times: usize),
        approaches: [repeat, brute, once],
        rules: rules::check,
        expects: "a word, then how often to say it",
    };

    input! {
        word: String,
        times: usize,
    }
    println!("{}", echo(&word, times));
}
