//! Zips as people make them, and their `config.yml`.

use super::test_data::{replaced, zip};
use crate::scratch::{Run, Scratch};

type Files<'a> = &'a [(&'a str, &'a str)];

/// `cat` passes the first case and fails the second.
const CASES: [(&str, &str); 4] = [("1.in", "a"), ("1.out", "a"), ("2.in", "b"), ("2.out", "c")];
const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";

fn named(names: &str) -> Vec<(&str, &str)> {
    names.split(' ').zip(["a", "a", "b", "c"].into_iter().chain(["note"; 9])).collect()
}

fn cat_zip(bytes: Vec<u8>, flags: &str) -> Run {
    let scratch = Scratch::empty();
    scratch.write("P1.zip", bytes);
    scratch.judge(&format!("test --command cat --cases P1.zip {flags}"))
}

fn cat_folder(files: Files<'_>, flags: &str) -> Run {
    let scratch = Scratch::empty();
    files.iter().for_each(|(name, text)| scratch.write(&format!("cases/{name}"), text));
    scratch.judge(&format!("test --command cat --cases cases {flags}"))
}

#[test]
fn cases_are_found_in_any_folder_and_in_upper_case() {
    for (names, cases) in [
        ("1.in 1.out 2.IN 2.Ans", ["1", "2"]),
        ("T1.IN t1.out T2.IN T2.OUT", ["T1", "T2"]),
        ("d/1.in d/1.out d/2.in d/2.out readme.txt Thumbs.db std.cpp a.out", ["1", "2"]),
        ("x/y/z/1.in x/y/z/1.out x/y/z/2.in x/y/z/2.out x/answer.md", ["1", "2"]),
        ("d/sample/1.in d/sample/1.ans d/secret/1.in d/secret/1.ans", ["sample/1", "secret/1"]),
        ("1.in 1.out more/1.in more/1.out 1.my.out", ["1", "more/1"]),
    ] {
        for run in [cat_zip(zip(&named(names)), "--json"), cat_folder(&named(names), "--json")] {
            let run = run.exits(1);
            assert_eq!(run.column("case"), cases, "{names}");
            assert_eq!(run.column("verdict"), ["AC", "WA"], "{names}");
        }
    }
    let nested = named("1.in 1.out more/1.in more/1.out");
    assert_eq!(cat_folder(&nested, "--case more/1.in --json").column("verdict"), ["WA"]);
    cat_zip(zip(&named("1.in 1.out old/#2.in old/#2.out")), "").exits(1).says("score 50/100");
}

#[test]
fn names_and_comments_may_be_in_another_encoding() {
    // The second name ends in the byte of a backslash.
    let bytes = zip(&named("AAAA.in AAAA.out BBBB.in BBBB.out"));
    let gbk = replaced(
        replaced(bytes.clone(), b"AAAA", b"\xb2\xe2\xca\xd4"),
        b"BBBB",
        b"\xb5\xe3\xd5\x5c",
    );
    assert_eq!(cat_zip(gbk.clone(), "--json").exits(1).column("case"), ["测试", "点誠"]);
    let western = replaced(replaced(bytes, b"AAAA", b"caf\x82"), b"BBBB", b"caf\x8a");
    cat_zip(western, "").exits(1).says("score 50/100");

    let scratch = Scratch::empty();
    scratch.case("cases/测试", "a", "a");
    scratch.case("cases/2", "a", "b");
    scratch.write("cases/config.yml", b"# \xb7\xd6\xff\n\xb2\xe2\xca\xd4.in: {score: 15}\n");
    scratch.judge("test --command cat --cases cases").exits(1).says("score 15/100");
}

#[test]
fn data_that_is_not_judged_fails_the_run_and_has_no_score() {
    for (extra, cause) in [
        (&[("input2.txt", ""), ("output2.txt", "")][..], "input2.txt, output2.txt"),
        (&[("2.out", "")], "2.out"),
        (&[("2.in.txt", ""), ("2.out.txt", "")], "2.in.txt"),
        (&[("config.yml", "2.in: {score: 5}")], "not there: 2.in"),
        (&[("config.yml", "1.in:\n  timeLimit:1")], "`timeLimit:1` in 1.in"),
        (&[("config.yml", "1.in:\n  timeLimt: 1")], "`timeLimt` in 1.in"),
        (&[("config.yml", "1.in:\n\tscore: 1")], "Line 2 has a tab"),
        (&[("config.yml", "#"), ("config.yaml", "")], "Keep only one"),
        (&[("b/1.in", ""), ("b/1.out", ""), ("b/config.yml", "")], "b/config.yml"),
        (
            &[("interactive_lib.cpp", "int f(); int main() { f(); }")],
            "interactive_lib.cpp has code",
        ),
    ] {
        let files = [&CASES[..2], extra].concat();
        for run in [cat_zip(zip(&files), ""), cat_folder(&files, "")] {
            run.exits(2).says(cause).lacks("/100");
        }
    }
    cat_zip(zip(&[CASES[0], CASES[1], ("big.rar", "")]), "").exits(2).says("big.rar");
}

#[test]
fn a_config_is_read_under_its_other_names_and_keys() {
    for (name, config) in [
        ("config.yaml", "1.in: {score: 20}"),
        ("Config.YML", "1.in: {score: 20}"),
        ("config.yml", "1.out: {score: 20}\n2.OUT: {score: 80}"),
    ] {
        cat_zip(zip(&[&CASES[..], &[(name, config)]].concat()), "").exits(1).says("score 20/100");
    }
    let mut beside = named("d/1.in d/1.out d/2.in d/2.out");
    beside.push(("config.yml", "1.in: {score: 20}"));
    cat_zip(zip(&beside), "").exits(1).says("score 20/100");
}

#[test]
fn stored_data_is_judged_like_its_zip_and_notes_do_no_harm() {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("p1", ECHO);
    scratch.case("judge-data/p1/sample-1", "a", "a");
    scratch.case("judge-data/p1/old/1", "a", "wrong");
    for note in
        ["answer 2.txt", "sample-1.in.bak", "sample-9.out", "ideas/big.in", "ideas/checker.cpp"]
    {
        scratch.write(&format!("judge-data/p1/{note}"), "note");
    }
    scratch.judge("test").exits(0);
    scratch.write("judge-data/p1/input2.txt", "a");
    scratch.write("judge-data/p1/output2.txt", "b");
    scratch.judge("paste p1").exits(2).says("input2.txt");
    scratch.shell("rm judge-data/p1/*put2.txt").exits(0);

    scratch.write("P1.zip", zip(&[CASES[0], CASES[1], ("input2.txt", ""), ("output2.txt", "")]));
    scratch.judge("add p1 P1.zip").exits(2).says("input2.txt");
    assert!(!scratch.root.join("judge-data/p1/1.in").exists());

    let mut files = named("d/sample/1.IN d/sample/1.OUT d/secret/1.in d/secret/1.ans");
    files.push(("d/Config.yaml", "sample/1.IN: {score: 20}\nsecret/1.ans: {score: 80}"));
    scratch.write("P1.zip", zip(&files));
    scratch.judge("add p1 P1.zip").exits(0).says("saved 2 cases");
    scratch.judge("add p1 P1.zip").exits(0).says("2 already stored");
    scratch.judge("test").exits(1).says("score 20/100");
    scratch.shell("rm judge-data/p1/secret/*; $JUDGE test").exits(2).says("not there").lacks("/20");

    scratch.case("all/p1/1", "a", "a");
    scratch.case("all/p77/1", "a", "b");
    scratch.judge("test p1 --cases all").exits(0);
    scratch.judge("test --cases all").exits(2).says("p77");
}

#[test]
fn with_an_empty_library_the_checker_is_the_interactor() {
    let interactor = r#"#include <cstdio>
        int main() { int reply = 0; puts("41"); fflush(stdout); return scanf("%d", &reply) != 1 || reply != 42; }"#;
    let scratch = Scratch::workspace(&[]);
    let solution = "fn main() { let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!(\"{}\", line.parse::<i32>().unwrap() + 1) }";
    scratch.plain_problem("p1", solution);
    let files = [CASES[0], CASES[1], ("checker.cpp", interactor), ("interactive_lib.cpp", "\r\n")];
    scratch.write("P1.zip", zip(&files));
    let judge = |line: &str| scratch.shell(&format!("XDG_CACHE_HOME=$PWD $JUDGE {line}"));
    judge("test --cases P1.zip").exits(0).says("score 100/100");
    judge("test --command cat --cases P1.zip").exits(1).says("score 0/100");
    judge("add p1 P1.zip").exits(0).says("interactive_lib.cpp is used too");
    judge("test").exits(0);
}

#[test]
fn a_zips_settings_are_named_and_start_no_command() {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("p1", ECHO);
    let mark = scratch.temp.join("ran");
    for (names, role) in [
        ("1.in 1.out 2.in 2.out problem.toml", "checker"),
        ("d/1.in d/1.out d/2.in d/2.out d/Problem.TOML", "interactor"),
        ("p1/1.in p1/1.out p1/2.in p1/2.out p1/x/problem.toml", "checker"),
    ] {
        let settings = format!("{role} = 'touch {}'", mark.display());
        let mut files = named(names);
        files[4].1 = &settings;
        scratch.write("P1.zip", zip(&files));
        let ignored = format!("ignored: P1.zip/{}", files[4].0);
        for command in ["test --command cat --cases P1.zip", "test --cases P1.zip"] {
            scratch.judge(command).exits(1).says(&ignored).says("score 50/100");
        }
        scratch.judge("add p1 P1.zip").exits(0).says(&ignored);
        scratch.judge("test").exits(1).says("score 50/100");
        assert!(!mark.exists(), "{names}");
    }
    let folder = [CASES[0], CASES[1], ("problem.toml", "checker = 'cmp -n 0 --'")];
    cat_folder(&folder, "").says("cases/problem.toml runs the command `cmp -n 0 --`");
}

#[test]
fn a_zips_checker_is_named_and_confined_also_once_it_is_stored() {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("p1", ECHO);
    scratch.write("notes.txt", "#error my notes");
    let [notes, mark] = ["notes.txt", "ran"].map(|name| scratch.root.join(name));
    // It accepts if it can open the case's three files, and none of the user's.
    let checker = format!(
        r#"#include <cstdio>
        int main(int, char **files) {{
            for (int i = 1; i < 4; i++) if (!fopen(files[i], "r")) return 3;
            return fopen({mark:?}, "w") || fopen({notes:?}, "r");
        }}"#
    );
    scratch.write("P1.zip", zip(&[&CASES[..], &[("checker.cpp", &checker)]].concat()));
    let judge = |line: &str| Run::of(scratch.command(line).env("XDG_CACHE_HOME", &scratch.temp));
    if confine::can_confine().is_err() {
        judge("test --cases P1.zip").says("checker.cpp is the checker").says("all your rights");
        return;
    }
    judge("test --cases P1.zip").exits(0).says("P1.zip/checker.cpp is the checker");
    for command in ["add p1 P1.zip", "test", "paste p1"] {
        judge(command).exits(0).says("judge-data/p1/checker.cpp is the checker. It runs confined");
    }
    judge("stress p1 --generator 'echo a' --runs 1").says("checker.cpp is the checker");
    assert!(!mark.exists());

    scratch.write("judge-data/p1/checker.cpp", format!("#include {notes:?}"));
    judge("test").exits(2).says("does not compile").lacks("my notes");
}

#[test]
fn stored_data_has_the_score_of_its_zip_whatever_its_config_leaves_out() {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("p1", ECHO);
    let cases = [&CASES[..], &[("3.in", "a"), ("3.out", "a"), ("big.in", "a"), ("big.out", "a")]];
    let files = cases.concat();
    for (config, score) in [
        (Some("big.in: {timeLimit: 3000}"), "score 75/100"),
        (Some("2.in: {score: 40}\n1.in: {isPretest: true}"), "score 60/100"),
        (None, "score 75/100"),
    ] {
        scratch.shell("rm -rf judge-data/p1").exits(0);
        scratch.case("judge-data/p1/sample-1", "a", "a");
        let config = config.map(|text| ("config.yml", text));
        scratch.write("P1.zip", zip(&[&files, config.as_slice()].concat()));
        scratch.judge("test --cases P1.zip").says(score);
        scratch.judge("add p1 P1.zip").exits(0);
        scratch.case("judge-data/p1/9", "mine", "mine");
        scratch.judge("test").says(score);
    }
    scratch.shell("rm judge-data/p1/2.*; $JUDGE test").exits(0).lacks("score");

    // Unpacked by hand.
    scratch.shell("rm judge-data/p1/zip-cases.txt").exits(0);
    scratch.case("judge-data/p1/2", "b", "c");
    scratch.write("judge-data/p1/config.yml", "2.in: {timeLimit: 3000}");
    scratch.judge("test").says("score 75/100");
}

#[test]
fn a_case_in_a_folder_is_judged_or_named() {
    for names in ["1.in 1.out #2.in #2.out", "1.in 1.out #2/a.in #2/a.out"] {
        assert_eq!(cat_folder(&named(names), "--json").column("verdict").len(), 2, "{names}");
    }
    for (names, skipped) in [
        ("1.in 1.out ~2.in ~2.out", "~2.in"),
        ("1.in 1.out .2.IN .2.OUT", ".2.IN"),
        ("1.in 1.out .more/x/2.in .more/x/2.out", ".more"),
        ("1.in 1.out made/2.in made/2.out made/CACHEDIR.TAG", "made"),
        ("1.in 1.out copy_input.txt copy_output.txt", "copy_input.txt"),
        ("1.in 1.out more.7z", "more.7z"),
    ] {
        cat_folder(&named(names), "").says("skipped in cases").says(skipped);
    }
    let debris = "1.in 1.out ._1.in .#1.in #1.in# 1.in~ 1.in.bak .git/HEAD";
    cat_folder(&named(debris), "").exits(0).lacks("skipped");
}
