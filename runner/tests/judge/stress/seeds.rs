//! A seed repeats a search, whatever else the machine does.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde_json::Value;

use crate::scratch::Scratch;

const PAGE: &str = "7000. Commonest Item\n\nGiven an integer array nums, return how often its commonest item occurs.\n\n\
    Example 1:\n\nInput: nums = [1,7,1]\nOutput: 2\n\n\
    Constraints:\n\n1 <= nums.length <= 5000\n-50 <= nums[i] <= 50\n\n\
    impl Solution {\n    pub fn commonest(nums: Vec<i32>) -> i32 {\n        \n    }\n}\n";
/// It is quadratic, so the budget ends its stages. Which blocks run depends on the order of a map.
const SLOWISH: &str = "let mut counts = std::collections::HashMap::new();
    for a in &nums { counts.insert(a, nums.iter().filter(|b| a == *b).count()); }
    let mut best = 0;
    for count in counts.into_values() { if count > best { best = count; } }
    best as i32";
const ORACLE: &str =
    "class Solution:\n    def commonest(self, nums):\n        return max(Counter(nums).values())\n";

fn problem(body: &str) -> Scratch {
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new", PAGE).exits(0);
    scratch.edit("problems/p7000/src/solution.rs", "todo!()", body);
    scratch
}

/// The report of a search, which is the same on one core beside a busy thread.
fn repeated_report(scratch: &Scratch, arguments: &str) -> Value {
    let search = format!("\"$JUDGE\" stress {arguments} --seed 7 --json");
    let first = scratch.shell(&search).json();
    // Only Linux can keep a process on one core.
    let one_core = "taskset -c \"$(taskset -pc $$ | sed 's/.*: //; s/[,-].*//')\"";
    let prefix = if cfg!(target_os = "linux") { one_core } else { "" };
    let is_done = AtomicBool::new(false);
    let second = std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Relaxed) {
                std::hint::spin_loop();
            }
        });
        let run = scratch.shell(&format!("{prefix} {search}"));
        is_done.store(true, Relaxed);
        run
    });
    assert_eq!(first, second.json());
    assert_eq!(first["cut_short"], false);
    first
}

#[test]
fn a_search_that_finds_nothing_repeats() {
    let scratch = problem(SLOWISH);
    scratch.write("problems/p7000/oracle.py", ORACLE);
    let report = repeated_report(&scratch, "p7000");
    assert_eq!(report["findings"], Value::Array(Vec::new()));
    assert!(report["compared"].as_u64().unwrap() > 1000, "{report}");
}

#[test]
fn a_finding_and_its_shrinking_repeat() {
    let scratch = Scratch::workspace(&[]);
    let main = "fn main() { proconio::input!(n: usize, a: [u32; n]);
        assert!(a.iter().filter(|it| *it % 7 == 3).count() < 40); println!(\"0\"); }";
    scratch.plain_problem("a", main);
    scratch.case("judge-data/a/sample-1", "2\n3 4\n", "0\n");
    let config =
        "format = 2\nlayout = 'n; a[n]'\nconstraints = ['1 <= n <= 3000', '0 <= a[i] <= 1000']";
    scratch.write("judge-data/a/problem.toml", config);
    assert_eq!(repeated_report(&scratch, "a")["findings"][0]["verdict"], "RE");
}

#[test]
fn the_outer_stop_says_that_it_cut_the_search_short() {
    // No step is counted while it sleeps.
    let sleeps = "std::thread::sleep(std::time::Duration::from_millis(if nums.len() > 99 { 900 } else { 0 })); 2";
    problem(sleeps).judge("paste p7000").exits(0).says("cut short by the clock");
}
