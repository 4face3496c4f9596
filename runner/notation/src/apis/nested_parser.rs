//! LeetCode 385: the solution parses a text into a `NestedInteger`.

use super::nested::Nested;
use super::{Api, require, verified};
use crate::{Parser, Read, Write, message};

pub const API: Api = Api {
    name: "nested_parser",
    marks: ["deserialize", "NestedInteger"],
    inputs: &[("s", "String")],
    answer: "NestedInteger",
    is_random: false,
    starter: "impl Solution {
    pub fn deserialize(s: String) -> NestedInteger {
        todo!()
    }
}",
};

fn parse(text: &str) -> Option<Nested> {
    let nested = Nested::read(&mut Parser::new(text)).ok()?;
    let mut written = String::new();
    nested.write(&mut written);
    (written == text).then_some(nested)
}

pub fn rules(text: &str) -> Result<(), String> {
    require(parse(text).is_some(), message!(api.not_nested))
}

pub fn play(text: String, solve: impl FnOnce(String) -> Nested) -> Nested {
    let right = parse(&text).expect("the rules have read it");
    verified(solve(text), right)
}

#[macro_export]
macro_rules! __nested_parser {
    () => {
        pub struct Solution;
        $crate::__nested_integer!();

        pub(crate) fn __play(text: String) -> $crate::apis::nested::Nested {
            $crate::apis::nested_parser::play(text, |text| Solution::deserialize(text).into())
        }
    };
}
pub use crate::__nested_parser as items;
