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
fn a_stored_finding_has_one_verdict_in_both_languages() {
    let scratch = gap_problem();
    // Every sample ascends, no line bounds the items, and one promise can be read as a constraint.
    let promises = "promises = [\"nums is a melody\", \"All the values of nums are unique.\"]";
    let constraints = "constraints = [\"2 <= nums.length <= 50\"]";
    let config = scratch.read(CONFIG);
    let (before, rest) = config.split_once("constraints = [").unwrap();
    let (_, after) = rest.split_once("]\n").unwrap();
    let config = format!("{before}{promises}\n{constraints}\n{after}");
    for (number, input) in [(1, "[1,2,3,4,6,7,8,9,10]\n"), (2, "[1,2,4,5,6,7,8,10]\n")] {
        scratch.write(&format!("judge-data/x/sample-{number}.in"), input);
        scratch.write(&format!("judge-data/x/sample-{number}.out"), "9\n");
    }
    solve(&scratch, SOLUTION, &format!("assert!(nums[0] <= 10 || nums.is_sorted());\n{RIGHT}"));
    let run = |language: &str, arguments: &str| {
        Run::of(scratch.command(arguments).env("JUDGE_LANG", language))
    };
    let has_verdict = |verdict: &str, code: i32| {
        for language in ["en", "zh"] {
            run(language, "test x").exits(code).says(&format!("{verdict} x solution stress-1"));
        }
        let results = run("zh", "test x --json").exits(code).json()["results"].take();
        assert_eq!(results[2]["verdict"], verdict, "{results}");
    };

    let mut origins = Vec::new();
    for (language, doubts) in [
        ("en", ["nums is a melody", "from above", "in every sample"]),
        ("zh", ["nums is a melody", "上界", "每个样例"]),
    ] {
        scratch.write(CONFIG, &config);
        let search = run(language, &format!("{STRESS} --save")).exits(1);
        doubts.into_iter().fold(search, |search, doubt| search.says(doubt));
        origins.push(scratch.read("judge-data/x/stress-1.origin"));
        has_verdict("RE", 1);

        // Only a promise that has come since then takes the finding's ground away.
        scratch.edit(CONFIG, "is a melody", "is a rhyme");
        has_verdict("UNSURE", 0);
        for ending in ["in", "origin", "unanswered"] {
            std::fs::remove_file(scratch.root.join(format!("judge-data/x/stress-1.{ending}")))
                .unwrap();
        }
    }
    assert_eq!(origins[0], origins[1]);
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

#[test]
fn a_wrong_editorial_can_be_replaced_as_the_finding_says() {
    let scratch = gap_problem();
    solve(&scratch, SOLUTION, RIGHT);
    scratch.write(
        "problems/x/oracle.py",
        ORACLE.replace("return ", "return 7 if len(nums) == 1 else "),
    );
    in_chinese(&scratch, STRESS).exits(1).says("题解也可能有错");
    scratch.write("problems/x/oracle.py", ORACLE);
    in_chinese(&scratch, "test x").exits(0).says("答案已更新");
}
