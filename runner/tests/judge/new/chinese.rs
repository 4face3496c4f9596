//! Help, mistakes in a command line, and what `new` and `init` write, in Chinese.

use regex::Regex;

use crate::scratch::{Run, Scratch};

const PAGE: &str = "# P9001 求和\n\n## 题目描述\n\n求两数之和。\n\n## 输入格式\n\n\
    一行两个整数 $a, b$。\n\n## 输出格式\n\n一个整数。\n\n## 输入输出样例 #1\n\n\
    ### 输入 #1\n\n```\n1 2\n```\n\n### 输出 #1\n\n```\n3\n```\n\n\
    ## 说明/提示\n\n$1 \\le a, b \\le 100$。\n";

fn chinese(scratch: &Scratch, arguments: &str, stdin: &str) -> Run {
    Run::fed(scratch.command(arguments).env("JUDGE_LANG", "zh"), stdin.as_bytes())
}

/// A heading, a label, or three words in a row outside code.
fn assert_no_english(text: &str) {
    let code = Regex::new(r"`[^`]*`|(?m)^(  |用法: )judge .*|^\W*-.*>").unwrap();
    let prose = Regex::new(r"(?m)[A-Z][a-z]+:|default|possible|\b[A-Z]?[a-z]+ [a-z]+\b").unwrap();
    for line in text.lines() {
        assert!(!prose.is_match(&code.replace_all(line, "")), "{line}");
    }
}

#[test]
fn every_help_is_chinese() {
    let scratch = Scratch::empty();
    let overview = chinese(&scratch, "--help", "").exits(0).says("用法: judge").stdout;
    assert_no_english(&overview);
    let listed = Regex::new(r"(?m)^  ([a-z]+)  ").unwrap();
    let names = Vec::from_iter(listed.captures_iter(&overview).map(|it| it[1].to_owned()));
    assert!(names.len() > 15, "{overview}");
    for name in names {
        assert_no_english(&chinese(&scratch, &format!("help {name}"), "").exits(0).stdout);
    }
    assert_no_english(&chinese(&scratch, "test -h", "").says("可选的值：lines、tokens").stdout);
    chinese(&scratch, "generate --help", "").says("生成多少组输入 [默认：1]");
}

#[test]
fn a_mistake_in_the_command_line_is_named() {
    let scratch = Scratch::empty();
    for (arguments, message) in [
        ("tesst", "没有 `tesst` 这个命令。你是不是想写 test？"),
        ("test --verbos", "`--verbos`。你是不是想写 --verbose？"),
        ("test --case", "`--case <NAME>` 缺少值"),
        ("test --jobs 0", "必须大于 0"),
        ("test --float-tolerance x", "这里需要一个数"),
        ("stress --runs 0", "0 不在 1 到 1000000000 之间"),
        ("new --listen --port 70000", "70000 不在 0 到 65535 之间"),
        ("new --judge lugu", "不能是“lugu”。可选的值："),
        ("new --checker --generator", "`--checker` 不能和 --generator 同时使用"),
        ("paste --copy --copy", "只能写一次"),
        ("paste --copy=1", "多了一个值“1”"),
        ("init", "缺少必需的参数：<DIR>\n运行 `judge init --help`"),
    ] {
        let run = chinese(&scratch, arguments, "").exits(2).says(message);
        assert_no_english(&run.stderr);
    }
}

#[test]
fn a_new_workspace_has_chinese_comments_and_the_same_harness() {
    let scratch = Scratch::empty();
    chinese(&scratch, "init mine", "").exits(0).says("已在 mine 创建工作区");
    assert_no_english(&scratch.read("mine/README.md").replace("\njudge", "\n  judge"));
    for file in ["Makefile", "Cargo.toml", ".gitattributes", ".cargo/config.toml"] {
        let text = scratch.read(&format!("mine/{file}"));
        let lines = text.lines().filter(|line| !line.starts_with('\t'));
        lines.filter_map(|line| line.split_once("# ")).for_each(|it| assert_no_english(it.1));
    }
    let mut upgrade = scratch.command("upgrade");
    let folder = upgrade.get_current_dir().unwrap().join("mine");
    Run::of(upgrade.current_dir(folder)).exits(0).says("nothing to upgrade");
}

#[test]
fn a_problem_that_is_made_in_chinese_is_pasted_in_english() {
    let scratch = Scratch::workspace(&[]);
    chinese(&scratch, "new --judge luogu", PAGE)
        .exits(0)
        .says("已创建题目 p9001，有 1 个测试点")
        .says("下一步：在 problems/p9001/src/main.rs 中写你的程序");
    let todo = "todo!(\"在这里写你的解法，已读入：{a} {b}\")";
    scratch.edit("problems/p9001/src/main.rs", todo, "// 求和\n    println!(\"{}\", a + b);");
    scratch.judge("paste p9001").exits(0).says("// 求和");
}

#[test]
fn what_was_begun_in_one_language_is_finished_in_the_other() {
    let scratch = Scratch::workspace(&[]);
    chinese(&scratch, "new --judge luogu", PAGE).exits(0);
    // So a killed command leaves it.
    scratch.write("judge-data/p9001/.judge-new-unfinished", "zh");
    scratch.judge_with("new --judge luogu", PAGE.replace("1 2", "2 1")).exits(2).says("is taken");
    scratch.judge_with("new --judge luogu", PAGE).exits(0);

    let manifest = scratch.read("problems/p9001/Cargo.toml");
    chinese(&scratch, "new p9001 --checker", "").exits(0);
    scratch.write("problems/p9001/Cargo.toml", manifest);
    scratch.judge("new p9001 --checker").exits(0);

    chinese(&scratch, "new p9001 --validator", "").exits(0).says("已创建数据校验器");
    scratch.judge("new p9001 --validator").exits(0);
}
