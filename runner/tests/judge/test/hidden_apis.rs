//! LeetCode's hidden APIs, each with a right solution and wrong ones.

use crate::scratch::Scratch;

/// Each mistake is an edit of the right `code`, and what is said about it.
#[track_caller]
fn judge(example: &str, code: &str, mistakes: &[[&str; 3]]) {
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new a", format!("{example}\n{code}")).exits(0).says("with 1 case");
    scratch.judge("test").exits(0);
    scratch.judge("paste a").exits(0).lacks("harness");
    let file = "problems/a/src/solution.rs";
    let right = scratch.read("problems/a/src/solution.rs");
    for [old, new, message] in mistakes {
        scratch.write(file, &right);
        scratch.edit(file, old, new);
        scratch.judge("paste a").exits(1).says(message);
    }
}

#[test]
fn first_bad_version() {
    let code = "impl Solution {
        pub fn first_bad_version(&self, n: i32) -> i32 {
            let (mut low, mut high) = (1, n);
            while low < high {
                let middle = low + (high - low) / 2;
                if self.isBadVersion(middle) { high = middle } else { low = middle + 1 }
            }
            low
        }\n}";
    let example = "Input: n = 9, bad = 4\nOutput: 4\nConstraints:\n1 <= bad <= n <= 231 - 1";
    judge(example, code, &[["(1, n)", "(2, n)", "it answers 2, where 1 is right"]]);
}

#[test]
fn guess_number() {
    let code = "impl Solution {
        unsafe fn guessNumber(n: i32) -> i32 { (1..=n).find(|&k| guess(k) <= 0).unwrap_or(0) }\n}";
    judge("Input: n = 9, pick = 3\nOutput: 3", code, &[["<= 0", "< 0", "it answers 4"]]);
}

#[test]
fn rand7() {
    let code = "impl Solution {
        pub fn rand10() -> i32 {
            loop { let k = (rand7() - 1) * 7 + rand7() - 1; if k < 40 { return k % 10 + 1; } }
        }\n}";
    let mistakes = [["k < 40", "k <= 40", "not uniform"], ["10 + 1", "10", "not from 1 to 10"]];
    judge("Input: n = 2\nOutput: [5,1]", code, &mistakes);
}

#[test]
fn master() {
    let example = r#"Input: secret = "bbbbbb", words = ["aaaaaa","bbbbbb"], allowedGuesses = 2
Output: You guessed the secret word correctly."#;
    let code = "impl Solution {
        pub fn find_secret_word(words: Vec<String>, master: &Master) {
            for word in words.iter().cycle().take(2) { master.guess(word.clone()); }
        }\n}";
    let mistakes =
        [["take(2)", "take(1)", "never guesses"], ["take(2)", "take(3)", "more than the 2"]];
    judge(example, code, &mistakes);
}

#[test]
fn mountain_array() {
    let code = "impl Solution {
        pub fn find_in_mountain_array(target: i32, mountainArr: &MountainArray) -> i32 {
            (0..mountainArr.length()).find(|&i| mountainArr.get(i) == target).unwrap_or(-1)
        }\n}";
    let often = "(0..101).all(|_| mountainArr.get(i) == target)";
    let mistakes =
        [[".find(", ".rfind(", "it answers 3"], ["mountainArr.get(i) == target", often, "100"]];
    judge("Input: mountainArr = [1,4,9,4], target = 4\nOutput: 1", code, &mistakes);
}

#[test]
fn custom_function() {
    let code = "impl Solution {
        pub fn find_solution(customfunction: &CustomFunction, z: i32) -> Vec<Vec<i32>> {
            let pairs = (1..=z).rev().flat_map(|x| (1..=z).map(move |y| vec![x, y]));
            pairs.filter(|pair| customfunction.f(pair[0], pair[1]) == z).collect()
        }\n}";
    let example = "Input: function_id = 2, z = 3\nOutput: [[1,3],[3,1]]";
    judge(example, code, &[["(1..=z).rev()", "(1..z)", "it answers [[1, 3]]"]]);
}

#[test]
fn nested_iterator() {
    let code = "struct NestedIterator { stack: Vec<NestedInteger> }
impl NestedIterator {
    fn new(list: Vec<NestedInteger>) -> Self { Self { stack: vec![NestedInteger::List(list)] } }
    fn next(&mut self) -> i32 {
        if let Some(NestedInteger::Int(number)) = self.stack.pop() { number } else { 0 }
    }
    fn has_next(&mut self) -> bool {
        while let Some(NestedInteger::List(list)) = self.stack.pop_if(|top| matches!(top, NestedInteger::List(_))) {
            self.stack.extend(list.into_iter().rev());
        }
        !self.stack.is_empty()
    }\n}";
    let example = "Input: nestedList = [[],7,[8,[9]]]\nOutput: [7,8,9]";
    judge(example, code, &[[".rev()", "", "it answers [9, 8, 7]"]]);
}

#[test]
fn nested_parser() {
    let code = "impl Solution {
        pub fn deserialize(s: String) -> NestedInteger {
            if let Ok(number) = s.parse() { return NestedInteger::Int(number) }
            let mut depth = 0;
            let items = s[1..s.len() - 1].split(|c| {
                depth += i32::from(c == '[') - i32::from(c == ']');
                c == ',' && depth == 0
            });
            let items = items.filter(|item| !item.is_empty());
            NestedInteger::List(items.map(|item| Self::deserialize(item.into())).collect())
        }\n}";
    judge(
        "Input: s = \"[4,-5]\"\nOutput: [4,-5]",
        code,
        &[["items.map", "items.skip(1).map", "WA"]],
    );
}
