//! LeetCode 374: `guess(num)` says whether the picked number is lower or higher.

use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::Relaxed;

use super::{Api, require, verified};
use crate::message;

pub const API: Api = Api {
    name: "guess_number",
    marks: ["guessNumber", "Solution"],
    inputs: &[("n", "i32"), ("pick", "i32")],
    answer: "i32",
    is_random: false,
    starter: "impl Solution {
    unsafe fn guessNumber(n: i32) -> i32 {
        todo!()
    }
}",
};

static PICK: AtomicI32 = AtomicI32::new(0);

pub fn rules(n: &i32, pick: &i32) -> Result<(), String> {
    require((1..=*n).contains(pick), message!(api.pick_range))
}

pub fn guess(num: i32) -> i32 {
    PICK.load(Relaxed).cmp(&num) as i32
}

pub fn play(pick: i32, solve: impl FnOnce() -> i32) -> i32 {
    PICK.store(pick, Relaxed);
    verified(solve(), pick)
}

#[macro_export]
macro_rules! __guess_number {
    () => {
        pub struct Solution;

        #[allow(dead_code)]
        unsafe fn guess(num: i32) -> i32 {
            $crate::apis::guess_number::guess(num)
        }

        pub(crate) fn __play(n: i32, pick: i32) -> i32 {
            // SAFETY: the starter code is `unsafe` only because it calls `guess`, which has no
            // safety conditions.
            $crate::apis::guess_number::play(pick, || unsafe { Solution::guessNumber(n) })
        }
    };
}
pub use crate::__guess_number as items;
