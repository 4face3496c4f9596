//! LeetCode 278: `self.isBadVersion(version)` is true from the first bad version on.

use super::{Api, require};
use crate::message;

pub const API: Api = Api {
    name: "bad_version",
    marks: ["first_bad_version", "self"],
    inputs: &[("n", "i32"), ("bad", "i32")],
    answer: "i32",
    is_random: false,
    starter: "impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        todo!()
    }
}",
};

pub fn rules(n: &i32, bad: &i32) -> Result<(), String> {
    require((1..=*n).contains(bad), message!(api.bad_range))
}

#[macro_export]
macro_rules! __bad_version {
    () => {
        pub struct Solution(i32);

        impl Solution {
            #[allow(non_snake_case, dead_code)]
            fn isBadVersion(&self, version: i32) -> bool {
                // Otherwise the compiler would turn a scan of all versions into one step.
                version >= ::std::hint::black_box(self.0)
            }
        }

        pub(crate) fn __play(n: i32, bad: i32) -> i32 {
            $crate::apis::verified(Solution(bad).first_bad_version(n), bad)
        }
    };
}
pub use crate::__bad_version as items;
