//! A solution in the problem's folder is its oracle, and is evidence rather than truth.

use crate::scratch::Scratch;

const PAGE: &str = "7000. Largest Item\n\nGiven an integer array nums, return its largest item.\n\n\
    Example 1:\n\nInput: nums = [1,7,2]\nOutput: 7\n\n\
    Constraints:\n\n1 <= nums.length <= 100\n-50 <= nums[i] <= 50\n\n\
    impl Solution {\n    pub fn largest(nums: Vec<i32>) -> i32 {\n        \n    }\n}\n";
pub const SOLUTION: &str = "problems/p7000/src/solution.rs";
pub const ORACLE: &str = "problems/p7000/oracle.py";
/// It is wrong if all items are negative.
pub const WRONG: &str = "nums.into_iter().fold(0, i32::max)";
pub const RIGHT: &str = "nums.into_iter().max().unwrap()";

pub fn python(answer: &str) -> String {
    format!("class Solution:\n    def largest(self, nums):\n        return {answer}\n")
}

pub fn problem(body: &str) -> Scratch {
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new", PAGE).exits(0);
    scratch.edit(SOLUTION, "todo!()", body);
    scratch
}

#[test]
fn a_file_beside_the_solution_is_used_by_being_there() {
    let scratch = problem(WRONG);
    scratch.judge("paste p7000").exits(0).says("not compared").says("--oracle");

    scratch.write(ORACLE, python("max(nums)"));
    scratch.judge("paste p7000").exits(1).lacks("impl Solution");
    assert_eq!(scratch.read("judge-data/p7000/stress-1.in"), "[-1]\n");
    assert_eq!(scratch.read("judge-data/p7000/stress-1.out"), "-1\n");

    scratch.edit(SOLUTION, WRONG, RIGHT);
    let report = scratch.judge("stress p7000 --runs 300 --json").exits(0).json();
    assert_eq!(report["compared"], report["inputs"]);
    assert!(report["oracle"].as_str().unwrap().ends_with("oracle.py"), "{report}");
}

#[test]
fn new_stores_an_oracle_tries_it_and_never_replaces_one() {
    let scratch = problem(RIGHT);
    let add = |code: &str| scratch.judge_with("new p7000 --oracle", code);
    add("").exits(2).says("no code");
    add("func largest(nums []int) int {\n    return 0\n}").exits(2).says("not Python");

    let copied = format!("\u{feff}```python\n{}```", python("min(nums)")).replace('\n', "\r\n");
    add(&copied).exits(2).says("in Python").says("WA on sample-1");
    add(&python("max(nums)")).exits(2).says("oracle.py exists");
    assert_eq!(scratch.read(ORACLE), python("min(nums)"));
    scratch.judge("stress p7000 --runs 60").exits(0).says("set aside").says("not compared");
}

#[test]
fn an_input_on_which_the_oracle_gives_no_fitting_answer_is_not_compared() {
    let scratch = problem(RIGHT);
    let answer = "[max(nums), None, -inf, 2**40][len(nums) % 3 + (nums[0] < 0)] \
        if nums[-1] else 1 // 0";
    scratch.write(ORACLE, python(answer));
    let report = scratch.judge("stress p7000 --runs 600 --seed 1 --json").exits(0).json();
    let count = |field: &str| report[field].as_u64().unwrap();
    assert!(0 < count("compared") && count("compared") < count("inputs") / 2, "{report}");
}

#[test]
fn run_shows_the_oracles_answer_and_stores_it_when_asked() {
    let scratch = problem(RIGHT);
    let run = "run p7000 --approach oracle";
    scratch.judge_with(run, "[3]").exits(2).says("has no oracle");
    scratch.write(ORACLE, python("max(nums)"));
    assert_eq!(scratch.judge_with(run, "nums = [-4, -2]").exits(0).stdout, "-2\n");
    scratch.judge_with(run, "[]").exits(1).says("no answer");

    scratch.judge_with("add p7000 --no-answer", "[5,9]").exits(0);
    scratch.judge(&format!("{run} --case added-1")).exits(0).lacks("saved");
    scratch.judge(&format!("{run} --case added-1 --save")).exits(0).says("saved");
    assert_eq!(scratch.read("judge-data/p7000/added-1.out"), "9\n");
    scratch.judge(&format!("{run} --case added-1 --save")).exits(2).says("has an answer");
    scratch.judge("test p7000").exits(0);
}
