//! `judge ask`, with fixed replies in place of an assistant.

#[cfg(target_os = "linux")]
mod replies;

use crate::scratch::Scratch;

/// It is wrong if the largest number is last.
const MAIN: &str = r#"fn main() {
    proconio::input! { n: usize, a: [i64; n] }
    let my_secret = a[..(n - 1).max(1)].iter().max().unwrap();
    println!("{my_secret}");
}"#;

const SETTINGS: &str = r#"format = 2
layout = "n; a[n]"
constraints = ["1 <= n <= 8", "1 <= a[i] <= 100"]
promises = ["The lamps are in harmony"]
"#;

fn largest_number() -> Scratch {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("top", MAIN);
    scratch.write("judge-data/top/problem.toml", SETTINGS);
    scratch.case("judge-data/top/sample-1", "3\n2 8 4\n", "8\n");
    scratch
}

#[test]
fn the_request_has_the_page_the_samples_and_the_unread_lines_but_not_the_solution() {
    let scratch = largest_number();
    scratch.judge("ask top").exits(0).says("no statement.md").says("- 1 <= n <= 8");
    scratch.write("problems/top/statement.md", "Print the ```largest```.");
    let run = scratch.judge("ask top").exits(0).says("````text\nPrint the ```largest```.\n````");
    run.says("3\n2 8 4\n").says("- The lamps are in harmony").lacks("my_secret");
}

#[test]
fn a_leetcode_request_has_the_signature_in_python() {
    let run = Scratch::workspace(&["p863"]).judge("ask p863").exits(0).lacks("impl Solution");
    run.says(
        "def distanceK(self, root: Optional[TreeNode], target: TreeNode, k: int) -> List[int]:",
    );
}

#[test]
fn a_reply_without_files_and_a_command_that_fails_are_errors() {
    let scratch = largest_number();
    scratch.judge_with("ask top --reply", "I cannot help.").exits(2).says("no file in the reply");
    scratch.judge("ask top --command false").exits(2).says("the command \"false\" failed");
    assert!(!scratch.root.join("problems/top/asked").exists());
}
