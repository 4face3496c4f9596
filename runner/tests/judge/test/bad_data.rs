//! A fault is reported as its owner's, stops nothing else, and loses nothing.

use crate::scratch::{Run, Scratch};

#[test]
fn a_broken_folder_or_case_leaves_the_rest_judged() {
    let scratch = Scratch::workspace(&["p102", "p199"]);
    scratch.write("problems/notes/todo.md", "");
    scratch.write("problems/.idea/workspace.xml", "");
    scratch.judge("test").exits(0);
    let passed = |run: &Run| run.json()["passed"].as_u64().unwrap();
    let all = passed(&scratch.judge("test --json"));

    scratch.case("judge-data/p199/torn", "[1,2,3]", "[1,3,");
    scratch.write("judge-data/p102/lonely.in", "[1]");
    let run = scratch.judge("test --json").exits(2).says("torn.out").says("has no answer");
    assert_eq!((passed(&run), run.json()["errors"].as_array().unwrap().len()), (all, 2));
    scratch.shell("rm judge-data/*/torn* judge-data/*/lonely*").exits(0);

    scratch.shell("cp -R problems/p199 problems/a && cp -R judge-data/p199 judge-data/a").exits(0);
    scratch.write("problems/half/src/main.rs", "");
    let run =
        scratch.judge("test --json").exits(2).says("problems/a is a copy").says("problems/half");
    assert_eq!(passed(&run), all);
    scratch.judge("test p102").exits(0).says("warning");
    scratch.judge("test a").exits(2).says("its own `name`");
    scratch.judge("paste p199").exits(0);

    scratch.shell("rm -r judge-data").exits(0);
    assert_eq!(passed(&scratch.judge("test --json").exits(2)), 0);
}

#[test]
fn a_broken_checker_is_no_wrong_answer() {
    let scratch = Scratch::empty();
    scratch.case("cases/1", "1", "2");
    let check = || scratch.judge("--command cat --cases cases --checker 'sh check.sh'");
    check().exits(2).says("the checker is at fault").lacks("WA");
    scratch.write("check.sh", "if then");
    check().exits(2).says("the checker is at fault").lacks("WA");
    scratch.write("check.sh", "cmp -s \"$2\" \"$3\" || { echo error: not found >&2; exit 1; }");
    check().exits(1).says("WA");
}

#[test]
fn a_wrong_answer_names_the_setting_that_accepts_it() {
    for (flags, expected, actual, setting) in [
        ("--compare json", "[1,2]", "[2,1]", "compare = \"unordered\""),
        ("--compare json", "[[1,2],[3]]", "[[2,1],[3]]", "compare = \"unordered-inner\""),
        ("--compare json", "[[1,2],[3]]", "[[3],[2,1]]", "compare = \"unordered-deep\""),
        ("", "0.333333333", "0.3333331", "float_tolerance = 1e-6"),
        ("", "YES", "Yes", "ignore_case = true"),
        ("", "1 2", "1\n2", "compare = \"tokens\""),
    ] {
        let scratch = Scratch::empty();
        scratch.case("cases/1", actual, expected);
        let run = scratch.judge(&format!("--command cat --cases cases --json {flags}")).exits(1);
        assert!(run.column("message")[0].as_str().unwrap().contains(setting), "{run:?}");
        scratch.write("cases/problem.toml", setting);
        scratch.judge("--command cat --cases cases").exits(0);
    }
    let scratch = Scratch::empty();
    scratch.case("cases/1", "[]", "{}");
    scratch.judge("--command cat --cases cases --compare json").exits(1).lacks("problem.toml");
}

#[test]
fn files_that_are_passed_over_are_named() {
    let scratch = Scratch::empty();
    scratch.case("cases/1", "x", "x");
    scratch.case("cases/more/1", "x", "y");
    for name in ["2.IN", "2.out", "3.in.txt", "notes.md", "1.in.bak", "main.rs"] {
        scratch.write(&format!("cases/{name}"), "");
    }
    scratch
        .judge("--command cat --cases cases")
        .exits(2)
        .says("WA cases cat more/1")
        .says("not judged in cases: 3.in.txt. ");
}

#[test]
fn commands_that_race_or_were_killed_lose_nothing() {
    let scratch = Scratch::workspace(&["p199"]);
    scratch
        .shell("for n in 1 2 3 4 5 6; do \"$JUDGE\" new p199 --approach a$n & done; wait")
        .exits(0);
    let main = scratch.read("problems/p199/src/main.rs");
    assert!((1..=6).all(|n| main.matches(&format!("a{n}")).count() == 2), "{main}");

    // One was killed while it wrote, and one between its two renames.
    for path in [
        ".judge-new-a/Cargo.toml",
        "judge-data/.judge-new-a/1.in",
        ".judge-new-b/Cargo.toml",
        "judge-data/b/1.in",
    ] {
        scratch.write(path, "");
    }
    scratch.judge("new c --judge luogu").exits(0);
    assert_eq!(scratch.shell("ls -A problems; find . -name '.judge-new*'").stdout, "b\nc\np199\n");
}

#[test]
#[cfg(target_os = "linux")]
fn odd_surroundings_get_a_message_or_just_work() {
    let scratch = Scratch::workspace(&[]);
    let elsewhere = tempfile::tempdir_in("/dev/shm").unwrap();
    std::os::unix::fs::symlink(elsewhere.path(), scratch.root.join("judge-data")).unwrap();
    scratch.judge_with("new a --judge luogu", "Input\n1\nOutput\n1\n").exits(0);
    scratch
        .shell("\"$JUDGE\" --command cat --cases judge-data/a > /dev/full")
        .exits(2)
        .says("cannot write");
    scratch
        .shell("sleep 3 | \"$JUDGE\" new a --approach b")
        .exits(0)
        .says("waiting for text on stdin");

    let deep = format!("{}1{}", "(".repeat(20_000), ")".repeat(20_000));
    let page = format!("impl Solution {{\n    pub fn f() -> i32 {{ {deep} }}\n}}");
    scratch.judge_with("new deep", page).exits(2).says("nested more than");
    scratch.write("problems/a/src/main.rs", format!("fn main() {{ {deep}; }}"));
    scratch.judge("paste a").exits(1).says("nested more than");
}
