//! `judge settle` answers a doubt.

use super::constraints::{CONFIG, RIGHT, SOLUTION, gap_problem, only_finding, solve};
use crate::scratch::Run;

const STRESS: &str = "stress x --seed 1 --runs 300";

#[test]
fn a_legal_input_is_stored_as_shown_and_stays_certain() {
    let scratch = gap_problem();
    scratch.judge("settle x --legal").exits(2).says("no finding of x has been shown");
    scratch.judge("settle x sample-1 --illegal").exits(2).says("from the problem's page");
    scratch.judge("settle x stress-9 --illegal").exits(2).says("stress-9");
    scratch.judge("settle x").exits(2);

    let oracle =
        "class Solution:\n    def gap(self, nums):\n        return max(nums) - min(nums)\n";
    scratch.write("problems/x/oracle.py", oracle);
    solve(&scratch, SOLUTION, &format!("if nums.len() == 1 {{ return 7; }}\n{RIGHT}"));
    scratch.edit(CONFIG, "constraints = [", "constraints = [\"nums is a melody\",");
    let shown = scratch.judge(STRESS).exits(1).stdout;
    assert!(shown.ends_with("\n    judge settle x --illegal\n"), "{shown}");
    let doubt = only_finding(scratch.judge(&format!("{STRESS} --json")));

    let sample = scratch.read("judge-data/x/sample-1.in");
    scratch.write("judge-data/x/sample-1.in", "[1,7]\n");
    scratch.judge("settle --legal").exits(2).says("samples of x have changed");
    scratch.write("judge-data/x/sample-1.in", sample);

    scratch.judge("settle --legal").exits(0).says("saved as judge-data/x/stress-1.in");
    assert_eq!(scratch.read("judge-data/x/stress-1.in"), doubt["input"]);
    assert_eq!(scratch.read("judge-data/x/stress-1.out").trim(), "0");
    assert_eq!(only_finding(scratch.judge(&format!("{STRESS} --json")))["certain"], true);
    scratch.edit(CONFIG, "constraints = [", "constraints = [\"nums is a song\",");
    scratch.write("problems/x/validator.py", "assert ',' in input()\n");
    scratch.judge("test").exits(1).says("WA x solution stress-1");

    scratch.write("judge-data/x/stress-1.in", "[5,5,5]\n");
    scratch.judge("settle x --illegal").exits(2).says("has been changed or removed");
}

#[test]
fn an_illegal_input_is_set_aside_and_can_be_brought_back() {
    let scratch = gap_problem();
    solve(&scratch, SOLUTION, &format!("let _ = nums[1];\n{RIGHT}"));
    scratch.judge("paste x").exits(1).says("saved as judge-data/x/stress-1.in");
    let input = scratch.read("judge-data/x/stress-1.in");

    scratch.judge("settle x --illegal").exits(0).says("validator");
    assert_eq!(scratch.read("judge-data/x/stress-1.in.illegal"), input);
    scratch.judge("test").exits(0).lacks("stress-1");
    // Other lists of one item fail too, and may break the same unknown rule.
    scratch.judge("paste x").exits(0).says("called illegal").says("validator");
    let sibling = only_finding(scratch.judge(&format!("{STRESS} --json")));
    assert_ne!(sibling["input"], input);
    scratch.judge("settle x --illegal").exits(0).says("stress-2.in.illegal");

    // Once the rule is known, another crash is certain again.
    let config = scratch.read(CONFIG);
    scratch.edit(CONFIG, "1 <= nums.length", "2 <= nums.length");
    solve(&scratch, SOLUTION, &format!("let _ = nums[2];\n{RIGHT}"));
    scratch.judge(STRESS).exits(1).says("saved as judge-data/x/stress-3.in");
    scratch.judge("settle judge-data/x/stress-3.in --illegal").exits(0);
    scratch.write(CONFIG, config);

    let mut inside = scratch.command("settle stress-1 --legal");
    Run::of(inside.current_dir(scratch.root.join("problems/x"))).exits(0);
    assert_eq!(scratch.read("judge-data/x/stress-1.in"), input);
    scratch.judge("test").exits(1).says("RE x solution stress-1").lacks("stress-2");
}

#[test]
fn a_case_of_the_users_own_is_never_lost() {
    let scratch = gap_problem();
    scratch.case("judge-data/x/mine", "[1,2]\n", "9\n");
    scratch.judge("settle x mine --illegal").exits(0);
    scratch.judge("settle x mine --illegal").exits(0);
    scratch.case("judge-data/x/mine", "[1,3]\n", "2\n");
    scratch.judge("settle x mine --illegal").exits(2).says("is in the way");
    for file in ["mine.in", "mine.out"] {
        std::fs::remove_file(scratch.root.join("judge-data/x").join(file)).unwrap();
    }
    scratch.judge("settle x mine --legal").exits(0);
    assert_eq!(scratch.read("judge-data/x/mine.in"), "[1,2]\n");
    assert_eq!(scratch.read("judge-data/x/mine.out"), "9\n");
}
