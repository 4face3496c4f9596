//! LeetCode 843: `master.guess(word)` counts the letters that match the secret word.

use std::cell::Cell;

use super::{Api, reject, require};
use crate::{message, say};

pub const API: Api = Api {
    name: "master",
    marks: ["find_secret_word", "Master"],
    inputs: &[("secret", "String"), ("words", "Vec<String>"), ("allowed_guesses", "i32")],
    answer: "String",
    is_random: false,
    starter: "impl Solution {
    pub fn find_secret_word(words: Vec<String>, master: &Master) {
        todo!()
    }
}",
};

pub fn rules(secret: &String, words: &[String], _allowed_guesses: &i32) -> Result<(), String> {
    require(words.contains(secret), message!(api.secret_is_no_word))
}

pub struct Master {
    secret: String,
    words: Vec<String>,
    allowed: i32,
    guesses: Cell<i32>,
    is_found: Cell<bool>,
}

impl Master {
    pub fn guess(&self, word: String) -> i32 {
        self.guesses.set(self.guesses.get() + 1);
        if self.guesses.get() > self.allowed {
            reject(&say!(api.too_many_guesses, allowed = self.allowed));
        }
        self.is_found.set(self.is_found.get() || word == self.secret);
        let matches = word.chars().zip(self.secret.chars()).filter(|(a, b)| a == b);
        if self.words.contains(&word) { matches.count() as i32 } else { -1 }
    }
}

pub fn play(
    secret: String,
    words: Vec<String>,
    allowed: i32,
    solve: fn(Vec<String>, &Master),
) -> String {
    let (guesses, is_found) = Default::default();
    let master = Master { secret, words: words.clone(), allowed, guesses, is_found };
    solve(words, &master);
    if !master.is_found.get() {
        reject(&say!(api.never_guessed, secret = format!("{:?}", master.secret)));
    }
    "You guessed the secret word correctly.".into()
}

#[macro_export]
macro_rules! __master {
    () => {
        pub struct Solution;
        use $crate::apis::master::Master;

        pub(crate) fn __play(secret: String, words: Vec<String>, allowed: i32) -> String {
            $crate::apis::master::play(secret, words, allowed, Solution::find_secret_word)
        }
    };
}
pub use crate::__master as items;
