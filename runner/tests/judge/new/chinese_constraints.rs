//! The constraints that `judge new` writes in Chinese, and what is said of them.

use crate::scratch::{Run, Scratch};

const PAGE: &str = "# P9001 灯\n## 题目描述\n数一数亮着的灯。\n## 输入格式\n\
    第一行一个整数 $n$。\n\n第二行 $n$ 个互不相同的整数 $a_i$。\n\n第三行一个由小写字母组成的字符串 $s$。\n\
    ## 输出格式\n一个整数。\n## 输入输出样例 #1\n### 输入 #1\n```\n3\n4 1 7\nab\n```\n\
    ### 输出 #1\n```\n1\n```\n## 说明/提示\n$1 \\le n \\le 9$，$1 \\le a_i \\le 99$，$|s| \\le 9$。\n";
const CONFIG: &str = "judge-data/p9001/problem.toml";

fn in_chinese(scratch: &Scratch, arguments: &str, stdin: &str) -> Run {
    Run::fed(scratch.command(arguments).env("JUDGE_LANG", "zh"), stdin.as_bytes())
}

#[test]
fn chinese_lines_give_the_same_inputs_as_english_ones() {
    let english = Scratch::workspace(&[]);
    english.judge_with("new --judge luogu", PAGE).exits(0);
    assert!(english.read(CONFIG).contains("s consists of lowercase English letters"));
    let chinese = Scratch::workspace(&[]);
    in_chinese(&chinese, "new --judge luogu", PAGE).exits(0);
    let config = chinese.read(CONFIG);
    assert!(config.contains("s 仅由小写字母组成") && config.contains("互不相同"), "{config}");
    assert!(!config.contains("distinct"), "{config}");

    let inputs = |scratch: &Scratch| {
        scratch.judge("generate p9001 --seed 1 --count 20 --json").exits(0).json()["inputs"].clone()
    };
    assert!(inputs(&english).is_array());
    assert_eq!(inputs(&chinese), inputs(&english));
}

#[test]
fn faults_and_offers_are_in_chinese() {
    let scratch = Scratch::workspace(&[]);
    in_chinese(&scratch, "new --judge luogu", PAGE).exits(0);
    scratch.edit(CONFIG, "s 仅由小写字母组成", "s 里头净是小写字母");
    in_chinese(&scratch, "generate p9001", "").says("未能识别").says("s 仅由小写字母组成");
    scratch.edit(CONFIG, "s:str", "s");
    in_chinese(&scratch, "generate p9001", "").says("`s` 应该是整数，读到的却是 \"ab\"");
    scratch.edit(CONFIG, "a[n]", "a[n");
    in_chinese(&scratch, "generate p9001", "").says("缺少 `]`");
}
