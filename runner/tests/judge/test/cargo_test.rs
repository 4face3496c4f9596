//! What an editor asks of a workspace, and what `judge show` remembers.

use std::fs;

use crate::scratch::{Run, Scratch, repository};
use crate::upgrade::pinned::SECOND;

const HALF: &str = "fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!(\"{}\", text.trim().parse::<i32>().unwrap() / 2);
}";

/// The harness is built already for the release profile. It is also the one whose lock `judge` needs.
fn cargo_test(scratch: &Scratch, problem: &str, judge: &str) -> Run {
    let mut cargo = scratch.program("cargo");
    Run::of(cargo.args(["test", "--release", "-p", problem]).env("JUDGE_PROGRAM", judge))
}

#[test]
fn cargo_test_fails_with_the_report_of_the_judge_that_make_would_use() {
    let scratch = Scratch::workspace(&["p199"]);
    cargo_test(&scratch, "p199", env!("CARGO_BIN_EXE_judge")).exits(0).says("1 passed");
    cargo_test(&scratch, "p199", "/no/judge").exits(101).says("cargo install --path runner");

    let made = Scratch::empty();
    made.judge("init .").exits(0);
    scratch.write("Makefile", made.read("Makefile"));
    scratch.case("judge-data/p199/other", "[1,2,3]\n", "[1,2]\n");
    let run = cargo_test(&scratch, "p199", "").exits(101).says("WA p199 bfs other");
    run.says("first difference at [1]: expected 2, got 3");

    scratch.write("Makefile", "MAKER = '/gone/my judge'\n");
    let test = "for test in target/release/deps/p199-*; do
        if [ -x $test ] && $test --list | grep -q stored; then PATH=/nowhere exec $test; fi
    done";
    let mut shell = scratch.program("sh");
    shell.args(["-c", test]).env("CARGO_MANIFEST_DIR", scratch.root.join("problems/p199"));
    Run::of(shell.env_remove("JUDGE_PROGRAM")).exits(101).says("`judge` was not found");
}

#[test]
fn a_stdin_problem_has_the_test_whatever_its_main_is_and_upgrade_adds_it() {
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new half --judge luogu", "Input\n4\nOutput\n3\n").exits(0);
    scratch.write("problems/half/src/main.rs", HALF);
    // It needs no proconio, whose macros would take long to build.
    scratch.edit("problems/half/Cargo.toml", "proconio", "# proconio");
    cargo_test(&scratch, "half", env!("CARGO_BIN_EXE_judge")).exits(101).says("WA half");

    let test = scratch.read("problems/half/tests/stored_cases.rs");
    let shipped = repository().join("problems/p1162/tests/stored_cases.rs");
    assert_eq!(fs::read_to_string(shipped).unwrap(), test);
    let scratch = SECOND.with_problems(scratch);
    scratch.write("problems/p9104/tests/stored_cases.rs", "// Mine.\n");
    scratch.judge("upgrade").exits(0).says("added problems/p9103/tests/stored_cases.rs");
    assert_eq!(scratch.read("problems/p9103/tests/stored_cases.rs"), test);
    assert_eq!(scratch.read("problems/p9104/tests/stored_cases.rs"), "// Mine.\n");
    assert!(!scratch.root.join("problems/p9101/tests").exists(), "`leetcode!` has the test");
}

#[test]
fn cargo_fmt_formats_only_the_users_code_and_init_keeps_a_readme() {
    let scratch = Scratch::empty();
    scratch.judge("init .").exits(0);
    assert!(scratch.read("README.md").contains("judge new"));
    scratch.judge("new half --judge luogu").exits(0);
    scratch.write("problems/half/src/main.rs", "fn main( ){ }");
    scratch
        .shell("cp -R runner \"$TMPDIR\" && cargo fmt && diff -r runner \"$TMPDIR/runner\"")
        .exits(0);
    assert_eq!(scratch.read("problems/half/src/main.rs"), "fn main() {}\n");

    scratch.write("notes/README.md", "Mine.");
    scratch.judge("init notes").exits(2);
    assert_eq!(scratch.read("notes/README.md"), "Mine.");
}

#[test]
fn show_says_how_the_whole_problem_last_did_and_what_has_changed_since() {
    let scratch = Scratch::workspace(&[]);
    scratch
        .plain_problem("half", &format!("#[path = \"../../../helper.rs\"]\nmod helper;\n{HALF}"));
    scratch.write("helper.rs", "");
    scratch.case("judge-data/half/1", "4\n", "2\n");
    scratch.case("judge-data/half/2", "6\n", "3\n");
    let standing =
        || scratch.judge("show").exits(0).stdout.lines().last().unwrap().trim().to_owned();
    for part in ["--case 1", "--approach main", "--cases judge-data/half", "--time-limit-ms 9000"] {
        scratch.judge(&format!("test half {part}")).exits(0);
        assert_eq!(standing(), "not judged yet", "{part}");
    }
    scratch.judge("test").exits(0);
    assert_eq!(standing(), "passed");
    scratch.shell("git init -q . && git status --short --untracked-files").exits(0).lacks(".judge");

    for file in ["helper.rs", "problems/half/src/main.rs"] {
        let before = scratch.read(file);
        scratch.write(file, format!("{before}\n"));
        assert_eq!(standing(), "the code has changed since it passed");
        scratch.write(file, before);
        assert_eq!(standing(), "passed");
    }
    scratch.write("judge-data/half/problem.toml", "format = 2\ntags = ['easy']\n");
    assert_eq!(standing(), "passed");
    scratch.write("judge-data/half/2.out", "4\n");
    assert_eq!(standing(), "the cases or settings have changed since it passed");
    scratch.judge("test --case 2").exits(1);
    scratch.judge("test --case 1").exits(0);
    assert_eq!(standing(), "failed with WA");

    scratch.write("judge-data/half/problem.toml", "format = 2\nseveral_answers = true\n");
    scratch.judge("test");
    assert_eq!(standing(), "had an UNSURE answer");
    scratch.write("judge-data/half/3.in", "8\n");
    scratch.judge("test").exits(2);
    assert_eq!(standing(), "could not be judged");
    scratch.write(".judge/results/half.json", "{");
    assert_eq!(standing(), "not judged yet");
}
