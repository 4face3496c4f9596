use crate::scratch::{Run, Scratch, repository};

#[test]
fn a_wrong_solution_is_wa_and_its_command_repeats_it() {
    let scratch = Scratch::workspace(&["p199", "p102"]);
    Run::of(scratch.command("test p199").current_dir(scratch.root.join("judge-data"))).exits(0);
    assert!(!scratch.root.join("target/release/p102").exists(), "only p199 is built");

    scratch.edit("problems/p199/src/bfs.rs", "queue.back()", "queue.front()");
    scratch.case("few/two-leaves", "[1,2,3]\n", "[1,3]\n");
    let run = scratch.judge("test p199 --cases few").exits(1);
    let run = run.says("WA p199 bfs two-leaves").says("[1,2,3]").says("[1,3]").says("[1,2]");
    let run = run.says("first difference at [1]: expected 3, got 2");
    assert!(run.stdout.ends_with("\n2 passed, 1 failed\n"));
    let repeat = run.stdout.lines().find(|line| line.contains("cargo run")).unwrap();
    assert_eq!(scratch.shell(repeat).stdout, "[1,2]\n");
}

#[test]
fn a_compile_error_leaves_the_others_judged() {
    let scratch = Scratch::workspace(&["p102", "p199"]);
    scratch.plain_problem(
        "double",
        "fn main() { proconio::input!(n: i32); println!(\"{}\", 2 * n); }",
    );
    scratch.case("judge-data/double/1", "\u{feff}21\r\n", "42");
    scratch.judge("").exits(0);

    scratch.edit("problems/p102/src/dfs.rs", "rows.len()", "missing_name");
    scratch.judge("test").exits(1).says("CE p102").says("cannot find value `missing_name`");
    let run = scratch.judge("--json").exits(1);
    for (problem, verdict) in run.column("problem").iter().zip(run.column("verdict")) {
        assert_eq!(verdict, if problem == "p102" { "CE" } else { "AC" });
    }
}

#[test]
fn bad_data_is_an_error_that_says_so() {
    let scratch = Scratch::workspace(&["p863"]);
    scratch.judge("test p836").exits(2).says("did you mean p863?");
    scratch.judge("test --approach parent_dfs").exits(2).says("did you mean parent_bfs?");
    scratch.judge("test p863 --cases nowhere").exits(2).says("no cases in nowhere");
    scratch.judge("test --cases problems/p863/src").exits(2).says("named after a problem");

    scratch.write("judge-data/p863/lonely.in", "[1]\n1\n0");
    scratch.judge("test").exits(2).says("lonely.in has no answer");
    for (config, cause) in [
        ("time_limit = 5", "unknown field `time_limit`"),
        ("compare = 'sorted'", "unknown variant `sorted`"),
        ("time_limit_ms = 0", "at least 1"),
        ("title = ", "line 1"),
        ("[expect]\nparent_dfs = 'WA'", "did you mean parent_bfs?"),
    ] {
        scratch.write("judge-data/p863/problem.toml", config);
        scratch.judge("test").exits(2).says("problem.toml").says(cause);
    }
    std::fs::remove_dir_all(scratch.root.join("judge-data")).unwrap();
    scratch.judge("test").exits(2).says("no cases in judge-data/p863").lacks("passed");
    Scratch::empty().judge("test").exits(2).says("no workspace here");
}

#[test]
fn a_tree_a_million_deep_needs_no_stack_even_in_a_debug_build() {
    const DEPTH: usize = 1_000_000;
    let scratch = Scratch::workspace(&["p102", "p199", "p863"]);
    let values: Vec<String> = (0..DEPTH).map(|value| value.to_string()).collect();
    let chain = format!("[{}]", values.join(",null,"));
    for (problem, input, answer) in [
        ("p102", chain.clone(), format!("[[{}]]\n", values.join("],["))),
        ("p199", chain.clone(), format!("[{}]\n", values.join(","))),
        ("p863", format!("{chain}\n{0}\n{0}", DEPTH - 1), "[0]\n".into()),
    ] {
        scratch.write("deep.in", input);
        assert!(
            scratch.shell(&format!("cargo run -q -p {problem} < deep.in")).exits(0).stdout
                == answer
        );
    }
}

#[test]
fn a_problem_lists_and_chooses_its_approaches() {
    let scratch = Scratch::workspace(&["p863"]);
    let run = |rest: &str| scratch.shell(&format!("cargo run -q -p p863 -- {rest}"));
    assert!(run("--list").exits(0).stdout.starts_with("parent_bfs\nsubtree_distance\n"));
    assert_eq!(run("subtree_distance < judge-data/p863/root-is-the-answer.in").stdout, "[6,3]\n");
    run("dijkstra").exits(2).says("choose from parent_bfs, subtree_distance");
}

#[test]
fn make_asks_cargo_only_for_a_missing_or_outdated_runner() {
    let scratch = Scratch::workspace(&[]);
    scratch.write("Makefile", std::fs::read(repository().join("Makefile")).unwrap());
    let planned = || scratch.shell("make --dry-run test").exits(0);
    planned().says("--package judge-core");
    scratch.write("target/runner/judge-test", "");
    planned().says("target/runner/judge-test ;");
    scratch.shell("touch -t 209901010000 runner/harness/src/lib.rs").exits(0);
    planned().says("--package judge-core");
    scratch.shell("touch -t 209901020000 target/runner/judge-test").exits(0);
    planned().says("target/runner/judge-test ;");
    scratch.shell("touch -t 209901030000 Cargo.lock").exits(0);
    planned().says("--package judge-core");
}

#[test]
fn make_starts_the_full_judge_for_flags_and_when_it_is_asked_to() {
    let scratch = Scratch::workspace(&[]);
    scratch.write("Makefile", std::fs::read(repository().join("Makefile")).unwrap());
    scratch.write("target/runner/judge", "#!/bin/sh\necho full \"$@\"");
    scratch.write("target/runner/judge-test", "#!/bin/sh\necho quick \"$@\"; exit $CODE");
    scratch.shell("chmod +x target/runner/*; touch -t 209901010000 target/runner/*").exits(0);
    let printed = |command: &str, code| scratch.shell(command).exits(code).stdout;
    assert_eq!(printed("CODE=0 make -s test P=p1", 0), "quick p1\n");
    assert_eq!(printed("CODE=1 make -s test P=p1", 2), "quick p1\n");
    assert_eq!(printed("CODE=75 make -s test P=p1", 0), "quick p1\nfull test p1\n");
    assert_eq!(printed("make -s test P=p1 ARGS=--json", 0), "full test p1 --json\n");
}

#[test]
fn a_workspace_works_below_brackets_and_after_it_has_moved() {
    let mut scratch = Scratch::empty();
    let base = scratch.root.clone();
    scratch.judge("init '[2024] a[b/ws'").exits(0);
    scratch.root = base.join("[2024] a[b/ws");
    let packages = |scratch: &Scratch| {
        let run = scratch.shell("cargo metadata --no-deps --format-version 1").exits(0);
        run.json()["packages"].as_array().unwrap().len()
    };
    assert_eq!(packages(&scratch), 2);
    scratch.judge_with("new half --judge luogu", "Input\n4\nOutput\n2\n").exits(0);
    let main = "fn main() { proconio::input!(n: i32); println!(\"{}\", n / 2); }";
    scratch.write("problems/half/src/main.rs", main);
    assert_eq!(packages(&scratch), 3);
    scratch.judge("paste half").exits(0);

    for place in ["plain", "[x]"] {
        std::fs::rename(&scratch.root, base.join(place)).unwrap();
        scratch.root = base.join(place);
        scratch.judge("test").exits(0);
        assert_eq!(packages(&scratch), 3);
        assert_eq!(scratch.read("Cargo.toml").contains("题目"), place == "[x]");
    }
}

#[test]
fn a_template_and_settings_may_have_a_mark_and_any_line_ends() {
    let scratch = Scratch::workspace(&[]);
    let template = "// Mine.\nfn main() {}\n";
    scratch.write("template.rs", format!("\u{feff}{}", template.replace('\n', "\r")));
    scratch.judge("new a --judge luogu").exits(0);
    assert_eq!(scratch.read("problems/a/src/main.rs"), template);
    scratch.write("judge-data/a/problem.toml", "\u{feff}# Mine.\rtitle = 'Old Mac'\r");
    scratch.judge("show").exits(0).says("Old Mac");

    scratch.write("template.rs", b"fn main() {}\n// \xCA\xF7\n");
    scratch
        .judge("new b --judge luogu")
        .exits(2)
        .says("template.rs: line 2: the text is not UTF-8");
}
