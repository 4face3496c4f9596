//! The commands of everyday practice: a workspace of one's own, short names, single runs and cases.

use crate::scratch::{Run, Scratch};

const NOISY: &str = r#"fn main() {
    proconio::input!(n: usize);
    (0..n).for_each(|line| eprintln!("trace {line} {}", "x".repeat(200)));
    println!("{}", 12 / n);
}"#;

#[test]
fn a_new_workspace_works_offline_and_never_takes_a_used_folder() {
    let scratch = Scratch::empty();
    scratch.write("used/.note", "mine");
    scratch.judge("init used").exits(2).says("not empty");
    scratch.judge("init used/.note").exits(2);
    assert_eq!(scratch.shell("ls -A used").stdout, ".note\n");

    scratch.judge("init 'my $own'").exits(0);
    let inside = |script: &str| {
        scratch.shell(&format!(
            "cd 'my $own' && export CARGO_NET_OFFLINE=true && unset JUDGE && {script}"
        ))
    };
    inside("make test && cargo metadata --no-deps --format-version 1")
        .exits(0)
        .says("no problems yet");
    let page = "2. Twice\nInput: n = 2\nOutput: 4\nimpl Solution {\npub fn twice(n: i32) -> i32 { 2 * n }\n}";
    Run::fed(scratch.command("new").current_dir(scratch.root.join("my $own")), page.as_bytes())
        .exits(0);
    inside("make test").exits(0).says("1 passed");
    assert_eq!(inside("echo 21 | cargo run -q -p p2").exits(0).stdout, "42\n");
}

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
fn run_shows_the_answer_the_prints_and_the_usage() {
    let scratch = Scratch::workspace(&["p199"]);
    scratch.edit("problems/p199/src/dfs.rs", "-> Vec<i32> {", "-> Vec<i32> { println!(\"hello\");");
    let run = scratch.judge_with("run 199 --approach dfs", "root = [1,2]").exits(0);
    assert_eq!(run.says("hello").says(" ms, memory ").lacks("no answer").stdout, "[1,2]\n");
    scratch.judge_with("run 199", "[1,,").exits(2).says("bad input");

    scratch.plain_problem("noisy", NOISY);
    assert_eq!(
        scratch.judge_with("run noisy", "输入 #1\n4\n").exits(0).says("trace 3").stdout,
        "3\n"
    );
    scratch.judge_with("run noisy", "0").exits(1).says("RE").says("problems/noisy/src/main.rs:4");
    scratch.shell("cd problems/noisy && echo 0 | $JUDGE run").says("at src/main.rs:4");
    scratch.edit("problems/noisy/src/main.rs", "12 / n", "12 / (n as i32).pow(40)");
    scratch
        .shell("cd problems/noisy && echo 2 | $JUDGE run")
        .says("at src/main.rs:4")
        .says("overflow");
    scratch.edit("problems/noisy/src/main.rs", "12", "twelve");
    scratch.judge_with("run noisy", "1").exits(1).says("CE");
    assert!(!scratch.root.join("judge-data/noisy").exists());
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
fn an_input_without_an_answer_is_stored_only_if_it_is_marked() {
    let scratch = Scratch::workspace(&["p863"]);
    let panel = "Time Limit Exceeded\nLast Executed Input\nUse Testcase\nroot =\n[1,2]\ntarget =\n2\nk =\n1\n";
    scratch.judge_with("add p863", panel).exits(0).says("only for crashes and limits");
    assert_eq!(scratch.read("judge-data/p863/added-1.in"), "[1,2]\n2\n1\n");
    scratch.judge("test --case added-1").exits(0).says("added-1 has no answer");
    scratch.judge_with("add p863", format!("{panel}Output\n[]\nExpected\n[1]")).exits(0);
    assert_eq!(scratch.read("judge-data/p863/added-2.out"), "[1]\n");

    scratch.judge_with("add p863", "[3]\n3\n0").exits(2).says("--no-answer");
    scratch.judge_with("add p863 --no-answer", "[3]\n3\n0").exits(0).says("added-3");
    scratch.write("judge-data/p863/lone.in", "[3]\n3\n0");
    scratch.judge("test").exits(2).says("lone.in has no answer");
}

#[test]
fn the_clipboard_and_a_template_are_used() {
    let scratch = Scratch::workspace(&[]);
    scratch.write("bin/pbpaste", "#!/bin/sh\ncat copied");
    let copied = |text: &str, arguments: &str| {
        scratch.write("copied", text);
        scratch
            .shell(&format!("chmod +x bin/*; PATH=$PWD/bin:$PATH $JUDGE {arguments} --clipboard"))
    };
    scratch.write("template.rs", "fn main() {\r\n    println!(\"{}\", my_kit::ONE);\r\n}\r\n");
    scratch.write("kit/Cargo.toml", "[package]\nname = 'my-kit'\nedition = '2024'");
    scratch.write("kit/src/lib.rs", "pub const ONE: u8 = 1;");
    scratch.edit(
        "Cargo.toml",
        "[workspace.dependencies]",
        "[workspace.dependencies]\nmy-kit.path = 'kit'",
    );
    copied(
        "P9001 一\r\n时间限制\r\n1.00s\r\n输入 #1\r\n5\r\n输出 #1\r\n1\r\n",
        "new --judge luogu",
    )
    .exits(0)
    .says("1000 ms");
    copied("输入 #1\n6\n输出 #1\n1\n", "add 9001").exits(0);
    copied(" \n", "add 9001").exits(2).says("the clipboard has no text");
    scratch.judge("test").exits(0).says("2 passed");
    Run::of(scratch.command("add --clipboard").env("PATH", ""))
        .exits(2)
        .says("give the text on stdin");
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
