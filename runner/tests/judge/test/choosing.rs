//! Which problems and cases are judged, and where an error is.

use crate::scratch::Scratch;

use crate::run::NOISY;

#[test]
fn in_a_problems_folder_no_command_needs_its_name() {
    let scratch = Scratch::workspace(&["p102", "p199"]);
    let inside =
        |script: &str| scratch.shell(&format!("cd problems/p199/src && {script}")).exits(0);
    inside("$JUDGE test").says("p199").lacks("p102");
    inside("cd ../../../judge-data/p102 && $JUDGE").says("p102").lacks("p199");
    inside("$JUDGE paste").says("right_side_view");
    inside("$JUDGE bench --size 5").says("dfs");
    inside("$JUDGE show sample-1").says("p199 sample-1");
    inside("echo 'Input: [7] Output: [7]' | $JUDGE add")
        .says("as ../../../judge-data/p199/added-1.in");
    inside("$JUDGE new --approach stack").says("registered stack.rs");
    inside("$JUDGE new --generator && $JUDGE new --checker")
        .says("p199_generator.rs")
        .says("check.rs");
}

#[test]
fn a_number_finds_its_problem_and_a_contest_its_tasks() {
    let scratch = Scratch::workspace(&["p102", "p130"]);
    for name in ["abc3_a", "abc3_b", "abc30_a"] {
        scratch.plain_problem(name, "fn main() {}");
        scratch.case(&format!("judge-data/{name}/1"), "", "");
    }
    assert_eq!(scratch.judge("test ABC3 --json").exits(0).column("problem"), ["abc3_a", "abc3_b"]);
    scratch.judge("paste abc3").exits(2).says("name one of abc3_a, abc3_b");
    scratch.judge("show 102").exits(0).says("Level Order");
    scratch.judge("show 10").exits(2).says("there is no problem");
    scratch.judge("show").exits(0).says("#tree").says("#grid");
    scratch.judge("show --tag Tree --tag bfs").exits(0).says("p102").lacks("p130");
    scratch.judge("show --tag tre").lacks("p102").says("did you mean tree");
}

#[test]
fn one_case_can_be_judged_and_shown_uncut() {
    let scratch = Scratch::workspace(&["p863"]);
    scratch.plain_problem("noisy", NOISY);
    scratch.case("judge-data/noisy/long", format!("500\n{}end", "pad\n".repeat(9000)), "0");
    scratch.case("judge-data/noisy/wrong", "500", "1");
    assert_eq!(scratch.judge("test --case long.in --json").exits(0).column("case"), ["long"]);
    scratch.judge("test noisy --case lung").exits(2).says("did you mean long");
    scratch.judge("test noisy --case wrong").exits(1).lacks("trace 250");
    let whole = format!("trace 250 {}", "x".repeat(200));
    scratch.judge("test noisy --case long --verbose").exits(0).says(&whole).says("end").lacks("…");
    // An approach that is wrong on purpose need not fail on this very case.
    scratch.judge("test p863 --case sample-1").exits(0);
}

#[test]
fn errors_name_their_line() {
    let scratch = Scratch::workspace(&["p199"]);
    let (settings, source) = ("judge-data/p199/problem.toml", "problems/p199/src/bfs.rs");
    for line in [
        "time_limit = 1",
        "time_limit_ms = 0",
        "oracle = 'bruce'",
        "signature = 'fn'",
        "tags = [",
        "input_file = 'a'",
    ] {
        scratch.write(settings, format!("# mine\r\ntitle = 'a'\r\n{line}"));
        scratch.judge("test").exits(2).says(&format!("{settings}:3: "));
    }
    scratch.write(settings, "");
    scratch.case("judge-data/p199/bad", "\n[1,x]", "[1]");
    scratch.judge("test --case bad").exits(2).says("judge-data/p199/bad.in:2:4");
    scratch.case("judge-data/p199/bad", "[1]", "\n\n[1,x]");
    scratch.judge("test --case bad").exits(2).says("judge-data/p199/bad.out:3:");
    scratch.case("judge-data/p199/bad", "[1]", "[1]");

    let original = scratch.read(source);
    let number = original.lines().position(|line| line.contains("pub fn")).unwrap() + 2;
    for added in ["harness::generator::Tree::chain;", "assert!(root.is_none());"] {
        scratch.write(
            source,
            original.replacen("-> Vec<i32> {", &format!("-> Vec<i32> {{\n{added}"), 1),
        );
        scratch.judge("paste").exits(1).says(&format!("{source}:{number}:"));
    }
}
