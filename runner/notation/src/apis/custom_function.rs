//! LeetCode 1237: `f(x, y)` is one of nine formulas that grow with both arguments.

use super::{Api, require, verified};
use crate::message;

pub const API: Api = Api {
    name: "custom_function",
    marks: ["find_solution", "CustomFunction"],
    inputs: &[("function_id", "i32"), ("z", "i32")],
    answer: "Vec<Vec<i32>>",
    is_random: false,
    starter: "impl Solution {
    pub fn find_solution(customfunction: &CustomFunction, z: i32) -> Vec<Vec<i32>> {
        todo!()
    }
}",
};

/// The statement gives only the first two. The others keep its promises, but may not be the judge's.
const FORMULAS: [fn(i64, i64) -> i64; 9] = [
    |x, y| x + y,
    |x, y| x * y,
    |x, y| x * x + y,
    |x, y| x + y * y,
    |x, y| x * x + y * y,
    |x, y| (x + y) * (x + y),
    |x, y| x * x * x + y * y * y,
    |x, y| x * x * y,
    |x, y| x * y * y,
];

pub fn rules(function_id: &i32, z: &i32) -> Result<(), String> {
    require((1..=9).contains(function_id), message!(api.function_range))?;
    require((1..=1000).contains(z), message!(api.z_range))
}

pub struct CustomFunction(fn(i64, i64) -> i64);

impl CustomFunction {
    pub fn f(&self, x: i32, y: i32) -> i32 {
        self.0(x.into(), y.into()) as i32
    }
}

pub fn play(id: i32, z: i32, solve: fn(&CustomFunction, i32) -> Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let function = CustomFunction(FORMULAS[id as usize - 1]);
    let pairs = (1..=z).flat_map(|x| (1..=z).map(move |y| [x, y]));
    let right = pairs.filter(|&[x, y]| function.f(x, y) == z).map(Vec::from).collect();
    let mut answer = solve(&function, z);
    answer.sort();
    verified(answer, right)
}

#[macro_export]
macro_rules! __custom_function {
    () => {
        pub struct Solution;
        use $crate::apis::custom_function::CustomFunction;

        pub(crate) fn __play(function_id: i32, z: i32) -> Vec<Vec<i32>> {
            $crate::apis::custom_function::play(function_id, z, Solution::find_solution)
        }
    };
}
pub use crate::__custom_function as items;
