//! LeetCode 470: `rand7()` is uniform from 1 to 7, and the solution has to be so from 1 to 10.

use std::cell::RefCell;
use std::sync::Once;

use super::{Api, reject, require};
use crate::random::Random;
use crate::{message, say};

pub const API: Api = Api {
    name: "rand7",
    marks: ["rand10", "Solution"],
    inputs: &[("n", "i32")],
    answer: "Vec<i32>",
    is_random: true,
    starter: "impl Solution {
    pub fn rand10() -> i32 {
        todo!()
    }
}",
};

const DRAWS: i32 = 200_000;
/// A uniform solution is above this chi-square, at nine degrees of freedom, once in 10^9 runs.
const LARGEST_CHI_SQUARE: f64 = 61.0;

thread_local! {
    static RANDOM: RefCell<Random> = RefCell::new(Random::new(7));
}

pub fn rules(n: &i32) -> Result<(), String> {
    require((1..=10_000_000).contains(n), message!(api.draws_range))
}

pub fn rand7() -> i32 {
    RANDOM.with_borrow_mut(|random| random.number(1..=7))
}

/// A case has too few calls to show a bias, so the first one makes many more.
pub fn play(n: i32, rand10: fn() -> i32) -> Vec<i32> {
    static TESTED: Once = Once::new();
    let draw = |_| match rand10() {
        number @ 1..=10 => number,
        number => reject(&say!(api.outside_ten, number)),
    };
    TESTED.call_once(|| {
        let mut counts = [0; 10];
        let even = f64::from(DRAWS / 10);
        for number in (0..DRAWS).map(draw) {
            counts[number as usize - 1] += 1;
        }
        let terms = counts.iter().map(|&count| (f64::from(count) - even).powi(2) / even);
        if terms.sum::<f64>() > LARGEST_CHI_SQUARE {
            reject(&say!(api.not_uniform, draws = DRAWS, counts = format!("{counts:?}")));
        }
    });
    (0..n).map(draw).collect()
}

#[macro_export]
macro_rules! __rand7 {
    () => {
        pub struct Solution;
        #[allow(unused_imports)]
        use $crate::apis::rand7::rand7;

        pub(crate) fn __play(n: i32) -> Vec<i32> {
            $crate::apis::rand7::play(n, Solution::rand10)
        }
    };
}
pub use crate::__rand7 as items;
