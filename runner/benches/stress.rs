//! The search against the solver alone, and a paste with its check against one without.
//!
//! `cargo bench -p runner --bench stress`. With `JUDGE_BASELINE=PATH`, the search is also held
//! against that `judge`, such as an earlier release's, on LeetCode and on stdin.

mod measure;

use measure::scratch::{Run, Scratch};
use measure::{build_judge, compare};

const SEARCH: &str = "stress p199 --approach dfs --runs 200000 --seed 1";

const SUM: &str = "fn main() { proconio::input!(n: usize, a: [i64; n]); println!(\"{}\", a.iter().sum::<i64>()); }";
const PYTHON_SUM: &str = "import sys\nfrom collections import deque\ninput()\nprint(sum(deque(map(int, sys.stdin.read().split()))))";

/// Small inputs for a stdin solution: alone, and then with an oracle in Python.
fn stdin_rates(judge: &str, baseline: &str) {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("sum", SUM);
    scratch.case("judge-data/sum/sample-1", "2\n3 4\n", "7\n");
    scratch.write(
        "judge-data/sum/problem.toml",
        "format = 2\nlayout = 'n; a[n]'\nconstraints = ['1 <= n <= 100', '0 <= a[i] <= 1000']",
    );
    let measure = |title: &str, runs: &str| {
        let search = |judge: &str| {
            Run::of(scratch.program(judge).args(["stress", "sum", "--runs", runs])).exits(0);
        };
        [baseline, judge].into_iter().for_each(search);
        compare(title, 3, &mut || search(baseline), &mut || search(judge));
    };
    measure("10,000 stdin inputs, against the baseline", "10000");
    scratch.write("problems/sum/oracle.py", PYTHON_SUM);
    measure("1,000 with a Python oracle, the same", "1000");
}

fn main() {
    let judge = build_judge();
    let scratch = Scratch::workspace(&["p102", "p199", "p130", "p863", "p1162"]);
    let run = |judge: &str, arguments: &str| {
        Run::of(scratch.program(judge).args(arguments.split(' '))).exits(0)
    };

    scratch.write("inputs", run(&judge, "generate p199 --count 200000 --seed 1").stdout);
    run(&judge, "test p199");
    let mut search = || drop(run(&judge, SEARCH));
    let mut solve = || drop(scratch.shell("target/release/p199 dfs < inputs > /dev/null").exits(0));
    compare("200,000 inputs, against the solver alone", 5, &mut solve, &mut search);
    if let Ok(baseline) = std::env::var("JUDGE_BASELINE") {
        let mut older = || drop(run(&baseline, SEARCH));
        compare("200,000 inputs, against the baseline", 5, &mut older, &mut search);
        stdin_rates(&judge, &baseline);
    }

    // With no constraints and no generator, a paste has nothing to search with.
    let bare = Scratch::workspace(&["p102", "p199", "p130", "p863", "p1162"]);
    let strip =
        "rm -r problems/*/examples; sed -i.old '/^constraints/,/]$/d' judge-data/*/problem.toml";
    bare.shell(strip).exits(0);
    for problem in ["p102", "p199", "p130", "p863", "p1162"] {
        let paste =
            |scratch: &Scratch| Run::of(scratch.program(&judge).args(["paste", problem])).exits(0);
        compare(
            &format!("paste {problem}, against no check"),
            3,
            &mut || drop(paste(&bare).lacks("no failure")),
            &mut || drop(paste(&scratch).says("no failure")),
        );
    }
}
