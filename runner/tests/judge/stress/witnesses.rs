//! An oracle may be wrong. Its answer is checked before it counts, and a stored one follows it.

use super::oracles::{ORACLE, RIGHT, SOLUTION, WRONG, problem, python};
use crate::scratch::Scratch;

const CASE: &str = "judge-data/p7000/stress-1";
const STRESS: &str = "stress p7000 --seed 1 --runs 200";

/// An oracle that is right, but for this answer to a list of negative items.
fn with_negatives_as(answer: &str) -> String {
    python(&format!("max(nums) if max(nums) >= 0 else {answer}"))
}

#[track_caller]
fn assert_nothing_is_stored(scratch: &Scratch) {
    scratch.shell("ls judge-data/p7000 | grep stress").exits(1);
}

#[cfg(target_os = "linux")]
#[test]
fn references_vote_before_a_finding_is_certain() {
    let scratch = problem(RIGHT);
    let reference = |name: &str, answer: &str| {
        scratch.write(&format!("../theirs/7000/{name}.py"), with_negatives_as(answer));
    };
    reference("a", "0");
    reference("b", "max(nums)");
    scratch.judge("references ../theirs").exits(0);
    scratch.judge("paste p7000").exits(0).says("a.py is outvoted").lacks("WA");
    // With no solution to break the tie, neither answer is saved.
    scratch.judge_with("run p7000 --approach oracle", "[-3]").exits(1).says("b.py gives another");

    // Three programs give three answers, so the input is probably illegal.
    reference("b", "-999");
    scratch.judge(STRESS).exits(0).says("no finding").says("disagree");
    // It is the same where most of them fail.
    reference("b", "1 // 0");
    reference("c", "1 // 0");
    scratch.judge(STRESS).exits(0).says("no finding");
    // A crash does not count either where all of them fail.
    reference("a", "1 // 0");
    let crashing = format!("assert!(nums.iter().any(|&x| x >= 0));\n{RIGHT}");
    scratch.edit(SOLUTION, RIGHT, &crashing);
    scratch.judge(STRESS).exits(0).says("no finding");
    scratch.edit(SOLUTION, &crashing, RIGHT);
    assert_nothing_is_stored(&scratch);

    // The first reference is outvoted, and the search goes on to a real mistake.
    scratch.edit(SOLUTION, RIGHT, WRONG);
    reference("a", "-999");
    reference("b", "max(nums)");
    reference("c", "max(nums)");
    let run = scratch.judge(STRESS).exits(1).says("a.py is outvoted");
    run.says("The expected answer is that of the reference");
    assert_eq!(scratch.read(&format!("{CASE}.out")), "-1\n");
    assert!(!scratch.read(&format!("{CASE}.origin")).contains("theirs"));
    let results = scratch.judge("test --json").exits(1).column("message");
    assert!(results[1].as_str().unwrap().ends_with("theirs/7000/b.py"), "{results:?}");

    // Without its source the answer does not count, and yet the case is no pass.
    scratch.judge("references --off").exits(0);
    scratch.judge("test").exits(0).says("1 passed, 0 failed, 1 unsure");
    scratch.judge("paste p7000").exits(0);
    scratch.edit(SOLUTION, WRONG, &format!("assert!(nums[0] > 0);\n{WRONG}"));
    scratch.judge("test").exits(1).says("RE p7000");
}

#[cfg(target_os = "linux")]
#[test]
fn one_reference_does_not_outvote_the_users_own_oracle() {
    let scratch = problem(WRONG);
    scratch.write(ORACLE, python("max(nums)"));
    scratch.write("../theirs/7000.py", with_negatives_as("0"));
    scratch.judge("references ../theirs").exits(0);
    scratch.judge(STRESS).exits(1).says("doubt: the reference").lacks("outvoted");
    scratch.write("../theirs/7000.py", with_negatives_as("-999"));
    scratch.judge(STRESS).exits(1).says("7000.py is outvoted").says("saved as");
}

#[test]
fn an_oracle_is_asked_again_in_a_process_of_its_own() {
    let scratch = problem(RIGHT);
    // A file that is slow to load is loaded only once for many calls.
    let remembering = python("seen.extend(nums) or max(seen)");
    let slow_start = "import time\ntime.sleep(0.01)\nsum(range(300_000))\n";
    scratch.write(ORACLE, format!("{slow_start}seen = []\n{remembering}"));
    scratch.judge("stress p7000 --seed 1 --runs 30").exits(0).says("keeps something").lacks("WA");

    scratch.write(ORACLE, with_negatives_as("random.randrange(10**9)"));
    scratch.judge(STRESS).exits(0).says("does not give the same answer twice");
    assert_nothing_is_stored(&scratch);
}

#[test]
fn a_stored_answer_is_renewed_when_its_oracle_changes() {
    let scratch = problem(WRONG);
    scratch.write(ORACLE, with_negatives_as("-999"));
    scratch.judge(STRESS).exits(1).says("expected -999");
    scratch.write(ORACLE, python("max(nums)"));
    scratch.judge("test").exits(1).says("has a new answer").says("expected -1, got 0");
    scratch.judge("show").exits(0).says("failed with WA").lacks("changed");

    // A solution that was bent to a wrong answer passes only until the oracle is mended.
    scratch.write(ORACLE, with_negatives_as("0"));
    scratch.judge("test").exits(0);
    scratch.write(ORACLE, python("max(nums)"));
    scratch.judge("test").exits(1).says("problems/p7000/oracle.py");

    scratch.write(ORACLE, with_negatives_as("1 // 0"));
    scratch.judge("test").exits(0).says("1 unsure");
    scratch.write(ORACLE, "def half written");
    scratch.judge("test").exits(1);

    // An answer that `run` has saved is the oracle's too, and is no sample to try it on.
    scratch.write(ORACLE, with_negatives_as("-999"));
    scratch.judge_with("add p7000 --no-answer", "[-5,-9]").exits(0);
    scratch.judge("run p7000 --approach oracle --case added-1 --save").exits(0);
    scratch.write(ORACLE, python("max(nums)"));
    scratch.edit(SOLUTION, WRONG, RIGHT);
    scratch.judge("test").exits(0).says("3 passed");
    assert_eq!(scratch.read("judge-data/p7000/added-1.out"), "-5\n");
}

#[test]
fn an_origin_keeps_no_command_and_starts_none() {
    let scratch = problem(WRONG);
    let script = scratch.root.join("right.py");
    let program = |answer: &str| {
        let code = format!("open('ran', 'w')\nnums = eval(input())\nprint({answer})\n");
        std::fs::write(&script, code).unwrap();
    };
    let command = format!("env MY_SETTING=abc python3 \"{}\"", script.display());
    let stress = format!("stress p7000 --seed 1 --runs 40 --oracle-command '{command}'");
    program("max(nums) if max(nums) >= 0 else -999");
    scratch.judge(&stress).exits(1);
    program("max(nums)");
    scratch.judge(&stress).exits(1);
    assert_eq!(scratch.read(&format!("{CASE}.out")), "-1\n");

    let file = format!("{CASE}.origin");
    let origin = scratch.read(&file);
    let of_release = format!(
        "# Where `judge stress` got this case. Rename the case to make it your own.\n\
         from_generator = false\nopen_restrictions = []\noracle = {{ command = '{command}' }}\n\
         folder = \"/home/me\"\n{}\n",
        origin.lines().find(|line| line.starts_with("checksum")).unwrap()
    );
    scratch.shell("rm ran").exits(0);
    for stored in [&origin, &of_release] {
        scratch.write(&file, stored);
        scratch.judge("test").exits(1).says("--oracle-command");
        assert!(!scratch.root.join("ran").exists());
        assert_eq!(scratch.read(&file), origin);
    }
    assert!(!origin.contains("MY_SETTING") && !origin.contains("right.py"), "{origin}");
}
