//! A solution is run as its judge would run it.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::scratch::{Run, Running, Scratch};

const SOLUTION: &str = "problems/x/src/solution.rs";

/// The problem `x`, whose cases want the sum of a list.
fn sum_problem() -> Scratch {
    let scratch = Scratch::workspace(&[]);
    let page = "Input: nums = [1,2]\nOutput: 3\nInput: nums = [10]\nOutput: 10\n\
                impl Solution {\n    pub fn total(nums: Vec<i32>) -> i32 {\n    }\n}";
    scratch.judge_with("new x", page).exits(0);
    scratch
}

fn solve(scratch: &Scratch, returns: &str, body: &str) {
    let code =
        format!("impl Solution {{\npub fn total(nums: Vec<i32>) -> {returns} {{\n{body}\n}}\n}}\n");
    scratch.write(SOLUTION, format!("#[cfg(feature = \"local\")]\nharness::prelude!();\n{code}"));
}

fn stdin_problem(scratch: &Scratch, url: &str, [input, output]: [&str; 2], body: &str) {
    let task = json!({"name": "T", "url": url, "tests": [{"input": input, "output": output}]});
    scratch.judge_with("new x", task.to_string()).exits(0);
    write_main(scratch, body);
}

fn write_main(scratch: &Scratch, body: &str) {
    let harness = "#[cfg(feature = \"local\")]\nharness::stdin!(approaches: [main]);";
    scratch.write("problems/x/src/main.rs", format!("fn main() {{\n{harness}\n{body}\n}}\n"));
}

#[test]
fn prints_state_and_signatures_count_as_on_leetcode() {
    let scratch = sum_problem();
    solve(&scratch, "i32", "println!(\"seen {nums:?}\"); nums.iter().sum()");
    scratch.judge("test").exits(0).says("stdout    seen [1, 2]");
    assert_eq!(scratch.judge("test --json").column("stdout"), ["seen [1, 2]\n", "seen [10]\n"]);
    scratch.judge("paste x").exits(0);

    solve(&scratch, "i32", "println!(\"{}\", nums.iter().sum::<i32>()); std::process::exit(0)");
    scratch.judge("test").exits(1).says("without returning an answer");

    let total = "thread_local!(static SUM: std::cell::Cell<i32> = 0.into());
                 SUM.set(SUM.get() + nums.iter().sum::<i32>()); SUM.get()";
    solve(&scratch, "i32", total);
    let run = scratch.judge("test").exits(1).says("WA x solution sample-2").says("It passes alone");
    let repeat = run.stdout.lines().find(|line| line.contains("| cargo run")).unwrap();
    assert_eq!(scratch.shell(repeat).stdout, "3\n13\n");
    assert_eq!(scratch.judge("paste x").exits(1).stdout, "");
    solve(&scratch, "i32", &total.replace("SUM.get() + ", ""));
    scratch.judge("test").exits(0);

    solve(&scratch, "i64", "nums.iter().sum::<i32>().into()");
    scratch.judge("test").exits(1).says("CE").says("fn(Vec<i32>) -> i32");
    solve(&scratch, "Long", "nums.iter().sum::<i32>().into()");
    scratch.write(SOLUTION, scratch.read(SOLUTION) + "use std::primitive::i64 as Long;");
    assert_eq!(scratch.judge("paste x").exits(1).says("starter").stdout, "");
}

#[test]
fn an_overflow_passes_only_if_wrapping_gives_the_answer() {
    let scratch = sum_problem();
    let count_down = "let (mut i, mut sum) = (nums.len() - 1, 0);
                      for _ in 0..nums.len() { sum += nums[i]; i -= 1 } sum";
    solve(&scratch, "i32", count_down);
    scratch.judge("test").exits(0).says("warning").says("solution.rs:6:");
    solve(&scratch, "i32", "let sum: i32 = nums.iter().chain(&[i32::MAX]).sum();\nsum - i32::MAX");
    scratch.judge("test").exits(0).says("solution.rs:5:");
    solve(&scratch, "i32", "nums[0].pow(40) * (nums[0] + i32::MAX)");
    let run = scratch.judge("test --json").exits(1).says("solution.rs:5:").says("is an overflow");
    assert_eq!(run.column("verdict"), ["WA", "WA"]);
}

#[test]
fn the_judges_crates_are_there() {
    let scratch = sum_problem();
    solve(
        &scratch,
        "i32",
        "use rand::Rng;\nnums.iter().sum::<i32>() + rand::thread_rng().gen_range(0..1)",
    );
    scratch.judge("test").exits(0).says("added rand 0.8");
    scratch.judge("paste x").exits(0).lacks("added");
}

#[test]
fn the_judges_cfgs_and_variables_are_set() {
    let scratch = Scratch::workspace(&[]);
    let body = "print!(\"{} {:?} \", cfg!(ONLINE_JUDGE), option_env!(\"ONLINE_JUDGE\"));
                println!(\"{} {}\", cfg!(atcoder), std::env::var(\"ATCODER\").is_ok());";
    stdin_problem(&scratch, "https://codeforces.com/contest/1/problem/A", ["", ""], body);
    for (site, answer) in [
        ("codeforces", "true None false false"),
        ("luogu", "false Some(\"luogu\") false false"),
        ("atcoder", "false None true true"),
    ] {
        scratch.write("judge-data/x/problem.toml", format!("judge = '{site}'"));
        scratch.write("judge-data/x/sample-1.out", answer);
        scratch.judge("test").exits(0);
        scratch.judge("paste x").exits(0);
    }
    write_main(&scratch, "#[cfg(atcoder)] missing();");
    scratch.shell("rm judge-data/x/sample*").exits(0);
    scratch.judge("paste x --force").exits(0).says("does not compile").says("fn main");

    write_main(&scratch, "proconio::input!(n: u8); println!(\"{n}\");");
    scratch.case("judge-data/x/1", "7", "7");
    Run::of(scratch.command("paste x").env("CARGO_BUILD_BUILD_DIR", scratch.root.join("b")))
        .exits(0);
}

#[test]
fn a_stdin_judges_bytes_are_exact_and_cost_nothing() {
    let scratch = Scratch::workspace(&[]);
    let text = "Input\n你？\nOutput\nA，b！\n";
    let echo = "std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap();";
    stdin_problem(&scratch, "https://www.luogu.com.cn/problem/P1", [text, text], echo);
    scratch.case("judge-data/x/wide", "A，b！\n", "A，b！\n");
    scratch.case(
        "judge-data/x/large",
        "123456789\n".repeat(3_000_000),
        "123456789\n".repeat(3_000_000),
    );
    scratch.judge("test --memory-limit-mb 16").exits(0);
    scratch.write("judge-data/x/wide.in", "A,b!\n");
    scratch.write("judge-data/x/sample-1.out", "");
    let run = scratch.judge("test").exits(1).says("WA x main wide");
    let repeat = run.stdout.lines().find(|line| line.ends_with("sample-1.in")).unwrap();
    assert_eq!(scratch.shell(repeat).stdout, text);
    assert_eq!(scratch.shell("printf 'Input\\n5\\nOutput\\n6' | target/release/x").stdout, "5\n");

    write_main(
        &scratch,
        "println!(\"?\"); for line in std::io::stdin().lines() { println!(\"{}!\", line.unwrap()) }",
    );
    scratch.shell("cargo build -q --release -p x").exits(0);
    let mut command = scratch.program("timeout");
    command.args(["60", "target/release/x"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut program = Running(command.spawn().unwrap());
    let mut replies = BufReader::new(program.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert_eq!(replies.next().unwrap(), "?");
    for question in ["1", "2"] {
        writeln!(program.0.stdin.as_mut().unwrap(), "{question}").unwrap();
        assert_eq!(replies.next().unwrap(), format!("{question}!"));
    }
}

#[test]
fn the_code_on_disk_is_judged_whatever_its_age() {
    let scratch = sum_problem();
    scratch.write("lib/Cargo.toml", "[package]\nname = 'mine'\nedition = '2024'");
    scratch.write("lib/src/lib.rs", "pub const EXTRA: i32 = 0;");
    scratch.edit(
        "problems/x/Cargo.toml",
        "[dependencies]",
        "[dependencies]\nmine.path = '../../lib'",
    );
    solve(&scratch, "i32", "nums.iter().sum::<i32>() + mine::EXTRA + 0");
    for file in [SOLUTION, "lib/src/lib.rs"] {
        scratch.judge("test").exits(0);
        let right = scratch.read(file);
        scratch.write("wrong.rs", right.replace(" 0", " 1"));
        scratch.shell(&format!("touch -t 200001010000 wrong.rs && mv wrong.rs {file}")).exits(0);
        scratch.judge("test").exits(1);
        scratch.write(file, right);
    }
}
