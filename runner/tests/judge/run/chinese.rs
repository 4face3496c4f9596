//! A problem's own program in Chinese.

use crate::scratch::Scratch;

#[test]
fn a_refusal_has_its_place_in_chinese_but_a_judge_reads_it_in_english() {
    let scratch = Scratch::workspace(&["p199", "p1162"]);
    let feed = |input: &str, command: &str| {
        scratch.shell(&format!("export JUDGE_LANG=zh; echo '{input}' | {command}")).exits(2)
    };
    let cause = "这里应该是整数，却读到了 \"x\"";
    feed("[1,x]", "$JUDGE run p199").says(&format!("输入有误：第 1 行第 4 列：{cause}"));
    feed("[1,x]", "target/release/p199").says(&format!("p199: 第 1 行第 4 列：{cause}"));
    feed("[1,x]", "JUDGE_ANSWERS=answers target/release/p199")
        .says(&format!("p199: line 1, column 4: {cause}"));
    for command in ["$JUDGE run p1162", "target/release/p1162"] {
        feed("x", command).says("第 1 行第 1 列：").lacks("line 1");
    }
}
