//! What worked in release 1 must keep working after `judge upgrade`. A later release may add flags,
//! fields and notes, and reword messages, so these tests look at verdicts, exit codes, names and files.

use std::fs;

use serde_json::Value;

use super::pinned::{FIRST, verdicts};
use crate::scratch::{Run, Scratch};

const WITH_GENERATOR: [&str; 5] = ["p9001", "p9002", "p9003", "p9004", "p9005"];

/// The steps share a workspace, so that it is built once.
#[test]
fn pinned_problems_work_with_the_current_harness() {
    let scratch = FIRST.with_problems(Scratch::workspace(&[]));
    scratch.judge("upgrade").exits(0).lacks("left as it is");
    verdicts_are_the_same(&scratch);
    pastes_pass(&scratch);
    stress_and_bench_run(&scratch);
    problems_and_cases_can_be_added(&scratch);
    failures_keep_their_exit_codes(&scratch);
}

#[test]
#[ignore = "needs the git history; .ci/run runs it"]
fn the_current_judge_works_in_a_checkout_of_the_release() {
    let scratch = FIRST.with_problems(FIRST.checkout(&[]));

    scratch.judge("test").exits(2).says("judge upgrade");
    let own_judge = scratch.read("runner/src/main.rs");
    scratch.judge("upgrade").exits(0).lacks("left as it is");
    assert_eq!(scratch.read("runner/src/main.rs"), own_judge);

    // The release's own problems are in this workspace too.
    scratch.shell("make test JUDGE=\"$JUDGE\"").exits(0);
    verdicts_are_the_same(&scratch);
    problems_and_cases_can_be_added(&scratch);
    new_problems_can_be_stressed(&scratch);
}

fn verdicts_are_the_same(scratch: &Scratch) {
    let run = scratch.judge("test --json p9001 p9002 p9003 p9004 p9005 p9006 p9007 p9008").exits(0);
    let report = run.json();
    let verdicts = verdicts(&report);
    assert_eq!(verdicts, FIRST.recorded_verdicts());
    assert_eq!((&report["passed"], &report["failed"]), (&verdicts.len().into(), &0.into()));
    assert_has_the_fields_of_the_release(&report);

    scratch.judge("show").exits(0).says("p9001");
    scratch.judge("show p9005").exits(0).says("Echo").says("https://example.com/echo");
    scratch.judge("show p9003 sample-1").exits(0);
}

fn pastes_pass(scratch: &Scratch) {
    for (arguments, code) in [
        ("p9001 --approach split", "chunk_by"),
        ("p9002", "impl PiggyBank"),
        ("p9003", "mod leaves"),
        ("p9004", "sum::<i64>"),
        ("p9005", "word.repeat(times)"),
    ] {
        let paste = scratch.judge(&format!("paste {arguments}")).exits(0).stdout;
        assert!(paste.contains(code) && !paste.contains("harness::"), "{paste}");
    }
    assert_eq!(scratch.judge("paste p9001 --approach level_steps").exits(1).stdout, "");
    scratch.judge("paste p9001 --approach level_steps --force").exits(0).says("impl Solution");
    scratch.judge("test --pasted p9006 p9007 p9008").exits(0);
}

fn stress_and_bench_run(scratch: &Scratch) {
    for problem in WITH_GENERATOR {
        scratch.judge(&format!("stress {problem} --runs 20 --seed 1")).exits(0);
    }
    scratch.judge("stress p9001 --approach level_steps --seed 1").exits(1);
    // The smallest failure is one level step.
    assert_eq!(scratch.read("judge-data/p9001/stress-1.out").trim(), "1");

    // Each of these is timed by a different macro of the harness.
    scratch.judge("bench p9001 --size 5,9").exits(0).says("solution").says("split");
    scratch.judge("bench p9002 --size 5").exits(0).says("solution");
    scratch.judge("bench p9004 --size 5").exits(0).says("main");
    scratch.judge("bench p9005 --size 5").exits(0).says("repeat");
}

fn problems_and_cases_can_be_added(scratch: &Scratch) {
    let page = "Input: n = 2\nOutput: 4\n\
                impl Solution {\n    pub fn double(n: i32) -> i32 {\n\n    }\n}\n";
    scratch.judge_with("new p1", page).exits(0);
    scratch.edit("problems/p1/src/solution.rs", "todo!()", "2 * n");
    scratch.judge_with("add p1", "Input\nn =\n3\nOutput\n5\nExpected\n6\n").exits(0);

    scratch.judge_with("new p2 --judge luogu", "输入 #1\n2\n输出 #1\n4\n").exits(0);
    solve_stdin_problem(scratch, "problems/p2/src/main.rs");
    scratch.judge_with("add p2", "输入 #1\n3\n输出 #1\n6\n").exits(0);

    let run = scratch.judge("test p1 p2 --json").exits(0);
    let mut cases = run.column("case");
    cases.sort_by_key(Value::to_string);
    assert_eq!(cases, ["added-1", "added-1", "sample-1", "sample-1"]);
}

/// Replaces only the `todo!`, since the rest of what `new` writes must suit the harness.
fn solve_stdin_problem(scratch: &Scratch, path: &str) {
    let source = scratch.read(path);
    let todo = source.lines().find(|line| line.contains("todo!")).unwrap();
    scratch.edit(path, todo, "println!(\"{}\", 2 * n);");
}

/// The approaches and generators that `new` writes must compile in the older workspace.
fn new_problems_can_be_stressed(scratch: &Scratch) {
    for problem in ["p1", "p2"] {
        scratch.judge(&format!("new {problem} --approach brute")).exits(0);
        scratch.judge(&format!("new {problem} --generator")).exits(0);
    }
    scratch.edit("problems/p1/src/brute.rs", "todo!()", "n + n");
    solve_stdin_problem(scratch, "problems/p2/src/brute.rs");
    for problem in ["p1", "p2"] {
        scratch.judge(&format!("stress {problem} --runs 20 --seed 1")).exits(0);
        scratch.judge(&format!("paste {problem}")).exits(0);
    }
}

fn failures_keep_their_exit_codes(scratch: &Scratch) {
    for arguments in ["test p0", "paste p0", "stress p9006", "bench p9006", "show p0", "add p9001"]
    {
        scratch.judge(arguments).exits(2);
    }

    // The rules of each kind of problem refuse an input.
    scratch.case("refused/p9003/1", "[1]\n[[\"?\"]]\n\"a\"\n", "[]\n");
    scratch.case("refused/p9005/1", "ab 0\n", "\n");
    for arguments in ["p9003 --approach solution", "p9005 --approach repeat"] {
        let run = scratch.judge(&format!("test {arguments} --cases refused --json")).exits(2);
        assert_eq!(run.column("verdict"), ["RE"]);
    }

    scratch.edit("problems/p9007/src/solution.rs", "Self {}", "no_such_name");
    assert_eq!(scratch.judge("test p9007 --json").exits(1).column("verdict"), ["CE"]);

    scratch.write("judge-data/p9006/problem.toml", "no_such_key = 1\n");
    let report = scratch.judge("test p9006 p9008 --json").exits(2).json();
    assert_eq!(report["errors"][0]["problem"], "p9006");
    assert_has_the_fields_of_the_release(&report);
}

#[track_caller]
fn assert_has_the_fields_of_the_release(report: &Value) {
    assert!(report["passed"].is_u64() && report["failed"].is_u64(), "{report}");
    assert!(report["warnings"].as_array().unwrap().iter().all(Value::is_string), "{report}");
    for error in report["errors"].as_array().unwrap() {
        assert!(error["problem"].is_string() && error["message"].is_string(), "{error}");
    }
    for result in report["results"].as_array().unwrap() {
        let texts = ["problem", "approach", "case", "verdict"];
        assert!(texts.iter().all(|key| result[key].is_string()), "{result}");
        assert!(result["cpu_ms"].is_number() && result["wall_ms"].is_number(), "{result}");
        assert!(result["memory_kb"].is_u64() && result["passed"].is_boolean(), "{result}");
        assert!(result["verdict"] == "AC" || result["message"].is_string(), "{result}");
    }
}

#[test]
fn no_command_or_flag_has_gone() {
    let scratch = Scratch::empty();
    for line in fs::read_to_string(FIRST.path("commands.txt")).unwrap().lines() {
        let (command, names) = line.split_once(' ').unwrap();
        let command = if command == "judge" { "" } else { command };
        let help = scratch.judge(&format!("{command} --help")).exits(0).stdout;
        let words: Vec<&str> = help.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
        for name in names.split(' ') {
            assert!(words.contains(&name), "`judge {command}` has lost {name}:\n{help}");
        }
    }
    scratch.judge("--version").exits(0);
    scratch.judge("completions bash").exits(0);
    scratch.judge("test --no-such-flag").exits(2);
}

#[test]
fn flags_give_the_same_verdicts_and_exit_codes() {
    let scratch = Scratch::empty();
    scratch.case("cases/1", "", "[[1, 2], 0.5]\n");
    for (command, flags, verdict) in [
        ("echo [[1, 2], 0.5]", "-j 1 --compare lines", "AC"),
        ("echo [[1,2],0.5]", "--jobs 1", "WA"),
        ("echo \"[[1,   2], 0.5]\"", "--compare tokens", "AC"),
        ("echo [[1,2],0.5]", "--compare json", "AC"),
        ("echo [0.5,[1,2]]", "--compare unordered", "AC"),
        ("echo [0.5,[2,1]]", "--compare unordered", "WA"),
        ("echo [0.5,[2,1]]", "--compare unordered-deep", "AC"),
        ("echo [[1,2],0.51]", "--compare json --float-tolerance 0.1", "AC"),
        ("echo", "--checker true", "AC"),
        ("echo [[1, 2], 0.5]", "--checker false", "WA"),
        ("false", "", "RE"),
        ("sleep 60", "--time-limit-ms 50", "TLE"),
        ("head -c 2000000 /dev/zero", "--output-limit-mb 1", "OLE"),
        ("dd if=/dev/zero of=/dev/null bs=67108864 count=8", "--memory-limit-mb 32", "MLE"),
    ] {
        let call = format!("test --cases cases --json --junit report.xml {flags}");
        let run = Run::of(scratch.command(&call).args(["--command", command]));
        let run = run.exits(i32::from(verdict != "AC"));
        assert_eq!(run.column("verdict"), [verdict], "{command} {flags}");
        assert_has_the_fields_of_the_release(&run.json());

        let xml = scratch.read("report.xml");
        let junit = roxmltree::Document::parse(&xml).unwrap();
        let count = |tag| junit.descendants().filter(|node| node.has_tag_name(tag)).count();
        assert_eq!((count("testcase"), count("failure")), (1, usize::from(verdict != "AC")));
    }
    // With no command, `test` runs.
    scratch.judge("--command false --cases cases").exits(1);
    scratch.judge("test --command true --cases missing").exits(2);
}
