//! What `judge new` takes from a copied page, and what it says that it guessed.

use crate::scratch::Scratch;

const STARTER: &str = "impl Solution {\n    pub fn f(lamps: Vec<i32>) -> Vec<i32> {\n\n    }\n}\n";

fn page(description: &str, lamps: &str, constraints: &str) -> String {
    let example = format!("Example 1:\nInput: lamps = {lamps}\nOutput: [1,2]");
    format!("7004. Lamps\n{description}\n{example}\nConstraints:\n{constraints}\n{STARTER}")
}

#[test]
fn a_page_that_allows_other_answers_gets_its_setting() {
    let scratch = Scratch::workspace(&[]);
    for (name, sentence, setting) in [
        ("a", "One possible answer is [1,2].", "several_answers = true"),
        ("b", "If rows tie, any of them will be considered correct.", "several_answers = true"),
        ("c", "Return the lit lamps of the given row in any order.", "compare = \"unordered\""),
        ("d", "找出亮着的灯并输出（不要求按特定顺序）", "compare = \"unordered\""),
    ] {
        scratch.judge_with(&format!("new {name}"), page(sentence, "[1]", "")).exits(0);
        assert!(scratch.read(&format!("judge-data/{name}/problem.toml")).contains(setting));
    }
    let remark = "Sample Input 1\n6\nSample Output 1\n2\n\nPrinting 3 would also be accepted.\n";
    scratch.judge_with("new e --judge atcoder", remark).exits(0).says("several_answers = true");
}

#[test]
fn a_lost_power_is_restored_only_where_the_page_decides() {
    let scratch = Scratch::workspace(&[]);
    for (name, description, lamps, copied, wanted) in [
        ("example", "", "[300]", "0 <= lamps[i] <= 218", "0 <= lamps[i] <= 2^18"),
        ("bits", "Take their XOR.", "[3]", "0 <= lamps[i] < 218", "0 <= lamps[i] < 2^18"),
        ("kind", "", "[3]", "0 <= lamps[i] <= 240", "0 <= lamps[i] <= 240"),
        ("length", "", "[3]", "1 <= lamps.length <= 1010", "1 <= lamps.length <= 1010"),
    ] {
        let text = page(description, lamps, copied);
        scratch.judge_with(&format!("new {name}"), text).exits(0).lacks("unread");
        let config = scratch.read(&format!("judge-data/{name}/problem.toml"));
        assert!(config.contains(&format!("\"{wanted}\"")), "{config}");
    }
}

#[test]
fn a_number_with_two_readings_is_unread_until_the_user_chooses() {
    let scratch = Scratch::workspace(&[]);
    let text = page("", "[3]", "1 <= lamps.length <= 9\n0 <= lamps[i] <= 218");
    let line = "0 <= lamps[i] <= 218 (or 2^18?)";
    scratch.judge_with("new", text).exits(0).says("lost a power").says(line);
    let unread = || scratch.judge("generate --json").exits(0).json()["unread_constraints"].clone();
    assert_eq!(unread(), serde_json::json!([line]));
    scratch.edit("judge-data/p7004/problem.toml", " (or 2^18?)", "");
    assert_eq!(unread(), serde_json::json!([]));

    let copied = "The line has one integer n (1≤n≤218).\nInput\n3\nOutput\n3\n";
    scratch.judge_with("new a --judge codeforces", copied).exits(0).says("218 (or 2^18?)");
    let tex = copied.replace("1≤n≤218", "$1 \\le n \\le 105$");
    scratch.judge_with("new b --judge codeforces", tex).exits(0).lacks("unread");
    assert!(scratch.read("judge-data/b/problem.toml").contains("1 ≤ n ≤ 105"));
}

#[test]
fn a_line_of_the_statement_stays_text_even_if_it_is_rust() {
    let scratch = Scratch::workspace(&[]);
    let lines = ["panic!(\"stray\");", "const stray: i32 = 1;", "use stray;", "struct stray;"];
    for (number, line) in lines.into_iter().enumerate() {
        // It stands among the prose, and right above the starter.
        let text = page(line, "[3]", line);
        scratch.judge_with(&format!("new a{number}"), text).exits(0).says("Line 2 (and 1 more)");
        assert!(!scratch.read(&format!("problems/a{number}/src/solution.rs")).contains("stray"));
        let statement = scratch.read(&format!("problems/a{number}/statement.md"));
        assert_eq!(statement.matches(line).count(), 2);
    }
    let text = page("fn stray() {}", "[3]", "const OWN: i32 = 1;").replace("\n\n ", "vec![OWN]");
    scratch.judge_with("new solved", &text).exits(0);
    let solution = scratch.read("problems/solved/src/solution.rs");
    assert!(solution.contains("const OWN") && !solution.contains("stray"), "{solution}");
    scratch.judge_with("new solved --approach again", text).exits(0).says("Line 2 looks like");
}

#[test]
fn a_guessed_limit_is_named() {
    let scratch = Scratch::workspace(&[]);
    let new = |name: &str, limits: &str| {
        let text = format!("{limits}\nInput\n1\nOutput\n1\n");
        scratch.judge_with(&format!("new {name} --judge atcoder"), text).exits(0)
    };
    new("a", "").says("2000 ms and 256 MB are a guess");
    new("b", "Time Limit: 3 sec").says("no memory limit, so 256 MB is a guess");
    new("c", "Time Limit: 3 sec / Memory Limit: 64 MB").lacks("guess");
}

#[test]
fn a_killed_new_can_be_run_again() {
    let scratch = Scratch::workspace(&[]);
    let text = page("", "[3]", "");
    let mark = ": > judge-data/p/.judge-new-unfinished";
    // The states before the first rename, between the two, and after the second.
    for undo in [
        "mv problems/p .judge-new-p; mv judge-data/p judge-data/.judge-new-p",
        "mv problems/p .judge-new-p",
        "",
    ] {
        scratch.judge_with("new p", &text).exits(0);
        scratch.shell(&format!("{mark}; {undo}")).exits(0);
        scratch.judge_with("new p --checker", &text).exits(0).says("created p with 1 case");
        assert_eq!(scratch.shell("find . -name '.judge-new*'").stdout, "");
        assert!(scratch.read("problems/p/Cargo.toml").contains("check.rs"));
        scratch.shell("rm -r problems/p judge-data/p").exits(0);
    }

    // What the user has written is never taken for a killed command's work.
    scratch.judge_with("new p", &text).exits(0);
    scratch.shell(mark).exits(0);
    scratch.write("judge-data/p/sample-1.in", "mine");
    scratch.write("judge-data/q/1.in", "mine");
    for (name, file) in [("p", "sample-1.in"), ("q", "1.in")] {
        scratch.judge_with(&format!("new {name}"), &text).exits(2).says("taken");
        assert_eq!(scratch.read(&format!("judge-data/{name}/{file}")), "mine");
    }
}
