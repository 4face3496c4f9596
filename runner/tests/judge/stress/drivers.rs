//! Problems of every kind that a C++ or Java driver must serve.

use crate::scratch::{Run, Scratch};

const TREE: &str = "Option<Rc<RefCell<TreeNode>>>";
const LIST: &str = "Option<Box<ListNode>>";

/// `examples` has an input and an output for each.
fn create(scratch: &Scratch, name: &str, examples: &[(&str, &str)], code: &str) {
    let mut page = String::from("7001. Made Up\n");
    for (number, (input, output)) in (1..).zip(examples) {
        page += &format!("Example {number}:\nInput: {input}\nOutput: {output}\n");
    }
    scratch.judge_with(&format!("new {name}"), format!("{page}\n{code}\n")).exits(0);
}

fn function(head: &str) -> String {
    format!("impl Solution {{\n    pub fn {head} {{\n    }}\n}}")
}

pub fn workspace() -> Scratch {
    let scratch = Scratch::workspace(&[]);
    let calls = r#"["Shelf","add","add","halfOf","flip","quote","rightOf","tails","isEmpty"]
        [[[1,2]],[5000000000],[1],[3.5],[[["a","b"],["c","d"]]],["é\"\\\n"],[[1,2,3,null,null,4]],[[[1,2],[3]]],[]]"#;
    let answers =
        r#"[null,null,null,1.75,[["c","d"],["a","b"]],["é\"\\\n","x"],[3,4],[[2],[]],false]"#;
    let shelf = format!(
        "struct Shelf {{}}\nimpl Shelf {{
            fn new(sizes: Vec<i32>) -> Self {{}}
            fn add(&self, size: i64) {{}}
            fn half_of(&self, x: f64) -> f64 {{}}
            fn flip(&self, rows: Vec<Vec<char>>) -> Vec<Vec<char>> {{}}
            fn quote(&self, text: String) -> Vec<String> {{}}
            fn right_of(&self, root: {TREE}) -> {TREE} {{}}
            fn tails(&self, lists: Vec<{LIST}>) -> Vec<{LIST}> {{}}
            fn is_empty(&self) -> bool {{}}\n}}"
    );
    create(&scratch, "shelf", &[(calls, answers)], &shelf);

    let head = format!("parent_of(root: {TREE}, p: {TREE}) -> {TREE}");
    create(&scratch, "parent", &[("root = [5,3,8,1], p = 1", "3")], &function(&head));

    let examples = [("nums = [4,0,7]", "2, nums = [4,7,_]")];
    create(&scratch, "zeros", &examples, &function("drop_zeros(nums: &mut Vec<i32>) -> i32"));

    let head = format!("bump_at(head: &mut {LIST}, k: i32)");
    create(&scratch, "bump", &[("head = [1,2], k = 1", "[1,3]")], &function(&head));

    let codec = "struct Codec {}\nimpl Codec {
        fn new() -> Self {}
        fn encode(&self, url: String) -> String {}
        fn decode(&self, url: String) -> String {}\n}";
    create(&scratch, "codec", &[(r#"url = "a/b""#, r#""a/b""#)], codec);
    scratch
}

pub fn add(scratch: &Scratch, problem: &str, extension: &str, code: &str) -> Run {
    scratch.write(&format!("given.{extension}"), code);
    scratch.judge(&format!("new {problem} --oracle given.{extension}"))
}

pub fn ask(scratch: &Scratch, problem: &str, input: &str) -> Run {
    scratch.judge_with(&format!("run {problem} --approach oracle"), input)
}

/// A stdin problem whose answer is the sum of two numbers.
pub fn add_sum_problem(scratch: &Scratch) {
    scratch.judge("new sum --judge luogu").exits(0);
    scratch.case("judge-data/sum/sample-1", "1 2\n", "3\n");
}
