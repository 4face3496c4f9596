//! `judge run` and `cargo run`.

use crate::scratch::Scratch;

mod chinese;
mod input_forms;

pub const NOISY: &str = r#"fn main() {
    proconio::input!(n: usize);
    (0..n).for_each(|line| eprintln!("trace {line} {}", "x".repeat(200)));
    println!("{}", 12 / n);
}"#;

#[test]
fn run_shows_the_answer_the_prints_and_the_usage() {
    let scratch = Scratch::workspace(&["p199"]);
    scratch.edit("problems/p199/src/dfs.rs", "-> Vec<i32> {", "-> Vec<i32> { println!(\"hello\");");
    let run = scratch.judge_with("run 199 --approach dfs", "root = [1,2]").exits(0);
    assert_eq!(run.says("hello").says(" ms, memory ").lacks("no answer").stdout, "[1,2]\n");
    scratch.judge_with("run 199", "[1,,").exits(2).says("bad input");

    scratch.plain_problem("noisy", NOISY);
    assert_eq!(
        scratch.judge_with("run noisy", "输入 #1\n4\n").exits(0).says("trace 3").stdout,
        "3\n"
    );
    scratch.judge_with("run noisy", "0").exits(1).says("RE").says("problems/noisy/src/main.rs:4");
    scratch.shell("cd problems/noisy && echo 0 | $JUDGE run").says("at src/main.rs:4");
    scratch.edit("problems/noisy/src/main.rs", "12 / n", "12 / (n as i32).pow(40)");
    scratch
        .shell("cd problems/noisy && echo 2 | $JUDGE run")
        .says("at src/main.rs:4")
        .says("overflow");
    scratch.edit("problems/noisy/src/main.rs", "12", "twelve");
    scratch.judge_with("run noisy", "1").exits(1).says("CE");
    assert!(!scratch.root.join("judge-data/noisy").exists());
}
