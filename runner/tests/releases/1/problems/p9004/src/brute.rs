use proconio::input;

pub fn main() {
    input! {
        n: usize,
        numbers: [i64; n],
    }
    println!("{}", numbers.iter().rfold(0, |sum, number| sum + number));
}
