//! Wrong answers are found with no oracle.

use crate::scratch::Scratch;

const CONFIG: &str = "judge-data/x/problem.toml";
const RIGHT: &str = "nums.iter().filter(|&&x| x > 0).count() as i32";

fn solve(scratch: &Scratch, approach: &str, body: &str) {
    let code = format!("impl Solution {{\npub fn f(nums: Vec<i32>) -> i32 {{\n{body}\n}}\n}}\n");
    let prelude = "#[cfg(feature = \"local\")]\nharness::prelude!();\n";
    scratch.write(&format!("problems/x/src/{approach}.rs"), format!("{prelude}{code}"));
}

fn counting_problem() -> Scratch {
    let scratch = Scratch::workspace(&[]);
    let page = "Given a list nums, return the number of elements above zero.\n\
                Example 1:\nInput: nums = [-3,9,4,0]\nOutput: 2\n\
                Constraints:\n1 <= nums.length <= 100\n-9 <= nums[i] <= 9\n\
                impl Solution {\n    pub fn f(nums: Vec<i32>) -> i32 {\n    }\n}";
    scratch.judge_with("new x", page).exits(0);
    assert!(!scratch.read(CONFIG).contains("invariants"));
    let invariants =
        r#"invariants = ["0 <= answer <= nums.length", "reversing nums keeps the answer"]"#;
    scratch.edit(CONFIG, "constraints = [", &format!("{invariants}\nconstraints = ["));
    scratch
}

#[test]
fn a_broken_invariant_is_a_doubt() {
    let scratch = counting_problem();
    solve(&scratch, "solution", RIGHT);
    let clean = scratch.judge("stress x --runs 600").exits(0).says("not compared");
    clean.says("invariant \"0 <= answer <= nums.length\"").says("invariant \"reversing nums");

    solve(&scratch, "solution", &RIGHT.replace("iter()", "iter().skip(1)"));
    let finding = &scratch.judge("stress x --json --seed 1").exits(1).json()["findings"][0];
    assert_eq!((&finding["verdict"], &finding["certain"]), (&"WA".into(), &false.into()));
    let input = finding["input"].as_str().unwrap();
    assert!(["[1,0]\n[0,1]\n", "[0,1]\n[1,0]\n"].contains(&input), "{input}");
    let paste = scratch.judge("paste x").exits(0).says("these two inputs give");
    assert!(paste.stdout.contains("skip(1)"));
    scratch.shell("ls judge-data/x | grep stress").exits(1);

    solve(&scratch, "solution", &format!("({RIGHT}).max(2)"));
    scratch.judge("stress x --seed 1").exits(1).says("breaks \"0 <= answer <= nums.length\"");

    scratch.judge("new x --approach brute").exits(0);
    solve(&scratch, "brute", RIGHT);
    let findings = scratch.judge("stress x --json --seed 1").exits(1).json()["findings"].take();
    assert_eq!((findings.as_array().unwrap().len(), &findings[0]["certain"]), (1, &true.into()));
}

#[test]
fn an_untrue_or_unread_invariant_is_named_and_finds_nothing() {
    let scratch = counting_problem();
    scratch.edit(CONFIG, "0 <= answer <= nums.length", "answer is nice");
    solve(&scratch, "solution", "nums[0]");
    let run = scratch.judge("stress x --runs 600").exits(0);
    run.says("\"answer is nice\" is unread").says("fails on a sample and on most");
}

#[test]
fn an_overflow_breaks_an_invariant_only_on_an_input_that_is_sure() {
    let scratch = counting_problem();
    solve(&scratch, "solution", "i32::MAX - 9 + nums.len() as i32");
    scratch.edit(CONFIG, "0 <= answer <= nums.length", "0 <= answer");
    scratch.judge("stress x --seed 1").exits(1).says("breaks \"0 <= answer\"");

    scratch.edit(
        CONFIG,
        "constraints = [",
        "promises = [\"The answer fits in a 32-bit integer.\"]\nconstraints = [",
    );
    scratch.judge("stress x --seed 1").exits(0).says("are not counted").lacks("the answer breaks");
}
