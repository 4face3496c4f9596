//! Searches, doubts and requests in Chinese.

use super::constraints::{CONFIG, RIGHT, SOLUTION, gap_problem, solve};
use crate::scratch::{Run, Scratch};

const STRESS: &str = "stress x --seed 1 --runs 100";
const ORACLE: &str =
    "class Solution:\n    def gap(self, nums):\n        return max(nums) - min(nums)\n";

fn in_chinese(scratch: &Scratch, arguments: &str) -> Run {
    Run::of(scratch.command(arguments).env("JUDGE_LANG", "zh"))
}

#[test]
fn a_doubt_is_explained_and_is_stored_as_in_english() {
    let scratch = gap_problem();
    scratch.write("problems/x/oracle.py", ORACLE);
    solve(&scratch, SOLUTION, &format!("if nums.len() == 1 {{ return 7; }}\n{RIGHT}"));
    scratch.edit(CONFIG, "constraints = [", "constraints = [\"nums is a melody\",");
    let stored = || {
        ["in", "out", "origin"].map(|ending| {
            let file = format!("judge-data/x/stress-1.{ending}");
            let text = scratch.read(&file);
            std::fs::remove_file(scratch.root.join(file)).unwrap();
            text
        })
    };

    let shown = in_chinese(&scratch, STRESS).exits(1).says("随机种子 1");
    shown.says("疑点：这组输入可能违反“nums is a melody”").says("按照题面，这组输入合法吗？");
    scratch.judge("settle x --legal").exits(0);
    let from_chinese = stored();

    scratch.judge(STRESS).exits(1);
    in_chinese(&scratch, "settle x --legal").exits(0).says("已保存为 judge-data/x/stress-1.in");
    assert_eq!(stored(), from_chinese);
}

#[test]
fn a_clean_search_says_what_it_has_not_checked() {
    let scratch = gap_problem();
    solve(&scratch, SOLUTION, RIGHT);
    scratch.write("problems/x/oracle.py", "class Solution:\n    pass\n");
    let shown =
        in_chinese(&scratch, STRESS).says("已停用：").says("中没有方法 gap").says("没有出错");
    shown.says("没有比较答案：标程已停用");
}

#[test]
fn the_request_stays_english_and_asks_for_chinese() {
    let scratch = gap_problem();
    let english = scratch.judge("ask x").exits(0).stdout;
    let chinese = in_chinese(&scratch, "ask x").exits(0).says("发给 AI 助手").stdout;
    let added = chinese.strip_prefix(&english).unwrap().trim();
    assert_eq!(
        added,
        "Write your explanations and the comments in the code in simplified Chinese."
    );
}
