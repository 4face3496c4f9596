//! A certain finding is true, and nothing hides one.

use serde_json::Value;

use crate::scratch::Scratch;

const CONFIG: &str = "judge-data/x/problem.toml";
const RIGHT: &str = "*nums.iter().max().unwrap()";

/// The problem `x`: the largest item of a list.
fn problem(body: &str) -> Scratch {
    let scratch = Scratch::workspace(&[]);
    let page = "Given a list nums, return its largest item.\nExample 1:\nInput: nums = [3,9,4]\nOutput: 9\n\
                Constraints:\n1 <= nums.length <= 1000\n-50 <= nums[i] <= 50\n\
                impl Solution {\n    pub fn top(nums: Vec<i32>) -> i32 {\n    }\n}";
    scratch.judge_with("new x", page).exits(0);
    write(&scratch, "solution", body);
    scratch
}

fn write(scratch: &Scratch, approach: &str, body: &str) {
    let code = format!("impl Solution {{\npub fn top(nums: Vec<i32>) -> i32 {{\n{body}\n}}\n}}\n");
    let prelude = "#[cfg(feature = \"local\")]\nharness::prelude!();\n";
    scratch.write(&format!("problems/x/src/{approach}.rs"), format!("{prelude}{code}"));
}

fn add_brute(scratch: &Scratch, body: &str) {
    scratch.judge("new x --approach brute").exits(0);
    write(scratch, "brute", body);
}

#[track_caller]
fn findings(scratch: &Scratch, flags: &str) -> Vec<Value> {
    let run = scratch.judge(&format!("stress x --json --seed 1 --runs 600 {flags}"));
    run.json()["findings"].as_array().unwrap().clone()
}

#[test]
fn a_failure_that_needs_earlier_calls_is_stored_with_them() {
    let scratch = problem(&format!(
        "static SINGLES: std::sync::Mutex<u8> = std::sync::Mutex::new(0);
        let mut singles = SINGLES.lock().unwrap();
        *singles += u8::from(nums.len() == 1);
        assert!(*singles < 3);\n{RIGHT}"
    ));
    scratch.judge("paste x").exits(1).says("one process");
    assert_eq!(scratch.read("judge-data/x/stress-1.in").lines().count(), 3);
    scratch.judge("test").exits(1);
}

#[test]
fn a_brute_that_is_of_no_use_is_named_and_weakens_nothing() {
    let scratch = problem(&format!("assert_ne!(nums.len(), 7);\n{RIGHT}"));
    add_brute(&scratch, "todo!()");
    for (body, words) in [
        ("todo!()", "brute is RE on sample-1"),
        ("\"text\"", "brute does not compile"),
        ("0", "brute is WA on sample-1"),
        ("loop {}", "brute is TLE on sample-1"),
    ] {
        write(&scratch, "brute", body);
        scratch.judge("paste x").exits(1).says(words).says("src/solution.rs:5");
        scratch.shell("rm judge-data/x/stress-1.*").exits(0);
    }
}

#[test]
fn tools_that_do_not_fit_the_samples_are_blamed() {
    let scratch = problem(RIGHT);
    let stress = |flags: &str| scratch.judge(&format!("stress x --runs 40 {flags}"));
    stress("--oracle-command true")
        .exits(2)
        .says("the oracle true is WA on sample-1")
        .says("not compared");
    stress("--oracle-command no-such-program").exits(2).says("cannot be run");
    let only_the_sample = "--oracle-command 'sh -c \"grep -qF [3,9,4] && echo 9\"' --seed 1";
    stress(only_the_sample).exits(2).says("has answered no generated input");
    for (generator, words) in [
        ("true", "prints nothing"),
        ("false", "the generator fails"),
        ("sh -c \"echo [1]\"", "the same input"),
        ("sh -c \"echo nonsense\"", "refuses a generated input"),
    ] {
        stress(&format!("--generator '{generator}'"))
            .exits(2)
            .says(words)
            .says("constraints instead");
    }
    // The solution is not to blame for an input that the constraints forbid.
    let empty = findings(&scratch, "--generator 'sh -c \"echo []\"'");
    assert!(empty[0]["doubts"][0].as_str().unwrap().contains("nums.length"), "{empty:?}");
    scratch.write(CONFIG, "");
    stress("--generator true").exits(2).says("prints nothing");
    scratch.shell("ls judge-data/x | grep stress").exits(1);
}

#[test]
fn a_stored_finding_is_set_aside_once_it_no_longer_holds() {
    let scratch = problem(&format!("assert!(nums.len() > 1);\n{RIGHT}"));
    scratch.judge("paste x").exits(1);
    let config = scratch.read(CONFIG);
    scratch.edit(CONFIG, "1 <= nums.length", "2 <= nums.length");
    scratch.judge("paste x").exits(0).says("stress-1.in is set aside").says("2 <= nums.length");
    scratch.write(
        CONFIG,
        config.replace("constraints = [", "promises = [\"It is a zigzag.\"]\nconstraints = ["),
    );
    scratch.judge("test").exits(0).says("UNSURE").says("\"It is a zigzag.\"");
    scratch.write(CONFIG, config);
    scratch.judge("test").exits(1);

    write(&scratch, "solution", RIGHT);
    add_brute(&scratch, &format!("({RIGHT}).max(0)"));
    scratch.judge("paste x").exits(1).says("stress-2");
    write(&scratch, "brute", "todo!()");
    scratch.judge("test --approach solution").exits(1);
    write(&scratch, "brute", RIGHT);
    scratch.judge("test").exits(0).says("brute now gives another answer");
    assert_eq!(scratch.read("judge-data/x/stress-2.out"), "-1\n");
    scratch.judge("paste x").exits(0).lacks("another answer");
    // With an answer of the user's own, it counts whatever the oracle says.
    scratch.write("judge-data/x/stress-2.out", "77\n");
    scratch.judge("test").exits(1);
}

#[test]
fn an_oracle_that_overflows_says_nothing() {
    let scratch = problem(RIGHT);
    add_brute(
        &scratch,
        &format!(
            "let all = 1u32 << nums.len();\n{RIGHT} + (all.ilog2() - nums.len() as u32) as i32"
        ),
    );
    let run = scratch.judge("stress x --seed 1 --runs 600").exits(0);
    run.says("up to nums.length = 1,000").says("that brute could answer");
}

#[test]
fn a_doubt_does_not_end_the_search() {
    let scratch = problem(&format!(
        "if nums.len() < 9 {{ let _ = nums[0] * 100_000_000; }}\nassert!(nums.len() < 1000);\n{RIGHT}"
    ));
    let found = findings(&scratch, "");
    assert_eq!(Vec::from_iter(found.iter().map(|it| &it["certain"])), [true, false]);
}

#[test]
fn other_types_than_the_starters_are_no_pass() {
    let scratch = problem(&format!("{RIGHT} as i64"));
    scratch.edit("problems/x/src/solution.rs", "-> i32", "-> i64");
    scratch.judge("stress x --runs 20").exits(1).says("LeetCode calls top as");
}

#[test]
fn a_paste_gives_each_note_once() {
    let scratch = problem(RIGHT);
    scratch.judge_with("add x --no-answer", "[1]").exits(0);
    scratch.judge("paste x").exits(0).says("added-1 has no answer");
    scratch.judge("paste x").exits(0).lacks("note:").lacks("has no answer");
}
