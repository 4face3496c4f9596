//! A workspace of release 2 keeps its verdicts, and needs no upgrade for that.

use serde_json::{Value, json};

use super::pinned::{SECOND, verdicts};
use crate::scratch::Scratch;

#[test]
fn pinned_problems_work_with_the_current_harness() {
    use_pinned_problems(&SECOND.with_problems(Scratch::workspace(&[])));
}

#[test]
#[ignore = "needs the git history; .ci/run runs it"]
fn the_current_judge_works_in_a_checkout_of_the_release() {
    let scratch = SECOND.checkout(&["Cargo.lock", "runner/harness/src", "runner/notation/src"]);
    SECOND.copy(&scratch, "Cargo.toml.txt");
    SECOND.copy(&scratch, "runner");
    let scratch = SECOND.with_problems(scratch);
    use_pinned_problems(&scratch);

    // `stress` has stored its findings meanwhile.
    scratch.shell("rm -r judge-data").exits(0);
    SECOND.copy(&scratch, "judge-data");
    scratch.judge("upgrade").exits(0).says("replaced the harness").lacks("converted");
    verdicts_and_scores_are_the_same(&scratch);
}

fn use_pinned_problems(scratch: &Scratch) {
    verdicts_and_scores_are_the_same(scratch);
    stress_finds_the_same(scratch);
    for problem in ["p9101", "p9102", "p9103", "p9104", "p9105", "p9106"] {
        scratch.judge(&format!("paste {problem}")).exits(0).lacks("harness::");
    }
}

fn verdicts_and_scores_are_the_same(scratch: &Scratch) {
    let report = scratch.judge("test --json").exits(0).json();
    assert_eq!(verdicts(&report), SECOND.recorded_verdicts());
    let scores = report["scores"].as_array().unwrap().iter();
    let scores: Vec<_> = scores
        .map(|it| (it["approach"].as_str().unwrap(), it["score"].as_f64().unwrap()))
        .collect();
    assert_eq!(scores, [("main", 100.0), ("narrow", 30.0)]);
}

fn stress_finds_the_same(scratch: &Scratch) {
    let stress = |arguments: &str, code: i32| -> Value {
        scratch.judge(&format!("stress {arguments} --runs 200 --seed 1 --json")).exits(code).json()
    };
    for (problem, has_oracle) in [("p9101", true), ("p9102", false), ("p9103", true)] {
        let report = stress(problem, 0);
        assert_eq!((&report["findings"], &report["unread_constraints"]), (&json!([]), &json!([])));
        assert!(report["inputs"].as_u64().unwrap() >= 100, "{report}");
        assert!(!has_oracle || report["compared"].as_u64().unwrap() >= 100, "{report}");
    }

    // The oracle finds the first of these, and the checker the second.
    let finding = &stress("p9101 --approach last_stretch", 1)["findings"][0];
    assert_eq!((&finding["verdict"], &finding["certain"]), (&json!("WA"), &json!(true)));
    assert_eq!(stress("p9102 --approach same_twice", 1)["findings"][0]["verdict"], "WA");

    // Without the oracle, the stored invariants find it.
    let main = scratch.read("problems/p9101/src/main.rs");
    scratch
        .write("problems/p9101/src/main.rs", main.replace("mod brute;", "").replace("brute, ", ""));
    assert_eq!(stress("p9101 --approach last_stretch", 1)["findings"][0]["verdict"], "WA");
    scratch.write("problems/p9101/src/main.rs", main);

    let main = scratch.read("problems/p9103/src/main.rs");
    scratch.edit("problems/p9103/src/main.rs", "a.iter().max()", "a.iter().take(3).max()");
    let finding = &stress("p9103", 1)["findings"][0];
    assert_eq!((&finding["verdict"], &finding["certain"]), (&json!("WA"), &json!(true)));
    scratch.write("problems/p9103/src/main.rs", main);
}
