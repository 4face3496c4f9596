//! LeetCode 1095: an array that rises and then falls, of which `get` reads one item.

use std::cell::Cell;

use super::{Api, reject, require, verified};
use crate::{message, say};

pub const API: Api = Api {
    name: "mountain_array",
    marks: ["find_in_mountain_array", "MountainArray"],
    inputs: &[("mountain_arr", "Vec<i32>"), ("target", "i32")],
    answer: "i32",
    is_random: false,
    starter: "impl Solution {
    pub fn find_in_mountain_array(target: i32, mountainArr: &MountainArray) -> i32 {
        todo!()
    }
}",
};

const ALLOWED_CALLS: u32 = 100;

pub fn rules(heights: &[i32], _target: &i32) -> Result<(), String> {
    let peak = heights.windows(2).take_while(|pair| pair[0] < pair[1]).count();
    let falls = peak + 1 < heights.len() && heights[peak..].is_sorted_by(|a, b| a > b);
    require(peak > 0 && falls, message!(api.no_mountain))
}

pub struct MountainArray {
    heights: Vec<i32>,
    calls: Cell<u32>,
}

impl MountainArray {
    #[track_caller]
    pub fn get(&self, index: i32) -> i32 {
        self.calls.set(self.calls.get() + 1);
        if self.calls.get() > ALLOWED_CALLS {
            reject(&say!(api.too_many_calls, allowed_calls = ALLOWED_CALLS));
        }
        let length = self.length();
        assert!((0..length).contains(&index), "{}", say!(api.outside_array, index, length));
        self.heights[index as usize]
    }

    pub fn length(&self) -> i32 {
        self.heights.len() as i32
    }
}

pub fn play(heights: Vec<i32>, target: i32, solve: fn(i32, &MountainArray) -> i32) -> i32 {
    let right =
        heights.iter().position(|&height| height == target).map_or(-1, |index| index as i32);
    verified(solve(target, &MountainArray { heights, calls: Cell::new(0) }), right)
}

#[macro_export]
macro_rules! __mountain_array {
    () => {
        pub struct Solution;
        use $crate::apis::mountain_array::MountainArray;

        pub(crate) fn __play(heights: Vec<i32>, target: i32) -> i32 {
            $crate::apis::mountain_array::play(heights, target, Solution::find_in_mountain_array)
        }
    };
}
pub use crate::__mountain_array as items;
