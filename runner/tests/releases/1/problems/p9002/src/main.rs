mod brute;
mod solution;

harness::leetcode! {
    PiggyBank::new(start) {
        put_in(coin, count),
        balance(),
        empty(),
    },
    approaches: [solution, brute],
}
