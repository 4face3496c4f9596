//! `judge test` in a Chinese locale.

use std::process::Command;

use regex::Regex;

use crate::scratch::{Run, Scratch};

fn in_locale(scratch: &Scratch, locale: &str, arguments: &str) -> Command {
    let mut command = scratch.command(arguments);
    for variable in ["JUDGE_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"] {
        command.env_remove(variable);
    }
    command.env("LANG", locale);
    command
}

fn in_chinese(scratch: &Scratch, arguments: &str) -> Run {
    Run::of(&mut in_locale(scratch, "zh_CN.UTF-8", arguments))
}

#[test]
fn the_locale_chooses_the_language_unless_the_variable_does() {
    let scratch = Scratch::empty();
    scratch.case("cases/1", "甲 乙\n", "甲 丙\n");
    let arguments = "test --command cat --cases cases";
    let excerpt = "
  期望输出  甲·丙↵
  实际输出  甲·乙↵
               ^
";
    let table = "
题目   解法  评测结果  AC   最长用时  最大内存
cases  cat   ✗ WA      0/1  ";
    let run = in_chinese(&scratch, arguments).exits(1).says("\n  输入      甲 乙\n");
    run.says(excerpt).says(table).says("0 个通过，1 个未通过");
    let asking_for =
        |name| Run::of(in_locale(&scratch, "zh_CN.UTF-8", arguments).env("JUDGE_LANG", name));
    asking_for("en").exits(1).says("0 passed, 1 failed");
    asking_for("cn").exits(2).says("错误：JUDGE_LANG 的值是 \"cn\"，但只能是 en 或 zh");
}

#[test]
fn a_picture_is_aligned_and_a_place_can_be_followed() {
    let scratch = Scratch::workspace(&["p130"]);
    scratch.case("judge-data/p130/wrong", r#"[["O","X"]]"#, r#"[["X","X"]]"#);
    let picture = "
  board    期望输出    实际输出
   O X     [X]X        [O]X
";
    in_chinese(&scratch, "test p130 --case wrong").exits(1).says(picture);
    scratch.plain_problem("p1", "fn main() {\n    print!(\"{}\", 3u8.pow(9));\n}");
    scratch.case("judge-data/p1/1", "", "");
    let run = scratch.shell("cd problems/p1 && JUDGE_LANG=zh $JUDGE test");
    run.exits(1).says("整数溢出").says("src/main.rs:2").lacks("problems/p1/src");
}

#[test]
fn reports_for_programs_and_exit_codes_are_the_same_in_each_locale() {
    let scratch = Scratch::workspace(&["p199"]);
    let measured = Regex::new(r#"("\w*(_ms|_kb|_mb|_bytes)": ?|time=")[\d.]+"#).unwrap();
    let agrees = |code: i32, english: &str, chinese: &str| {
        let [one, other] = ["en_US.UTF-8", "zh_CN.UTF-8"].map(|locale| {
            let mut command = in_locale(&scratch, locale, "test p199 --json --junit report.xml");
            let run = Run::of(&mut command).exits(code).says(english);
            let all = run.stdout + &run.stderr + &scratch.read("report.xml");
            measured.replace_all(&all, "").into_owned()
        });
        assert_eq!(one, other);
        in_chinese(&scratch, "test p199").exits(code).says(chinese).lacks(english);
    };
    scratch.case("judge-data/p199/own", "[1]", "[2]");
    agrees(1, "expected 2, got 1", "应为 2，实际为 1");
    scratch.write("judge-data/p199/own.in", "[1,x]");
    agrees(2, "expected an integer", "own.in:1:4: 这里应该是整数");
    scratch.write("judge-data/p199/problem.toml", "title = 'A'\noutput_file = 'a/b'");
    agrees(2, "must be a file", "problem.toml:2: output_file 只能是文件名");
}

#[test]
fn a_learners_slips_are_explained() {
    let scratch = Scratch::workspace(&[]);
    let source = "problems/slip/src/main.rs";
    scratch.plain_problem("slip", "fn main() { let a = vec![0]; println!(\"{}\", a[1]); }");
    scratch.case("judge-data/slip/1", "", "0\n");
    in_chinese(&scratch, "test slip").exits(1).says("下标越界");
    scratch.write(source, "fn main() { println!(\"0\")； }");
    in_chinese(&scratch, "test slip").exits(1).says("代码里有中文标点");
    scratch.write(source, b"// \xcc\xe2\nfn main() {}");
    in_chinese(&scratch, "test slip").exits(1).says("另存为 UTF-8");
    scratch.write("judge-data/slip/problem.toml", "tags = [\"甲\"，\"乙\"]");
    in_chinese(&scratch, "test slip").exits(2).says("中文标点 `，`");
}
