use crate::scratch::Scratch;

const PAIR: &str = "7001. Find \"the\" Pair \\ Sum
Easy
use each number at most once.
Return the two positions in any order.

Example 1:

Input: values = [5,1,4], wantedSum = 9
Output: [2,0]
Explanation: 5 and 4; don't take 1.
Example 2:
Input: values = [2, 2], wantedSum = 4 Output: [0,1]

Constraints:
2 <= values.length

impl Solution {
\u{a0} \u{a0} pub fn pair(values: Vec<i32>, wanted_sum: i32) -> Vec<i32> {
        
    }
}
";

const PAIR_BODY: &str = "(0..values.len()).flat_map(|j| (0..j).map(move |i| (i, j)))
    .find(|&(i, j)| values[i] + values[j] == wanted_sum).map_or(vec![], |(i, j)| vec![i as i32, j as i32])";

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";

#[test]
fn a_page_becomes_a_problem_that_is_solved_stressed_and_pasted() {
    let scratch = Scratch::workspace(&[]);
    scratch.judge_with("new", PAIR).exits(0).says("p7001 with 2 cases").says("any order");
    assert_eq!(scratch.read("judge-data/p7001/sample-2.in"), "[2,2]\n4\n");
    let unfinished = scratch.judge("test").exits(1).says("also fails sample-1 (RE)");
    assert_eq!(unfinished.stdout.matches("not yet implemented").count(), 1, "{unfinished:?}");
    scratch.edit("problems/p7001/src/solution.rs", "todo!()", PAIR_BODY);
    scratch.judge("test").exits(0).says("2 passed");
    scratch.judge("paste p7001").exits(0).says("// Find \"the\" Pair \\ Sum");

    scratch.judge("new p7001 --generator").exits(0);
    scratch.shell("rustfmt --check --edition=2024 problems/p7001/examples/*.rs").exits(0);
    scratch.judge("stress p7001 --runs 20").exits(0).says("p7001 --approach brute");
    scratch.judge("new p7001 --approach brute").exits(0);
    scratch.edit("problems/p7001/src/brute.rs", "todo!()", PAIR_BODY);
    scratch.edit("problems/p7001/src/solution.rs", "(0..j)", "(0..=j)");
    scratch.judge("stress p7001 --seed 1").exits(1).says("WA p7001 solution");
}

#[test]
fn every_kind_of_signature_is_judged_and_pastes() {
    let scratch = Scratch::workspace(&[]);
    let function =
        |rest: &str| format!("impl Solution {{\n    pub fn {}\n}}\n", rest.replace("Tree", TREE));
    let pages = [
        ("Input: nums = [3,3,4]\nOutput: 2, nums = [3,4,_]", function("f(nums: &mut Vec<i32>) -> i32 { nums.dedup(); let n = nums.len(); nums.push(9); n as i32 }")),
        ("Input: c = [\"a\",\"b\"]\nOutput: Return 1, and it starts: [\"a\"]\nInput: c = [\"z\"]\nOutput: 1", function("f(c: &mut Vec<char>) -> i32 { 1 }")),
        ("Input: a = [1], m = 1, b = [2]\nOutput: [1,2]", function("f(a: &mut Vec<i32>, m: i32, b: &mut Vec<i32>) { a.append(b) }")),
        ("Input: root = [1,2,3], u = 2, v = 3\nOutput: 3", function("f(root: Tree, u: Tree, v: Tree) -> Tree { let right = root?.borrow().right.clone(); right.filter(|r| Rc::ptr_eq(r, v.as_ref().unwrap())) }")),
        ("Input: p = [], q = [1,null,2]\nOutput: [[],[1,null,2]]", function("f(p: Tree, q: Tree) -> Vec<Tree> { vec![p, q] }")),
        ("输入：x = 2, s = \"题\", c = \"，\", on = true\n输出：0.66667", function("f(x: i64, s: String, c: char, on: bool) -> f64 { x as f64 / s.len() as f64 }")),
        ("Input: 1 2 3 4 5 6 7 8\nOutput: 9", function("f(a: i32, b: i32, c: i32, d: i32, e: i32, f: i32, g: i32, h: i32) -> i32 { a + h }")),
        (
            "Input: lists = [[4,5],[],[1,9]]\nOutput: [1,9]",
            "pub struct Solution;\nimpl ListNode {\n    fn key(&self) -> i32 { self.val }\n}\n".to_owned()
                + &function("helper(n: i32) -> i32 { n }\nfn least(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> { lists.into_iter().flatten().min_by_key(|l| Self::helper(l.key())) }"),
        ),
        (
            "Input\n[\"Tally\", \"addOne\", \"total\"]\n[[5], [\"x\"], []]\nOutput\n[null, null, 6]",
            "struct Tally { sum: Sum }\nstruct Sum(i32);\nimpl Sum { fn new() -> Self { Sum(0) } }\n/**\n * Notes.\n */\nimpl Tally {
    fn new(start: i32) -> Self { Self { sum: Sum(Sum::new().0 + start) } }
    fn add_one(&mut self, why: String) { self.sum.0 += 1 }
    fn total(&self) -> i32 { self.inner().0 }
    fn inner(&self) -> &Sum { &self.sum }\n}\n\n/**\n * Usage.\n */".to_owned(),
        ),
        (
            "Input: url = \"a\"\nOutput: \"a\"",
            "struct Codec;\nimpl Codec {\n fn new() -> Self { Codec }\n fn encode(&mut self, url: String) -> String { url + \"!\" }
 fn decode(&self, short: String) -> String { short.replace('!', \"\") }\n}".to_owned(),
        ),
    ];
    for (number, (examples, code)) in pages.iter().enumerate() {
        let page = if number % 2 == 0 {
            format!("{code}\n{examples}")
        } else {
            format!("{examples}\n{code}")
        };
        scratch.judge_with(&format!("new k{number}"), page).exits(0);
        scratch.judge(&format!("new k{number} --generator")).exits(0);
    }
    assert_eq!(scratch.read("judge-data/k1/sample-1.out"), "[\"a\"]\n");
    scratch.judge("test").exits(0).says("11 passed");
    scratch.judge("test --pasted").exits(0);

    scratch.case("judge-data/k8/typo", "[\"Tally\",\"addTwo\"]\n[[1],[]]", "[]");
    scratch.case("judge-data/k8/short", "[\"Tally\",\"addOne\"]\n[[1],[]]", "[]");
    scratch
        .judge("test k8")
        .exits(2)
        .says("there is no method \"addTwo\"")
        .says("too few arguments");
    (0..pages.len()).for_each(|number| {
        drop(scratch.judge(&format!("new k{number} --approach other")).exits(0))
    });
    scratch.shell("cargo check -q --workspace --exclude runner --bins --examples").exits(0);
}

#[test]
fn a_page_without_examples_says_how_to_add_one() {
    let code = "impl Solution {\n    pub fn f(n: i32) -> Vec<Vec<i32>> {}\n}\n";
    Scratch::workspace(&[]).judge_with("new d", code).exits(0).says("judge add d");
}

#[test]
fn an_example_that_cannot_be_read_is_skipped_and_named() {
    let scratch = Scratch::workspace(&[]);
    let page = PAIR.replace("[2, 2]", "[2, two]");
    scratch.judge_with("new", &page).exits(0).says("with 1 case").says("Skipped example 2");
    scratch.judge_with("add p7001", &page).exits(0).says("already").says("Skipped example 2");
}

#[test]
fn a_stdin_statement_gives_its_samples_whole_and_its_settings() {
    let scratch = Scratch::workspace(&[]);
    let page = "Input\nTwo words.\nOutput\nPrint each letter in any case.\n\
                Example\nInput\nNote\n\nInput\nOutput\nCase #1: Hi，you！\n";
    scratch.judge_with("new a --judge codeforces", page).exits(0).says("ignore_case = true");
    assert_eq!(scratch.read("judge-data/a/sample-1.in"), "Note\n\nInput\n");
    assert_eq!(scratch.read("judge-data/a/sample-1.out"), "Case #1: Hi，you！\n");
    scratch.judge_with("add a", "Input\nExample\nOutput\nWrong Answer\n").exits(0);
    assert_eq!(scratch.shell("cat judge-data/a/added-*").stdout, "Example\nWrong Answer\n");
}

#[test]
fn a_refusal_writes_nothing() {
    let scratch = Scratch::workspace(&["p1162"]);
    let files = || scratch.shell("find . -type f | sort | xargs cksum; find . | sort").stdout;
    let before = files();
    for (name, cause) in [
        ("p1162", "taken by \"填涂颜色\""),
        ("runner", "reserved"),
        ("fn", "reserved"),
        ("itertools", "taken by a package"),
        ("../x", "not a valid problem name"),
        ("130", "not a valid problem name"),
    ] {
        scratch.judge_with(&format!("new {name}"), PAIR).exits(2).says(cause);
    }
    for (page, cause) in [
        (
            "// The API isBadVersion is given.\nimpl Solution {\npub fn f(&self, n: i32) -> i32 {}\n}",
            "hidden API (isBadVersion)",
        ),
        ("impl Solution {\npub fn f(array: &MountainArray) -> i32 {}\n}", "MountainArray"),
        ("class Solution {\npublic:\n};", "no Rust code"),
        ("impl Solution {\npub fn f(n i32) {}\n}", "not valid Rust"),
        ("{\"name\": 1}", "Competitive Companion"),
    ] {
        scratch.judge_with("new p9", page).exits(2).says(cause);
    }
    scratch.judge("new p1162 --approach padded_flood").exits(2).says("already has");
    scratch.judge("new p1162 --approach rules").exits(2).says("is not an approach");
    scratch.judge("new p1126 --approach other").exits(2).says("did you mean p1162?");
    scratch.judge("new p1162 --generator").exits(2).says("already exists");
    assert_eq!(files(), before);
}

#[test]
fn approaches_are_added_and_strays_are_reported() {
    let scratch = Scratch::workspace(&["p863", "p1162"]);
    scratch.write("problems/p863/src/copy.rs", scratch.read("problems/p863/src/parent_bfs.rs"));
    scratch.judge("test p863").exits(0).says("copy.rs is not registered").lacks("rules.rs");
    scratch.judge("new p863 --approach copy").exits(0);
    scratch
        .judge_with("new p863 --approach given", scratch.read("problems/p863/src/brute.rs"))
        .exits(0);
    scratch.judge_with("new p863 --approach unrelated", PAIR).exits(2).says("signature");
    scratch.judge("test p863").exits(0).says("copy").says("given").lacks("not registered");

    scratch.judge("new p1162 --approach union_find").exits(0);
    scratch.judge("test --approach union_find").exits(1).says("not yet implemented");
}

#[test]
fn a_stdin_problem_is_one_file_and_can_grow() {
    let scratch = Scratch::workspace(&[]);
    scratch.judge("new p1002 --judge luogu").exits(0);
    assert_eq!(scratch.shell("ls problems/p1002/src").stdout, "main.rs\n");
    scratch.edit(
        "problems/p1002/src/main.rs",
        "todo!(\"solve it for {n}\")",
        "println!(\"{}\", n + 1);",
    );
    assert_eq!(scratch.shell("printf '\\357\\273\\2774' | cargo run -q -p p1002").stdout, "5\n");

    // This one starts with no harness at all.
    let sum = "fn main() {\n    proconio::input!(a: [i64]);\n    println!(\"{}\", a.iter().sum::<i64>());\n}\n";
    scratch.plain_problem("sum", &sum.replace("iter()", "iter().take(3)"));
    scratch.judge_with("add sum", "输入 #1复制\n2\n3 4\n输出 #1复制\n7\n").exits(0);
    scratch.write("problems/sum/src/brute.rs", format!("pub {sum}"));
    scratch.judge("new sum --approach brute").exits(0);
    scratch.judge("new sum --generator").exits(0);
    scratch.judge("test sum --pasted").exits(0).says("2 passed");
    scratch.judge("stress sum --seed 1").exits(1);
    assert_eq!(scratch.read("judge-data/sum/stress-1.in").lines().next(), Some("4"));
    scratch.edit("problems/sum/src/main.rs", ".take(3)", "");
    assert!(!scratch.judge("paste sum").exits(0).stdout.contains("brute"));
}

#[test]
fn add_stores_the_expected_answer() {
    let scratch = Scratch::workspace(&["p863"]);
    let panel = "Wrong Answer\n3 / 57 testcases passed\nInput\nroot =\n[1,2]\ntarget =\n2\nk =\n1\nUse Testcase\nOutput\n[]\n";
    scratch.judge_with("add p863", panel).exits(2).says("`Expected`");
    scratch.judge_with("add p863", format!("{panel}Expected\n[1]\n")).exits(0).says("saved as");
    scratch
        .judge_with("add p863", "输入\n[1,2]\n2\n1\n输出\n[]\n预期结果\n[1]")
        .exits(0)
        .says("already stored");
    scratch.judge_with("add p863", "Input: root = [4], target = 4, k = 0\nOutput: [4]").exits(0);
    scratch.judge_with("add p863", "Input: root = [4]\nOutput: [4]").exits(2).says("argument 2");
    let stored = scratch.shell("cat judge-data/p863/added-*").stdout;
    assert_eq!(stored, "[1,2]\n2\n1\n[1]\n[4]\n4\n0\n[4]\n");
}
