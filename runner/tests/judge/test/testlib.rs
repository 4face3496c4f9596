//! Checkers and interactors in the style of testlib.

use crate::scratch::{Run, Scratch};

#[test]
fn an_interactor_gets_the_answer_file() {
    let scratch = Scratch::empty();
    scratch.case("cases/1", "7\n", "8\n");
    scratch.write("cases/problem.toml", "interactor = 'sh judge.sh'");
    scratch.write("cases/judge.sh", "cat \"$1\"; read reply; test \"$reply\" = \"$(cat \"$3\")\"");
    scratch.judge("--command 'sh -c \"read n; echo 8\"' --cases cases").exits(0);
    scratch.judge("--command 'sh -c \"read n; echo 7\"' --cases cases").exits(1);
}

#[test]
fn points_count_whatever_the_message_says() {
    let scratch = Scratch::empty();
    scratch.case("cases/1", "1\n", "1\n");
    scratch.write("cases/config.yml", "1.in:\n  score: 100\n");
    scratch.write("half.sh", "printf read; printf 'points 0.5 first\\nsecond\\n' >&2; exit 7");
    let run = scratch.judge("--command cat --cases cases --checker 'sh half.sh' --json").exits(1);
    assert_eq!(run.json()["scores"][0]["score"], 50.0);
    run.says("first second");
}

#[test]
fn cpp_is_compiled_as_on_luogu_unless_it_needs_more() {
    let scratch = Scratch::empty();
    scratch.case("cases/1", "1\n", "1\n");
    let test = |compiler: &str, source: &str| {
        scratch.write("cases/checker.cpp", source);
        let mut command = scratch.command("--command cat --cases cases");
        Run::of(command.env("XDG_CACHE_HOME", &scratch.temp).env("CXX", compiler))
    };
    let old =
        "#include <array>\nusing namespace std;\nint size[10];\nint main() { return size[0]; }";
    test("c++", old).exits(0);
    test("c++ -std=c++17", old).exits(2).says("does not compile");
    test("c++", "#include <optional>\nint main() { return *std::optional<int>(0); }").exits(0);
}

#[test]
fn a_tool_cannot_change_the_case_that_it_is_given() {
    for role in ["checker", "interactor"] {
        let scratch = Scratch::empty();
        scratch.case("cases/1", "1\n", "2\n");
        scratch.write("spoil.sh", "echo x > \"$1\"; echo x > \"$3\"; echo error >&2; exit 1");
        let run = scratch.judge(&format!("--command true --cases cases --{role} 'sh spoil.sh'"));
        assert_ne!(run.code, 0);
        assert_eq!([scratch.read("cases/1.in"), scratch.read("cases/1.out")], ["1\n", "2\n"]);
    }
}
