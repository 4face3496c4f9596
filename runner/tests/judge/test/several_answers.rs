//! Problems with more than one right answer, without a checker and with each kind of one.

use crate::scratch::{Run, Scratch};

const PAGE: &str = "5. Even First
Put the even numbers before the odd ones. Return any list that does so.
Example 1:
Input: nums = [3,2,1,4]
Output: [2,4,3,1]
Constraints:
1 <= nums.length <= 50
0 <= nums[i] <= 20
impl Solution {
    pub fn even_first(mut nums: Vec<i32>) -> Vec<i32> {
        nums.sort_by_key(|n| (n % 2, *n));
        nums
    }
}";
const SOLUTION: &str = "problems/p5/src/solution.rs";

#[test]
fn without_a_checker_another_answer_is_unsure() {
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new", PAGE).exits(0).says("several_answers = true");
    scratch
        .judge("test")
        .exits(2)
        .says("nothing was confirmed")
        .says("UNSURE")
        .says("[2,4,3,1]")
        .says("0 failed, 1 unsure");
    let report = scratch.judge("test --json --junit report.xml").exits(2).json();
    assert_eq!([&report["passed"], &report["failed"], &report["unsure"]], [0, 0, 1]);
    assert!(scratch.read("report.xml").contains("<skipped"));
    scratch.judge("paste p5").exits(0).says("UNSURE").says("impl Solution");

    scratch.case("judge-data/p5/one", "[1]\n", "[1]\n");
    scratch.judge("test").exits(0).says("1 passed, 0 failed, 1 unsure");
    scratch
        .judge("stress p5 --runs 20 --oracle-command cat")
        .exits(0)
        .says("only in: length, items");

    let other = PAGE.replace("*n)", "-n)");
    scratch.judge_with("new p5 --approach brute", other).exits(0);
    scratch.judge("stress p5 --runs 100").exits(0).says("several are right");

    scratch.edit(SOLUTION, "        nums\n", "        vec![nums[9]]\n");
    scratch.judge("test --approach solution").exits(1).says("RE p5");
}

#[test]
fn a_tie_among_the_k_best_is_not_a_wrong_answer() {
    let page = "6. Near Zero
Return the k numbers with the smallest squares.
Example 1:
Input: nums = [2,-2,5], k = 1
Output: [2]
impl Solution {
    pub fn near_zero(mut nums: Vec<i32>, k: i32) -> Vec<i32> {
        nums.sort_by_key(|n| (n * n, *n));
        nums[..k as usize].to_vec()
    }
}";
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new", page).exits(0).says("several_answers = true");
    scratch.judge("test").exits(2).says("0 failed, 1 unsure");

    let settled = page.replace("squares.", "squares. On a tie, take the larger number.");
    scratch.judge_with("new settled", settled).exits(0);
    scratch.judge("test settled").exits(1).says("WA settled");
}

#[test]
fn a_checker_in_rust_finds_wrong_answers_with_no_oracle() {
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new", PAGE).exits(0);
    scratch.judge("new p5 --checker").exits(0).says("src/check.rs");
    scratch.judge("new p5 --checker").exits(2).says("already exists");
    scratch.judge("test").exits(2).says("fill in the checker").lacks("not registered");

    let body = "let sorted = |mut list: Vec<i32>| { list.sort(); list };
        if !answer.is_sorted_by_key(|n| n % 2) { return Err(\"odd before even\".into()); }
        if sorted(nums) == sorted(answer) { Ok(()) } else { Err(\"other numbers\".into()) }";
    let checker = "problems/p5/src/check.rs";

    scratch.edit(checker, "todo!(\"fill in the checker\")", body);
    scratch.judge("test").exits(0).says("1 passed");
    scratch.judge("paste p5").exits(0).lacks("odd before even").lacks("UNSURE");

    scratch.edit(SOLUTION, "        nums\n", "        nums.dedup();\n        nums\n");
    scratch.judge("test").exits(0);
    let finding = &scratch.judge("stress p5 --seed 1 --json").exits(1).json()["findings"][0];
    let nums: Vec<i32> = serde_json::from_str(finding["input"].as_str().unwrap()).unwrap();
    assert!(matches!(nums[..], [a, b] if a == b) && finding["certain"] == true, "{finding}");
    scratch.judge("paste p5").exits(1).says("other numbers");

    scratch.edit(checker, "Ok(())", "Ok(1)");
    scratch.judge("test").exits(2).says("the checker of p5 does not compile");
}

#[test]
fn a_stdin_checker_gets_the_three_texts() {
    let scratch = Scratch::workspace(&[]);
    scratch.plain_problem("a", "fn main() { println!(\"2 3\") }");
    scratch.case("judge-data/a/1", "5\n", "1 4\n");
    scratch.judge("new a --checker").exits(0);
    let body = "Err(format!(\"{input:?} {output:?} {expected:?}\"))";
    scratch.edit("problems/a/src/check.rs", "todo!(\"fill in the checker\")", body);
    scratch.judge("test").exits(1).says(r#""5\n" "2 3\n" Some("1 4\n")"#);
    scratch.edit("problems/a/src/check.rs", body, "Ok(())");
    scratch.judge("paste a").exits(0);
}

#[test]
fn a_cpp_checker_has_testlibs_exit_codes_and_points() {
    let scratch = Scratch::empty();
    let test = |compiler: &str| {
        let mut command = scratch.command("--command cat --cases cases");
        Run::of(command.env("XDG_CACHE_HOME", &scratch.temp).env("CXX", compiler))
    };
    scratch.case("cases/1", "0 ok", "");
    scratch.write("cases/checker.cpp", "#include \"testlib.h\"\nint main(int, char** v) { QUIT }");
    test("c++").exits(2).says("needs testlib.h");
    test("no-such-compiler").exits(2).says("needs a C++ compiler");

    // The solution's output is the exit code and the message.
    let quit = r#"int code; char said[99]; fscanf(fopen(v[2], "r"), "%d %98[^\n]", &code, said);"#;
    let header =
        format!("#include <cstdio>\n#define QUIT {quit} fputs(said, stderr); return code;");
    scratch.write("testlib.h", header);
    for (output, code) in [
        ("0 ok", 0),
        ("1 wrong answer", 1),
        ("2 wrong output format", 1),
        ("3 FAIL", 2),
        ("7 points 1.0 all", 0),
        ("7 points 0.5 half", 1),
        ("0 partially correct (0)", 1),
    ] {
        scratch.case("cases/1", output, "");
        test("c++").exits(code);
    }
}

#[test]
fn a_set_in_another_order_is_unsure_and_another_set_is_wrong() {
    let page = "7. Even Ones
Return all even numbers of the list.
Example 1:
Input: nums = [2,3,4]
Output: [2,4]
Constraints:
1 <= nums.length <= 9
0 <= nums[i] <= 9
impl Solution {
    pub fn even_ones(nums: Vec<i32>) -> Vec<i32> {
        nums.into_iter().rev().filter(|n| n % 2 == 0).collect()
    }
}";
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new", page).exits(0).says("unsure_compare");
    scratch.judge("test").says("0 failed, 1 unsure").says("compare = \"unordered\"");

    // Unlike with several answers, another solution's answers are still of use.
    scratch.judge_with("new p7 --approach brute", page.replace(".rev()", "")).exits(0);
    scratch.judge("stress p7 --runs 100 --seed 1").exits(0);
    let solution = "problems/p7/src/solution.rs";
    scratch.edit(solution, "n % 2 == 0", "n % 2 == 0 && *n > 0");
    scratch.judge("stress p7 --seed 1").exits(1).says("WA p7");
}

#[test]
fn a_construction_has_several_answers_though_the_page_does_not_say_so() {
    let scratch = Scratch::workspace(&[]);
    let page = "Find two numbers whose sum is n.\nInput\nOne integer n.\nOutput\nPrint them.\n\
                Example\nInput\n6\nOutput\n2 4\n";
    scratch.judge_with("new a --judge codeforces", page).exits(0).says("several_answers = true");
    let settled = page.replace("them.", "them. If there are several, print the smallest pair.");
    scratch.judge_with("new b --judge codeforces", settled).exits(0).lacks("several_answers");
}
