//! Hidden failures are found from the page alone.

use serde_json::Value;

use crate::scratch::{Run, Scratch};

pub const SOLUTION: &str = "problems/x/src/solution.rs";
pub const CONFIG: &str = "judge-data/x/problem.toml";

/// The problem `x`: the largest gap between two items of a list.
pub fn gap_problem() -> Scratch {
    let scratch = Scratch::workspace(&[]);
    let page = "Given a list nums, return the largest gap.\nExample 1:\nInput: nums = [3,9,4]\nOutput: 6\n\
                Constraints:\n1 <= nums.length <= 2 * 105\n-109 <= nums[i] <= 109\n\
                impl Solution {\n    pub fn gap(nums: Vec<i32>) -> i32 {\n    }\n}";
    scratch.judge_with("new x", page).exits(0);
    scratch
}

pub fn solve(scratch: &Scratch, file: &str, body: &str) {
    let code = format!("impl Solution {{\npub fn gap(nums: Vec<i32>) -> i32 {{\n{body}\n}}\n}}\n");
    scratch.write(file, format!("#[cfg(feature = \"local\")]\nharness::prelude!();\n{code}"));
}

pub const RIGHT: &str = "nums.iter().max().unwrap() - nums.iter().min().unwrap()";

#[track_caller]
pub fn only_finding(run: Run) -> Value {
    let findings = run.exits(1).json()["findings"].take();
    assert_eq!(findings.as_array().unwrap().len(), 1, "{findings}");
    findings[0].clone()
}

#[test]
fn generated_inputs_keep_the_constraints_and_repeat() {
    let scratch = gap_problem();
    assert!(scratch.read(CONFIG).contains("\"1 <= nums.length <= 2 * 10^5\""));
    let lists = |flags: &str| -> Vec<Vec<i64>> {
        let inputs =
            scratch.judge(&format!("generate x --json {flags}")).exits(0).json()["inputs"].take();
        inputs
            .as_array()
            .unwrap()
            .iter()
            .map(|text| serde_json::from_str(text.as_str().unwrap()).unwrap())
            .collect()
    };
    let small = lists("--count 100 --seed 1");
    assert!(
        small.len() == 100
            && small == lists("--count 100 --seed 1")
            && small != lists("--count 100 --seed 2")
    );
    assert_eq!(small.iter().map(Vec::len).min(), Some(1));
    assert_eq!(small.iter().flatten().map(|x| x.abs()).max(), Some(1_000_000_000));
    assert_eq!((lists("--size max")[0].len(), lists("--size 7")[0].len()), (200_000, 7));

    scratch.edit(CONFIG, "2 * 10^5", "10^18");
    scratch.judge("generate x").exits(0).says("at most 1,000,000 items");
    scratch.edit(CONFIG, "1 <= nums.length", "10^17 <= nums.length");
    scratch.judge("generate x --json").exits(0).says("an example contradicts it");
    scratch.shell("rm judge-data/x/sample*").exits(0);
    scratch.judge("generate x").exits(2).says("can be made");
}

#[test]
fn a_solution_alone_is_checked_for_crashes_and_time() {
    let scratch = gap_problem();
    solve(&scratch, SOLUTION, RIGHT);
    scratch.judge("stress x --runs 600").exits(0).says("600 inputs").says("not compared");
    scratch.judge("paste x").exits(0).says("no failure");

    solve(&scratch, SOLUTION, &format!("let _ = nums[1];\n{RIGHT}"));
    assert_eq!(scratch.judge("paste x").exits(1).says("index out of bounds").stdout, "");
    assert_eq!(scratch.read("judge-data/x/stress-1.in"), "[0]\n");
    scratch.judge("test").exits(1).says("RE x solution stress-1");
    scratch.judge("paste x --force").exits(0);

    solve(
        &scratch,
        SOLUTION,
        &format!(
            "let mut copy = [0; 100_005];\ncopy[..nums.len()].copy_from_slice(&nums);\n{RIGHT}"
        ),
    );
    scratch.judge("test").exits(0).says("stress-1 has no answer");
    assert_eq!(only_finding(scratch.judge("stress x --json --runs 600"))["verdict"], "RE");

    scratch.edit(CONFIG, "judge =", "time_limit_ms = 500\njudge =");
    solve(
        &scratch,
        SOLUTION,
        "let gaps = nums.iter().flat_map(|a| nums.iter().map(move |b| std::hint::black_box(a - b)));\ngaps.max().unwrap()",
    );
    let slow = only_finding(scratch.judge("stress x --json --runs 600"));
    assert!(
        slow["message"].as_str().unwrap().starts_with("too slow at nums.length = 200,000"),
        "{}",
        slow["message"]
    );

    solve(
        &scratch,
        SOLUTION,
        &format!("while std::hint::black_box(nums.contains(&-3)) {{}}\n{RIGHT}"),
    );
    let hang = only_finding(scratch.judge("stress x --json --seed 1"));
    assert_eq!(
        (&hang["verdict"], &hang["input"], &hang["certain"]),
        (&"TLE".into(), &"[-3]\n".into(), &true.into())
    );
}

#[test]
fn a_finding_in_doubt_warns_and_is_not_stored() {
    let scratch = gap_problem();
    solve(&scratch, SOLUTION, &format!("let _ = nums[0] * 3;\n{RIGHT}"));
    let overflow = only_finding(scratch.judge("stress x --json --runs 600"));
    assert_eq!((&overflow["verdict"], &overflow["certain"]), (&"RE".into(), &false.into()));
    assert!(overflow["message"].as_str().unwrap().contains("solution.rs:5:"), "{overflow}");
    scratch.judge("stress x --runs 600").says("doubt").lacks("Does the statement allow");

    solve(&scratch, SOLUTION, &format!("let _ = nums[1];\n{RIGHT}"));
    scratch.edit(CONFIG, "constraints = [", "constraints = [\"nums is a melody\",");
    scratch.judge("paste x").exits(0).says("doubt").says("nums is a melody");
    assert_eq!(
        scratch.judge("stress x --json").exits(1).json()["unread_constraints"][0],
        "nums is a melody"
    );
    scratch.judge("test").exits(0).says("1 passed");
    scratch.judge("stress x --save").exits(1).says("saved as");
    scratch.judge("test").exits(1);
}

#[test]
fn answers_are_compared_with_an_oracle_of_any_kind() {
    let scratch = gap_problem();
    solve(&scratch, SOLUTION, "nums.iter().max().unwrap().max(&0) - nums.iter().min().unwrap()");
    scratch.write(
        "oracle.sh",
        "tr -d '[]' | tr , '\\n' | sort -n | sed -n '1p;$p' | { read a; read b; echo $((b - a)); }",
    );
    scratch.write("make.sh", "echo \"[-$2,-$(($1 % 7 + 1))]\"");
    let by_commands =
        "stress x --json --runs 20 --generator 'sh make.sh' --oracle-command 'sh oracle.sh'";
    assert_eq!(only_finding(scratch.judge(by_commands))["verdict"], "WA");

    scratch.judge("new x --approach brute").exits(0);
    solve(&scratch, "problems/x/src/brute.rs", RIGHT);
    assert_eq!(only_finding(scratch.judge("stress x --json --seed 1"))["input"], "[-1]\n");
    assert_eq!(scratch.read("judge-data/x/stress-2.out"), "0\n");

    solve(&scratch, SOLUTION, RIGHT);
    solve(
        &scratch,
        "problems/x/src/brute.rs",
        &format!("while std::hint::black_box(nums.len() > 1) {{}}\n{RIGHT}"),
    );
    scratch.judge("stress x --runs 60").exits(0).says("the oracle brute is TLE on sample-1");
}

#[test]
fn a_stdin_problem_gets_its_inputs_from_its_input_macro() {
    let scratch = Scratch::workspace(&[]);
    let page = "Constraints\n1 \\le T \\le 9\n1 \\le N \\le 10^4\n1 \\le A_i \\le N\nAll input values are integers.\n\
                Input\nT\nSample Input 1\n1\n2\n1 1\nSample Output 1\n2\n";
    scratch.judge_with("new x --judge atcoder", page).exits(0);
    let main = "use proconio::input;\nfn main() { input!(t: usize); for _ in 0..t { solve() } }\n\
                fn solve() { input!(n: usize, a: [usize; n]); let mut seen = vec![0; n];
                             for x in a { seen[x] += 1 } println!(\"{}\", seen.iter().max().unwrap()); }";
    scratch.write("problems/x/src/main.rs", main);
    scratch.judge("test").exits(0);
    let crash = only_finding(scratch.judge("stress --json --seed 1"));
    assert_eq!((&crash["input"], &crash["certain"]), (&"1\n1\n1\n".into(), &true.into()));
    scratch.edit("problems/x/src/main.rs", "0; n]", "0; n + 1]");
    scratch.judge("stress x --runs 120").exits(0).says("n = 10,000");

    scratch.edit("problems/x/src/main.rs", "for _ in 0..t", "if t > 0");
    scratch.write("judge-data/x/problem.toml", "format = 2\nconstraints = []\n");
    scratch.judge("stress x").exits(2).says("depends on a condition");
}

#[test]
fn the_shipped_problems_constraints_are_all_read() {
    let problems = ["p102", "p130", "p199", "p529", "p863", "p1162"];
    let scratch = Scratch::workspace(&problems);
    scratch.shell("rm -r problems/*/examples").exits(0);
    for problem in problems {
        let run = scratch
            .judge(&format!("generate {problem} --json --size max"))
            .exits(0)
            .lacks("no constraint limits");
        assert_eq!(run.json()["unread_constraints"], Value::Array(Vec::new()));
    }
    scratch.judge("stress p199 --runs 99999999999").exits(2).says("--runs");
}
